package app

import (
	"context"
	"fmt"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/app/overload"
	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/transport"
)

// OverloadFlags bounds the work that a node takes on.
type OverloadFlags struct {
	MaxRequests  int           `default:"512" help:"How many queries, and how many mutations, run at once. Eight times as many may wait."`
	QueueTimeout time.Duration `default:"5s" help:"How long a request waits for its turn before it is refused."`
}

const maxMaxRequests = 1_000_000

func (a *App) wireScale(context.Context) error {
	flags := a.Config.Overload
	if flags.MaxRequests < 1 || flags.MaxRequests > maxMaxRequests {
		return fmt.Errorf("--max-requests must be from 1 to %d, not %d", maxMaxRequests, flags.MaxRequests)
	}
	if flags.QueueTimeout < 0 || flags.QueueTimeout > transport.Deadline {
		return fmt.Errorf("--queue-timeout must be from 0s to %s, not %s", transport.Deadline, flags.QueueTimeout)
	}
	a.overload = overload.New(flags.MaxRequests, flags.QueueTimeout, transport.Deadline, a.API.Refuse)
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
	switch staff, kind := auth.ActorOf(ctx).IsStaff(), graphql.GetOperationContext(ctx).Operation.Operation; {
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
