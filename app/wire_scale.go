package app

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
)

func (a *App) wireScale(context.Context) error {
	if replicas := a.DB.Replicas; replicas != nil {
		a.workers = append(a.workers, func(ctx context.Context) error {
			replicas.Watch(ctx, a.Log)
			return nil
		})
		a.extensions = append(a.extensions, aroundOperations{"Replicas", a.routeReads})
	}
	return nil
}

// routeReads lets shoppers' queries browse a replica. Only staff change the catalogue, and they
// read the primary, so every caller sees their own writes on any node.
func (a *App) routeReads(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	actor, kind := auth.ActorOf(ctx), graphql.GetOperationContext(ctx).Operation.Operation
	switch staff := actor.SignedIn() && actor.Role.Covers(domain.Staff); {
	case !staff && kind == ast.Query:
		return next(domain.AllowLag(ctx))
	case staff && kind == ast.Mutation:
		respond := next(ctx)
		return func(ctx context.Context) *graphql.Response {
			// On the node that made an edit, it shows to everyone at once.
			defer a.DB.Replicas.Outdate()
			return respond(ctx)
		}
	default:
		return next(ctx)
	}
}

// aroundOperations makes a named extension of a middleware.
type aroundOperations struct {
	name       string
	middleware graphql.OperationMiddleware
}

func (e aroundOperations) ExtensionName() string                 { return e.name }
func (aroundOperations) Validate(graphql.ExecutableSchema) error { return nil }

func (e aroundOperations) InterceptOperation(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	return e.middleware(ctx, next)
}
