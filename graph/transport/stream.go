package transport

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	gqltransport "github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/coder/websocket"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/limits"
)

const (
	eventStreamType = "text/event-stream"
	// keepAlive is well under the idle time-out of common proxies.
	keepAlive = 15 * time.Second
)

// gqlgen ends an operation on a socket with an error message, as the protocol asks, only for the
// codes in its own global table.
func init() {
	errcode.RegisterErrorType(string(domain.BadUserInput), errcode.KindProtocol)
	errcode.RegisterErrorType(string(domain.QueryTooCostly), errcode.KindProtocol)
}

func wantsStream(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), eventStreamType)
}

// stream speaks the graphql-sse protocol, with one operation for each connection.
func stream(ctx context.Context, w http.ResponseWriter, next graphql.ResponseHandler) {
	w.Header().Set("Content-Type", eventStreamType)
	w.Header().Set("Cache-Control", private)
	w.Header().Set("X-Accel-Buffering", "no")
	connection := http.NewResponseController(w)
	emit := func(format string, args ...any) bool {
		_ = connection.SetWriteDeadline(time.Now().Add(Deadline))
		_, err := fmt.Fprintf(w, format, args...)
		return err == nil && connection.Flush() == nil
	}

	responses := make(chan *graphql.Response, 1)
	fetch := func() { responses <- next(ctx) }
	go fetch()
	for open := emit(":\n\n"); open; {
		select {
		case <-time.After(keepAlive):
			open = emit(":\n\n")
		case response := <-responses:
			if response == nil {
				// A client must not take a shutdown for the end of its subscription.
				if ctx.Err() == nil {
					emit("event: complete\ndata:\n\n")
				}
				return
			}
			open = emit("event: next\ndata: %s\n\n", encode(response))
			go fetch()
		}
	}
}

// WebSocket returns the transport for graphql-transport-ws and graphql-ws. It hands opened the
// Authorization value of the first message. Any site may connect, because the gate ignores the
// cookies that come with another site's handshake.
func WebSocket(closing context.Context, opened func(ctx context.Context, authorization string)) graphql.Transport {
	return gqltransport.Websocket{
		Implementation:        gqltransport.CoderWebsocketImplementation{AcceptOptions: websocket.AcceptOptions{InsecureSkipVerify: true}},
		InitTimeout:           keepAlive,
		KeepAlivePingInterval: keepAlive,
		PingPongInterval:      keepAlive,
		PayloadReadLimit:      new(int64(limits.MaxBodyBytes)),
		InitFunc: func(ctx context.Context, payload gqltransport.InitPayload) (context.Context, *gqltransport.InitPayload, error) {
			opened(ctx, payload.Authorization())
			// The request's own context ends with the socket, and releases this one.
			ctx, _ = until(ctx, closing)
			return ctx, nil, nil
		},
	}
}
