package resolvers

import (
	"context"
	"errors"
	"fmt"
	"net"
	"runtime/debug"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/transport"
)

// Present gives every error a code, and lets only refusals and faults in the query itself keep
// their text. Any other goes to the log.
func (r *Resolver) Present(ctx context.Context, err error) *gqlerror.Error {
	presented := graphql.DefaultErrorPresenter(ctx, err)
	refusal, refused := errors.AsType[*domain.Error](err)
	switch code := presented.Extensions["code"]; {
	case refused:
	case code == transport.PersistedQueryNotFound:
		return presented
	case code == errcode.ParseFailed || code == errcode.ValidationFailed:
		refusal = &domain.Error{Code: domain.BadUserInput, Message: presented.Message}
	case isOutage(err) || r.StoreIsAway(err):
		if !errors.Is(ctx.Err(), context.Canceled) {
			r.Log.WarnContext(ctx, "a request could not be served", "error", err)
		}
		refusal = &domain.Error{Code: domain.Unavailable, Message: "The shop cannot answer just now. Try again shortly."}
	default:
		r.Log.ErrorContext(ctx, "a request failed", "error", err)
		refusal = &domain.Error{Code: domain.Internal, Message: "Something went wrong on the server."}
	}

	presented.Message, presented.Extensions = refusal.Describe(), map[string]any{"code": string(refusal.Code)}
	if !refusal.Code.ConcernsRequest() {
		presented.Extensions["code"] = string(domain.BadUserInput)
	}
	if refusal.RetryAfter > 0 {
		presented.Extensions["retryAfterSeconds"] = int(refusal.RetryAfter / time.Second)
	}
	return presented
}

// Refuse is the response to an operation that err keeps from starting.
func (r *Resolver) Refuse(ctx context.Context, err error) *graphql.Response {
	return &graphql.Response{Errors: gqlerror.List{r.Present(ctx, err)}}
}

// Recover turns a resolver's panic into an error, which Present logs and hides.
func (r *Resolver) Recover(_ context.Context, cause any) error {
	return fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
}

func isOutage(err error) bool {
	_, network := errors.AsType[net.Error](err)
	return network || errors.Is(err, context.Canceled)
}
