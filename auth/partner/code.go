package partner

import (
	"context"
	"crypto/rand"
	"regexp"
	"time"

	"github.com/zitadel/oidc/v3/pkg/oidc"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
)

const codeLifetime = time.Minute

var verifierPattern = regexp.MustCompile(`^[A-Za-z0-9._~-]{43,128}$`)

// Authorization is one entry into a partner's site, and the family of all tokens that came of it.
type Authorization struct {
	ID, UserID, ClientID, SessionID domain.ID
	Scopes                          Scopes
	// Offline says that it outlives the sign-in.
	Offline         bool
	AuthenticatedAt time.Time

	CodeHash, RedirectURI, Challenge, Nonce string

	// Generation numbers the one refresh token that is good. It is 0 until the code is redeemed.
	Generation int
	AdvancedAt time.Time
	Revoked    bool
	CreatedAt  time.Time
	ExpiresAt  time.Time
}

func (a *Authorization) redeemed() bool { return a.Generation > 0 }

func (a *Authorization) liveAt(now time.Time) bool { return !a.Revoked && now.Before(a.ExpiresAt) }

// CodeRequest is a partner's checked request to be let in.
type CodeRequest struct {
	Client                        *Client
	Scopes                        Scopes
	RedirectURI, Challenge, Nonce string
	// Agreed says that the customer has just allowed this very request.
	Agreed bool
}

// IssueCode records that the signed-in customer agrees, and returns the code for the partner.
// Earlier consent is read under the customer's lock, so a grant that was just revoked stays so.
func (s *Service) IssueCode(ctx context.Context, customer domain.Actor, request CodeRequest) (string, error) {
	code := rand.Text()
	return code, s.withSession(ctx, customer, func(ctx context.Context, session *auth.Session) error {
		if needed, err := s.NeedsConsent(ctx, session.UserID, request); err != nil {
			return err
		} else if needed && !request.Agreed {
			return refuse("consent_required", "The customer has to agree.")
		}
		authorization := s.newAuthorization(session, request.Client, request.Scopes, code)
		authorization.RedirectURI, authorization.Challenge, authorization.Nonce = request.RedirectURI, request.Challenge, request.Nonce
		return s.authorize(ctx, authorization)
	})
}

// withSession keeps the sign-in from ending until work commits, so that its end finds what work adds.
func (s *Service) withSession(ctx context.Context, customer domain.Actor, work func(context.Context, *auth.Session) error) error {
	return s.rt.InTx(ctx, func(ctx context.Context) error {
		session, err := s.sessions.Hold(ctx, customer)
		if err != nil {
			return err
		}
		return work(ctx, session)
	})
}

func (s *Service) newAuthorization(session *auth.Session, client *Client, scopes Scopes, code string) *Authorization {
	now := s.rt.Now()
	return &Authorization{
		ID: s.rt.NewID(), UserID: session.UserID, ClientID: client.ID, SessionID: session.ID,
		Scopes: scopes, Offline: scopes.Has(ScopeOffline), AuthenticatedAt: session.AuthenticatedAt, CodeHash: hash(code),
		AdvancedAt: now, CreatedAt: now, ExpiresAt: session.ExpiresAt,
	}
}

func (s *Service) authorize(ctx context.Context, authorization *Authorization) error {
	if err := s.widenGrant(ctx, authorization.UserID, authorization.ClientID, authorization.Scopes); err != nil {
		return err
	}
	return s.store.AddAuthorization(ctx, authorization)
}

// RedeemCode works once. A second use ends the tokens of the first, as one of the two is a thief's.
func (s *Service) RedeemCode(ctx context.Context, client *Client, code, redirectURI, verifier string) (*Tokens, error) {
	authorization, err := s.store.AuthorizationByCode(ctx, hash(code))
	switch {
	case domain.Is(err, domain.NotFound) || err == nil && authorization.ClientID != client.ID:
		return nil, refuse("invalid_grant", "The code is unknown.")
	case err != nil:
		return nil, err
	case redirectURI != authorization.RedirectURI:
		return nil, refuse("invalid_grant", "The redirect_uri differs from the one that the code was sent to.")
	case !verifierPattern.MatchString(verifier) || !equal(oidc.NewSHACodeChallenge(verifier), authorization.Challenge):
		return nil, refuse("invalid_grant", "The code_verifier does not match the code_challenge.")
	case authorization.redeemed():
		return nil, s.revokeReused(ctx, authorization, "code")
	case !authorization.liveAt(s.rt.Now()) || s.rt.Now().Sub(authorization.CreatedAt) > codeLifetime:
		return nil, refuse("invalid_grant", "The code has expired, or its sign-in has ended.")
	}
	// The tokens are made first, so that a failure to sign does not use up the code.
	next := s.nextGeneration(authorization)
	tokens, err := s.issueTokens(ctx, client, next, nil, authorization.Nonce)
	if err != nil {
		return nil, err
	}
	if advanced, err := s.store.Advance(ctx, next); err != nil || advanced {
		return tokens, err
	}
	return nil, s.revokeReused(ctx, authorization, "code")
}

// revokeReused runs outside any transaction: the revocation stands although the request fails.
func (s *Service) revokeReused(ctx context.Context, authorization *Authorization, what string) error {
	if err := s.store.Revoke(context.WithoutCancel(ctx), Selection{ID: authorization.ID}); err != nil {
		return err
	}
	return refuse("invalid_grant", "The %s was already used, so every token that came of it is now revoked.", what)
}
