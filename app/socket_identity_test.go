package app_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/auth"
)

// A socket runs its operations at once, so one can sign out after another has passed @auth.
func TestAnOperationOnASocketKeepsTheCallerThatItBeganWith(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, customer, api := shop.Variant("30.00", 10), shop.Customer(), shop.App.API
	own := customer.Place(tea, 1)
	shop.Customer().Place(tea, 1)
	var socket context.Context
	shop.App.Gate.Admit(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { socket = r.Context() })).
		ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/graphql", nil))
	auth.CallerOf(socket).OnSocket("Bearer " + customer.Token)
	begin := func() (operation context.Context) {
		api.Identify(socket, func(ctx context.Context) graphql.ResponseHandler {
			operation = ctx
			return nil
		})
		return operation
	}

	listing := begin()
	_, err := api.Mutation().SignOut(begin())
	require.NoError(t, err)
	require.False(t, auth.ActorOf(begin()).SignedIn())

	orders, err := api.Query().Orders(listing, new(10), nil, nil)
	require.NoError(t, err)
	require.Len(t, orders.Nodes, 1)
	require.Equal(t, own, orders.Nodes[0].ID())
}

func TestSigningInAndOutOnASocketHoldsForItsLaterOperations(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	customer, ctx := shop.Customer(), patientContext(t)
	socket, _, err := websocket.Dial(ctx, shop.URL+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}}) //nolint:bodyclose // Dial does.
	require.NoError(t, err)
	defer func() { _ = socket.CloseNow() }()
	require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "connection_init"}))
	ask := func(query string) string {
		require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "subscribe", "id": shop.Unique("operation"), "payload": vars{"query": query}}))
		for {
			_, message, err := socket.Read(ctx)
			require.NoError(t, err)
			if payload := gjson.GetBytes(message, "payload"); payload.Exists() {
				require.False(t, payload.Get("errors").Exists(), payload.Raw)
				return payload.Get("data.me.username").String()
			}
		}
	}

	ask(`mutation { signIn(input: {login: "` + customer.Username + `", password: "` + apptest.Password + `", delivery: TOKEN}) { token } }`)
	require.Equal(t, customer.Username, ask(`{ me { username } }`))
	ask(`mutation { signOut { userErrors{code} } }`)
	require.Empty(t, ask(`{ me { username } }`))
}
