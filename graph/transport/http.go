// Package transport carries GraphQL over HTTP, server-sent events and WebSockets.
// gqlgen's own HTTP transports stray from the GraphQL over HTTP specification, and echo bad bodies.
package transport

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/pailou-shop/pailou/domain"
)

const (
	jsonType     = "application/json"
	responseType = "application/graphql-response+json"
	// Deadline bounds a query or a mutation.
	Deadline = 30 * time.Second
)

// HTTP answers GET and POST, as JSON or as an event stream.
type HTTP struct {
	// Closing ends the streams, which would otherwise hold up a shutdown.
	Closing context.Context
}

// Supports implements graphql.Transport.
func (HTTP) Supports(*http.Request) bool { return true }

// Do implements graphql.Transport.
func (t HTTP) Do(w http.ResponseWriter, r *http.Request, executor graphql.GraphExecutor) {
	params, fault := readParams(w, r)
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

// answer tells of a request that never ran by its status, but only to clients that expect that.
func answer(w http.ResponseWriter, r *http.Request, response *graphql.Response) {
	if wantsStream(r) && !strings.Contains(r.Header.Get("Accept"), "json") {
		stream(r.Context(), w, graphql.OneShot(response))
		return
	}
	status := http.StatusOK
	if response.Data == nil && mediaTypeFor(r) == responseType {
		status = http.StatusBadRequest
		if code := response.Errors[0].Extensions["code"]; code == string(domain.Unavailable) || code == string(domain.Internal) {
			status = http.StatusServiceUnavailable
		}
	}
	write(w, r, status, response)
}

func refuse(w http.ResponseWriter, r *http.Request, fault *badRequest) {
	write(w, r, fault.status, &graphql.Response{Errors: gqlerror.List{
		{Message: fault.message, Extensions: map[string]any{"code": domain.BadUserInput}},
	}})
}

func write(w http.ResponseWriter, r *http.Request, status int, response *graphql.Response) {
	w.Header().Set("Content-Type", mediaTypeFor(r)+"; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(encode(response))
}

func mediaTypeFor(r *http.Request) string {
	if strings.Contains(r.Header.Get("Accept"), responseType) {
		return responseType
	}
	return jsonType
}

// encode leaves out the data of a request that never ran, as the specification asks.
func encode(response *graphql.Response) []byte {
	if len(response.Errors) == 0 && len(response.Extensions) == 0 {
		body := append(make([]byte, 0, len(response.Data)+len(`{"data":}`)), `{"data":`...)
		return append(append(body, response.Data...), '}')
	}
	body, err := json.Marshal(struct {
		Errors     gqlerror.List   `json:"errors,omitempty"`
		Data       json.RawMessage `json:"data,omitempty"`
		Extensions map[string]any  `json:"extensions,omitempty"`
	}{response.Errors, response.Data, response.Extensions})
	if err != nil {
		panic(err)
	}
	return body
}
