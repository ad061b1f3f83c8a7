package resolvers

import (
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
)

// Auth is the @auth directive. It checks only the role; use cases check who owns what.
func (r *Resolver) Auth(ctx context.Context, _ any, next graphql.Resolver, role domain.Role) (any, error) {
	switch actor := auth.ActorOf(ctx); {
	case !actor.SignedIn():
		return nil, domain.Refuse(domain.Unauthenticated, "Sign in first.")
	case !actor.Role.Covers(role):
		return nil, domain.Refuse(domain.Forbidden, "This needs the %s role.", strings.ToLower(string(role)))
	default:
		return next(ctx)
	}
}

// Identify finds the caller afresh for each operation, since a WebSocket outlives a sign-in.
func (r *Resolver) Identify(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	ctx = auth.ForOperation(ctx)
	if _, err := auth.CallerOf(ctx).Identify(ctx); err != nil {
		return graphql.OneShot(r.Refuse(ctx, err))
	}
	if scopes, isPartner := auth.PartnerScopes(ctx); isPartner {
		confine(graphql.GetOperationContext(ctx), scopes)
	}
	return next(ctx)
}
