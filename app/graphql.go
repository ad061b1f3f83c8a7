package app

import (
	"context"
	"maps"
	"net/http"

	"github.com/99designs/gqlgen/graphql/handler"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/validator/rules"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/limits"
	"github.com/pailou-shop/pailou/graph/transport"
)

// Schema returns the API's schema, without the directives that mean nothing to a client.
func Schema() *ast.Schema {
	schema := *generated.NewExecutableSchema(generated.Config{}).Schema()
	schema.Directives = maps.Clone(schema.Directives)
	delete(schema.Directives, "goField")
	// Every answer is sent whole.
	delete(schema.Directives, "defer")
	return &schema
}

// graphQL returns the API. Its streams end with closing.
func (a *App) graphQL(closing context.Context) http.Handler {
	server := handler.New(generated.NewExecutableSchema(generated.Config{
		Schema: Schema(), Resolvers: a.API, Directives: generated.DirectiveRoot{Auth: a.API.Auth},
	}))
	server.AddTransport(transport.WebSocket(closing, func(ctx context.Context, authorization string) {
		auth.CallerOf(ctx).OnSocket(authorization)
	}))
	server.AddTransport(transport.HTTP{Closing: closing, Answers: a.answers(), Anonymous: a.Gate.Anonymous})
	server.SetErrorPresenter(a.API.Present)
	server.SetRecoverFunc(a.API.Recover)
	server.SetValidationRulesFn(func() *rules.Rules {
		// The limits bound introspection like any other query, and refuse less of it than this rule.
		validation := rules.NewDefaultRules()
		validation.RemoveRule(rules.MaxIntrospectionDepth.Name)
		return validation
	})

	server.Use(transport.PersistedQueries())
	bounds := limits.New()
	server.SetQueryCache(bounds.Queries)
	server.Use(bounds)
	server.Use(extension.Introspection{})
	for _, observer := range a.observers {
		server.AroundOperations(observer.Operations)
	}
	server.AroundOperations(a.overload.Operations)
	server.AroundOperations(a.API.Identify)
	server.AroundOperations(a.freshness)
	server.AroundFields(a.throttle.AroundField)
	for _, more := range a.extensions {
		server.Use(more)
	}
	return server
}
