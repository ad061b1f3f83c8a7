package resolvers

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain/ratelimit"
)

// Throttle applies rate limits to root fields. It counts resolver calls, so aliases gain nothing.
type Throttle struct {
	limiter *ratelimit.Limiter
	general ratelimit.Rule
	tighter map[string]ratelimit.Rule
}

// NewThrottle returns a throttle with the limits that every field shares, and those of registration.
func NewThrottle(limiter *ratelimit.Limiter) *Throttle {
	t := &Throttle{
		limiter: limiter,
		general: ratelimit.Rule{Name: "api", Span: 10 * time.Second, PerUser: 500, PerAddress: 5000},
		tighter: map[string]ratelimit.Rule{},
	}
	t.Limit(ratelimit.Rule{Name: "register", Span: 10 * time.Minute, PerAddress: 300}, "accountRegister")
	t.Limit(ratelimit.Rule{Name: "username", Span: time.Minute, PerAddress: 600}, "usernameAvailable")
	return t
}

// Limit puts root fields under a rule of their own instead of the general one, before serving.
func (t *Throttle) Limit(rule ratelimit.Rule, fields ...string) {
	for _, field := range fields {
		t.tighter[field] = rule
	}
}

// AroundField is gqlgen field middleware.
func (t *Throttle) AroundField(ctx context.Context, next graphql.Resolver) (any, error) {
	field := graphql.GetFieldContext(ctx)
	if field.Object != "Query" && field.Object != "Mutation" && field.Object != "Subscription" {
		return next(ctx)
	}
	rule, found := t.tighter[field.Field.Name]
	if !found {
		rule = t.general
	}
	if err := t.limiter.Allow(ctx, rule, auth.ActorOf(ctx).ID); err != nil {
		return nil, err
	}
	return next(ctx)
}
