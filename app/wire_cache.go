package app

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/transport"
	"github.com/pailou-shop/pailou/storage/cache"
	"github.com/pailou-shop/pailou/storage/redisstore"
)

func (a *App) wireCache(context.Context) error {
	var shared cache.Shared
	if a.Redis != nil {
		shared = redisstore.Cache{Client: a.Redis}
	}
	a.cache = cache.New(a.DB, shared, a.options.Now)
	a.DB.OnRevised(a.outdate)
	a.API.Core.Shop.Store = cache.NewShop(a.cache, a.API.Core.Shop.Store)
	return nil
}

func (a *App) answers() transport.Answers {
	if a.Config.ResponseCache == "off" {
		return nil
	}
	return cache.Brief[transport.AnswerKey, *transport.Answer](a.cache, "answer")
}

// outdate stops this node from showing anything that it or a replica held before now.
func (a *App) outdate() {
	a.cache.Outdate()
	if a.DB.Replicas != nil {
		a.DB.Replicas.Outdate()
	}
}

// freshness lets only shoppers' queries lag, and makes whatever staff change show on this node at once.
func (a *App) freshness(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	switch kind, staff := graphql.GetOperationContext(ctx).Operation.Operation, auth.ActorOf(ctx).IsStaff(); {
	case kind == ast.Query && !staff:
		return next(cache.MayLag(domain.AllowLag(ctx)))
	case kind == ast.Mutation && staff:
		respond := next(ctx)
		return func(ctx context.Context) *graphql.Response {
			defer a.outdate()
			return respond(ctx)
		}
	default:
		return next(ctx)
	}
}
