package auth

import (
	"context"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

// Partners reads the access tokens of partner sites.
type Partners interface {
	// Delegate returns the customer for whom token may call the API, and scopes that are not nil.
	// For a token that is no good there, it returns nobody and nil.
	Delegate(ctx context.Context, token string) (customer domain.Actor, scopes []string, err error)
}

// resolve returns the holder of the first ticket that stands, or the customer of an access token.
func (g *Gate) resolve(ctx context.Context, presented credential) (actor domain.Actor, scopes []string, err error) {
	for _, ticket := range presented.tickets {
		// A JWT has dots, and a ticket has none.
		if !presented.inCookie && strings.Contains(ticket, ".") {
			return g.Partners.Delegate(ctx, ticket)
		}
		if actor, err = g.Sessions.Resolve(ctx, ticket); err != nil || actor.SignedIn() {
			break
		}
	}
	return actor, nil, err
}

// PartnerScopes returns the caller's scopes, if Identify last found a partner acting for a customer.
func PartnerScopes(ctx context.Context) (scopes []string, isPartner bool) {
	caller := CallerOf(ctx)
	caller.mu.RLock()
	defer caller.mu.RUnlock()
	return caller.scopes, caller.scopes != nil
}

type nobodyKey struct{}

// AsNobody returns a context in which ActorOf finds an anonymous visitor.
func AsNobody(ctx context.Context) context.Context {
	return context.WithValue(ctx, nobodyKey{}, true)
}
