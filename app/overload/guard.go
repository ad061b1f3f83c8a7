package overload

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

const (
	queuePerPlace   = 8
	streamsPerPlace = 20
	// maxFormBytes is more than any route behind Pages accepts.
	maxFormBytes = 1<<20 + 1
)

// Guard keeps each kind of request in a lane of its own, so that a rush of orders does not stop
// browsing, and neither keeps a payment's notification out.
type Guard struct {
	Queries, Mutations, Subscriptions, Forms *Lane

	deadline time.Duration
	refuse   func(context.Context, error) *graphql.Response
}

// New returns lanes of this width. Work that has begun ends by the deadline.
func New(width int, patience, deadline time.Duration, refuse func(context.Context, error) *graphql.Response) *Guard {
	lane := func(name string) *Lane { return NewLane(name, width, width*queuePerPlace, patience) }
	return &Guard{
		Queries: lane("query"), Mutations: lane("mutation"), Forms: lane("form"),
		Subscriptions: NewLane("subscription", width*streamsPerPlace, 0, 0),
		deadline:      deadline, refuse: refuse,
	}
}

// Lanes lists every lane.
func (g *Guard) Lanes() []*Lane { return []*Lane{g.Queries, g.Mutations, g.Subscriptions, g.Forms} }

// Operations is middleware for every transport. A request takes its place only once it has been
// read, and leaves before its answer is sent, so a slow client holds none.
func (g *Guard) Operations(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	lane := g.Queries
	switch graphql.GetOperationContext(ctx).Operation.Operation {
	case ast.Subscription:
		return g.subscribe(ctx, next)
	case ast.Mutation:
		lane = g.Mutations
	case ast.Query:
	}
	if err := lane.Enter(ctx); err != nil {
		return graphql.OneShot(g.refuse(ctx, err))
	}
	cancel := func() {}
	// An operation on a WebSocket comes without a deadline.
	if _, bounded := ctx.Deadline(); !bounded {
		ctx, cancel = context.WithTimeout(ctx, g.deadline)
	}
	var respond graphql.ResponseHandler
	finish := func() {
		respond = nil
		cancel()
		lane.Leave()
	}
	defer func() {
		if respond == nil { // next panicked.
			finish()
		}
	}()
	respond = next(ctx)
	return func(ctx context.Context) *graphql.Response {
		if respond == nil {
			return nil
		}
		defer finish()
		return respond(ctx)
	}
}

// subscribe holds a place until the transport ends the operation's context.
func (g *Guard) subscribe(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	if err := g.Subscriptions.Enter(ctx); err != nil {
		return graphql.OneShot(g.refuse(ctx, err))
	}
	context.AfterFunc(ctx, g.Subscriptions.Leave)
	return next(ctx)
}

// Pages gives plain HTTP routes the deadline, and those that take a form a lane.
func (g *Guard) Pages(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			// The route meets a read error again, and answers it in its own way.
			form, _ := io.ReadAll(io.LimitReader(r.Body, maxFormBytes))
			r.Body = readCloser{io.MultiReader(bytes.NewReader(form), r.Body), r.Body}
			if err := g.Forms.Enter(r.Context()); err != nil {
				w.Header().Set("Retry-After", "1")
				http.Error(w, ErrBusy.Error(), http.StatusServiceUnavailable)
				return
			}
			defer g.Forms.Leave()
		}
		ctx, cancel := context.WithTimeout(r.Context(), g.deadline)
		defer cancel()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

type readCloser struct {
	io.Reader
	io.Closer
}
