package partner

import (
	"context"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pailou-shop/pailou/auth/keys"
)

const accessTokenLifetime = 10 * time.Minute

// Tokens is the answer to a partner. An exchange gives only an access token.
type Tokens struct {
	Access, Refresh, ID string
	Scopes              Scopes
	ExpiresIn           time.Duration
}

func (s *Service) issueTokens(ctx context.Context, client *Client, authorization *Authorization, asked Scopes, nonce string) (*Tokens, error) {
	scopes, err := authorization.Scopes.Within(client.Scopes).narrow(asked)
	if err != nil {
		return nil, err
	}
	user, err := s.accounts.User(ctx, authorization.UserID)
	if err != nil {
		return nil, err
	}
	if user.Disabled {
		return nil, refuse("invalid_grant", "The account is disabled.")
	}
	audiences := []string{client.ClientID}
	if scopes.Has(ScopeShopRead) || scopes.Has(ScopeShopWrite) {
		audiences = append(audiences, s.issuer)
	}
	tokens, err := s.signAccess(ctx, s.accessClaims(client, authorization, scopes, accessTokenLifetime, audiences), authorization.ExpiresAt)
	if err != nil {
		return nil, err
	}
	if tokens.Refresh, err = s.refreshToken(ctx, authorization, authorization.Generation); err != nil {
		return nil, err
	}
	if scopes.Has(ScopeOpenID) {
		tokens.ID, err = s.ring.Sign(ctx, keys.IDToken, idClaims{
			SignInClaims: s.claims(user.ID, authorization.SessionID, accessTokenLifetime, client.ClientID),
			Profile:      profileOf(user, scopes), AuthTime: authorization.AuthenticatedAt.Unix(), Nonce: nonce,
		})
	}
	return tokens, err
}

func (s *Service) accessClaims(client *Client, authorization *Authorization, scopes Scopes, lifetime time.Duration, audiences []string) AccessClaims {
	return AccessClaims{
		SignInClaims: s.claims(authorization.UserID, authorization.SessionID, lifetime, audiences...),
		ClientID:     client.ClientID, Scope: scopes.String(), AuthTime: authorization.AuthenticatedAt.Unix(), AuthorizationID: authorization.ID,
	}
}

// signAccess shortens the token's life if it would pass notAfter.
func (s *Service) signAccess(ctx context.Context, claims AccessClaims, notAfter time.Time) (*Tokens, error) {
	if claims.ExpiresAt.After(notAfter) {
		claims.ExpiresAt = jwt.NewNumericDate(notAfter)
	}
	token, err := s.ring.Sign(ctx, keys.AccessToken, claims)
	return &Tokens{Access: token, Scopes: ParseScopes(claims.Scope), ExpiresIn: claims.ExpiresAt.Sub(claims.IssuedAt.Time)}, err
}
