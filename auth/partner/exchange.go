package partner

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
)

const (
	exchangedTokenLifetime = 5 * time.Minute
	maxExchangeChain       = 4
)

// ExchangeRequest says what a client wants for a token (RFC 8693).
type ExchangeRequest struct {
	// Audiences may be empty for a client that is allowed just one.
	Audiences []string
	Scopes    Scopes
}

// Exchange trades an access token addressed to client for one addressed to others. The new
// token has no scope that the old one lacks, and does not outlive it.
func (s *Service) Exchange(ctx context.Context, client *Client, token string, request ExchangeRequest) (*Tokens, error) {
	audiences, err := s.allowedAudiences(ctx, client, request.Audiences)
	if err != nil {
		return nil, err
	}
	subject, err := s.readAccessToken(ctx, token)
	switch {
	case err != nil:
		return nil, err
	case subject == nil || !subject.isFor(client.ClientID):
		return nil, refuse("invalid_request", "The subject_token is unknown, expired, revoked or not addressed to this client.")
	case len(subject.ExchangedFrom) >= maxExchangeChain:
		return nil, refuse("invalid_request", "A token can be passed on at most %d times.", maxExchangeChain)
	}
	scopes, err := subject.scopes.Within(client.Scopes).without(ScopeOffline).narrow(request.Scopes)
	if err != nil {
		return nil, err
	}
	claims := s.accessClaims(client, subject.authorization, scopes, exchangedTokenLifetime, audiences)
	claims.ExchangedFrom = subject.lineage()
	return s.signAccess(ctx, claims, subject.ExpiresAt.Time)
}

// ExchangeTicket is Exchange for one of the shop's own sites, which receives the customer's
// sign-on ticket in a shared cookie. The token ends with the sign-in.
func (s *Service) ExchangeTicket(ctx context.Context, client *Client, ticket string, request ExchangeRequest) (*Tokens, error) {
	if !client.Trusted {
		return nil, refuse("invalid_request", "Only a trusted client may exchange a sign-on ticket.")
	}
	audiences, err := s.allowedAudiences(ctx, client, request.Audiences)
	if err != nil {
		return nil, err
	}
	scopes, err := client.Scopes.without(ScopeOffline).narrow(request.Scopes)
	if err != nil {
		return nil, err
	}
	customer, err := s.sessions.Resolve(ctx, ticket)
	var authorization *Authorization
	if err == nil {
		err = s.withSession(ctx, customer, func(ctx context.Context, session *auth.Session) (err error) {
			authorization, err = s.authorizeTicket(ctx, session, client, scopes)
			return err
		})
	}
	if domain.Is(err, domain.Unauthenticated) {
		return nil, refuse("invalid_request", "The ticket is unknown, or its sign-in has ended.")
	}
	if err != nil {
		return nil, err
	}
	return s.signAccess(ctx, s.accessClaims(client, authorization, scopes, exchangedTokenLifetime, audiences), authorization.ExpiresAt)
}

// authorizeTicket reuses an earlier authorization, as a site may exchange on every page view.
// One from before the sign-in was renewed would expire too soon.
func (s *Service) authorizeTicket(ctx context.Context, session *auth.Session, client *Client, scopes Scopes) (*Authorization, error) {
	earlier, err := s.store.Authorizations(ctx, Selection{UserID: session.UserID, ClientID: client.ID, SessionIDs: []domain.ID{session.ID}})
	if err != nil {
		return nil, err
	}
	for _, authorization := range earlier {
		current := !authorization.Revoked && !authorization.ExpiresAt.Before(session.ExpiresAt)
		if authorization.RedirectURI == "" && current && authorization.Scopes.Covers(scopes) {
			return authorization, nil
		}
	}
	authorization := s.nextGeneration(s.newAuthorization(session, client, scopes, rand.Text()))
	return authorization, s.authorize(ctx, authorization)
}

func (s *Service) allowedAudiences(ctx context.Context, client *Client, asked []string) ([]string, error) {
	if len(asked) == 0 && len(client.ExchangeAudiences) == 1 {
		asked = client.ExchangeAudiences
	}
	if len(asked) == 0 {
		return nil, refuse("invalid_target", "Name an audience from this client's allow-list.")
	}
	audiences := slices.Compact(slices.Sorted(slices.Values(asked)))
	for _, audience := range audiences {
		if !slices.Contains(client.ExchangeAudiences, audience) {
			return nil, refuse("invalid_target", "The audience is not on this client's allow-list.")
		}
		if audience == s.issuer {
			continue
		}
		if _, err := s.ActiveClient(ctx, audience); unlessAtFault(err) != nil {
			return nil, err
		} else if err != nil {
			return nil, refuse("invalid_target", "The audience is disabled.")
		}
	}
	return audiences, nil
}
