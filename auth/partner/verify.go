package partner

import (
	"context"
	"errors"
	"slices"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/domain"
)

// access is a live access token.
type access struct {
	AccessClaims
	authorization *Authorization
	// scopes is less than the token says if its client, or the one that was let in, has lost scopes since.
	scopes Scopes
}

// readAccessToken returns nil for a token that is forged, expired or revoked.
func (s *Service) readAccessToken(ctx context.Context, token string) (*access, error) {
	var found access
	if err := s.ring.Verify(ctx, keys.AccessToken, token, &found.AccessClaims, jwt.WithIssuer(s.issuer)); err != nil {
		return nil, unlessAtFault(err)
	}
	client, err := s.ActiveClient(ctx, found.ClientID)
	if err != nil {
		return nil, unlessAtFault(err)
	}
	found.scopes = ParseScopes(found.Scope).Within(client.Scopes)
	if found.authorization, err = s.store.Authorization(ctx, found.AuthorizationID); err != nil || !found.authorization.liveAt(s.rt.Now()) {
		return nil, unlessAtFault(err)
	}
	if found.authorization.ClientID != client.ID {
		first, err := s.store.Client(ctx, found.authorization.ClientID)
		if err != nil {
			return nil, err
		}
		found.scopes = found.scopes.Within(first.Scopes)
	}
	if revoked, err := s.store.AnyTokenRevoked(ctx, found.lineage()); err != nil || revoked {
		return nil, err
	}
	return &found, nil
}

// unlessAtFault drops an error that blames the token, and keeps a failure of the shop's.
func unlessAtFault(err error) error {
	if _, refused := errors.AsType[*Refusal](err); refused || errors.Is(err, keys.ErrBadToken) || domain.Is(err, domain.NotFound) {
		return nil
	}
	return err
}

func (a *access) lineage() []string { return append(slices.Clone(a.ExchangedFrom), a.ID) }

func (a *access) isFor(audience string) bool { return slices.Contains(a.Audience, audience) }

// Delegate returns the customer for whom a token may call the shop's API, and its scopes.
// The actor is anonymous if the token is no good there, and is never staff.
func (s *Service) Delegate(ctx context.Context, token string) (domain.Actor, []string, error) {
	found, err := s.readAccessToken(ctx, token)
	if found == nil || !found.isFor(s.issuer) {
		return domain.Actor{}, nil, err
	}
	return domain.Actor{ID: found.authorization.UserID, Role: domain.Customer}, append([]string{}, found.scopes...), nil
}

// UserInfo is the answer of the userinfo endpoint.
type UserInfo struct {
	Subject string `json:"sub"`
	Profile
}

// UserInfo tells the holder of an access token what its scopes allow.
func (s *Service) UserInfo(ctx context.Context, token string) (*UserInfo, error) {
	found, err := s.readAccessToken(ctx, token)
	switch {
	case err != nil:
		return nil, err
	case found == nil:
		return nil, refuse("invalid_token", "The access token is unknown, expired or revoked.")
	case !found.scopes.Has(ScopeOpenID):
		return nil, refuse("insufficient_scope", "The access token lacks the scope openid.")
	}
	user, err := s.accounts.User(ctx, found.authorization.UserID)
	if err != nil {
		return nil, err
	}
	return &UserInfo{found.Subject, profileOf(user, found.scopes)}, nil
}

// Introspection is the answer of RFC 7662.
type Introspection struct {
	Active    bool   `json:"active"`
	TokenType string `json:"token_type,omitempty"`
	*AccessClaims
}

// Introspect describes a live token to the client that it was issued or addressed to.
// To anyone else it looks like a dead one.
func (s *Service) Introspect(ctx context.Context, client *Client, token string) (Introspection, error) {
	authorization, generation, err := s.readRefreshToken(ctx, token)
	if err != nil {
		return Introspection{}, err
	}
	if authorization.refreshableBy(client, s.rt.Now()) && generation == authorization.Generation {
		claims := s.accessClaims(client, authorization, authorization.Scopes.Within(client.Scopes), 0, []string{client.ClientID})
		claims.ID, claims.IssuedAt, claims.ExpiresAt = "", jwt.NewNumericDate(authorization.AdvancedAt), jwt.NewNumericDate(authorization.ExpiresAt)
		return Introspection{Active: true, AccessClaims: &claims}, nil
	}
	found, err := s.readAccessToken(ctx, token)
	if found == nil || found.ClientID != client.ClientID && !found.isFor(client.ClientID) {
		return Introspection{}, err
	}
	found.Scope = found.scopes.String()
	return Introspection{Active: true, TokenType: "Bearer", AccessClaims: &found.AccessClaims}, nil
}

// Revoke ends a refresh token with its whole family, or an access token with those exchanged
// from it. An unknown token, or another client's, is left alone without a word (RFC 7009).
func (s *Service) Revoke(ctx context.Context, client *Client, token string) error {
	authorization, _, err := s.readRefreshToken(ctx, token)
	if err != nil {
		return err
	}
	if authorization != nil && authorization.ClientID == client.ID {
		return s.store.Revoke(ctx, Selection{ID: authorization.ID})
	}
	found, err := s.readAccessToken(ctx, token)
	if found == nil || found.ClientID != client.ClientID {
		return err
	}
	return s.store.RevokeToken(ctx, found.ID, found.ExpiresAt.Time)
}
