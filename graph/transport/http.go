// Package transport carries GraphQL over HTTP, server-sent events and WebSockets.
// gqlgen's own HTTP transports stray from the GraphQL over HTTP specification, and echo bad bodies.
package transport

import (
	"context"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// Deadline bounds a query or a mutation.
const Deadline = 30 * time.Second

// HTTP answers GET and POST, as JSON or as an event stream.
type HTTP struct {
	// Closing ends the streams, which would otherwise hold up a shutdown.
	Closing context.Context
	// Answers is nil if no response is cached.
	Answers Answers
	// Anonymous reports whether a request has no credentials.
	Anonymous func(*http.Request) bool
}

// Supports implements graphql.Transport.
func (HTTP) Supports(*http.Request) bool { return true }

// Do implements graphql.Transport.
func (t HTTP) Do(w http.ResponseWriter, r *http.Request, executor graphql.GraphExecutor) {
	text, fault := readRequest(w, r)
	if fault != nil {
		refuse(w, r, fault)
		return
	}
	shared := t.Answers != nil && t.Anonymous(r) && !wantsStream(r)
	key := AnswerKey{r.Method, text}
	if shared {
		if cached, found := t.Answers.Peek(key); found {
			cached.write(w, r)
			return
		}
	}
	params, fault := parseRequest(r, text)
	if fault != nil {
		refuse(w, r, fault)
		return
	}
	operation, faults := executor.CreateOperationContext(r.Context(), params)
	switch {
	case faults != nil:
		answer(w, r, executor.DispatchError(graphql.WithOperationContext(r.Context(), operation), faults))
	case r.Method == http.MethodGet && operation.Operation.Operation == ast.Mutation:
		w.Header().Set("Allow", "POST")
		refuse(w, r, &badRequest{http.StatusMethodNotAllowed, "Send a mutation by POST."})
	case shared && operation.Operation.Operation == ast.Query && cacheable(operation.Operation.SelectionSet):
		t.share(w, r, key, func(ctx context.Context) *graphql.Response { return execute(ctx, executor, operation) })
	case operation.Operation.Operation != ast.Subscription:
		answer(w, r, execute(r.Context(), executor, operation))
	case wantsStream(r):
		ctx, stop := until(r.Context(), t.Closing)
		defer stop()
		next, ctx := executor.DispatchOperation(ctx, operation)
		stream(ctx, w, next)
	default:
		refuse(w, r, &badRequest{http.StatusNotAcceptable, "A subscription needs a WebSocket, or Accept: text/event-stream."})
	}
}

func execute(ctx context.Context, executor graphql.GraphExecutor, operation *graphql.OperationContext) *graphql.Response {
	ctx, cancel := context.WithTimeout(ctx, Deadline)
	defer cancel()
	next, ctx := executor.DispatchOperation(ctx, operation)
	if response := next(ctx); response != nil {
		return response
	}
	return executor.DispatchError(ctx, gqlerror.List{gqlerror.Wrap(ctx.Err())})
}

// until returns a context that also ends with closing.
func until(ctx, closing context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(closing, cancel)
	context.AfterFunc(ctx, func() { stop() })
	return ctx, cancel
}
