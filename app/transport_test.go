package app_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// askOverSocket runs one operation on a new WebSocket, and returns the first message about it.
func askOverSocket(client *apptest.Client, hello vars, query string) gjson.Result {
	t := client.Shop.T
	ctx, cancel := context.WithTimeout(t.Context(), apptest.Patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, client.Node.URL+"/graphql", &websocket.DialOptions{HTTPHeader: client.Header, Subprotocols: []string{"graphql-transport-ws"}})
	require.NoError(t, err)
	defer func() { _ = socket.CloseNow() }()
	require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "connection_init", "payload": hello}))
	require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "subscribe", "id": "1", "payload": vars{"query": query}}))
	for {
		_, message, err := socket.Read(ctx)
		require.NoError(t, err)
		if parsed := gjson.ParseBytes(message); parsed.Get("id").Exists() {
			return parsed
		}
	}
}

func TestASocketTakesATokenAndKeepsToTheLimits(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	hello := vars{"Authorization": "Bearer " + shop.Customer().Token}

	require.Equal(t, "CUSTOMER", askOverSocket(shop.Guest(), hello, `{ me { role } }`).Get("payload.data.me.role").String())
	for _, refused := range []string{`{ items(first: 101) { totalCount } }`, `{ nothing }`} {
		require.Equal(t, `["error","BAD_USER_INPUT"]`, askOverSocket(shop.Guest(), nil, refused).Get("[type,payload.0.extensions.code]").Raw)
	}
}

func TestAQueryCanComeBackAsAnEventStream(t *testing.T) {
	t.Parallel()
	reply := apptest.Start(t).Guest().With("Accept", "text/event-stream").Do(`{ shop { currency } }`, nil)
	require.Equal(t, ":\n\nevent: next\ndata: {\"data\":{\"shop\":{\"currency\":\"CNY\"}}}\n\nevent: complete\ndata:\n\n", reply.Body)
}

func TestABadBodyIsRefusedWithoutAnEcho(t *testing.T) {
	t.Parallel()
	guest := apptest.Start(t).Guest()
	for _, body := range []string{`{"query": secret`, `[{"query":"{secret}"}]`, `{"query":"{__typename}"} secret`, "{\"query\":\"{secret\xff}\"}", `null`, ``} {
		reply := guest.Send(http.MethodPost, "/graphql", "application/json", strings.NewReader(body))
		require.Equal(t, []any{http.StatusBadRequest, "BAD_USER_INPUT"}, []any{reply.Status, reply.Code()}, body)
		require.NotContains(t, reply.Body, "secret")
	}
}

func TestNoDatabaseErrorReachesAClient(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithoutAudit())
	user := shop.Customer()
	storagetest.Exec(t, shop.Database, "DROP TABLE addresses")

	require.JSONEq(t, `{"data":{"addresses":null},"errors":[{"message":"Something went wrong on the server.",
		"path":["addresses"],"locations":[{"line":1,"column":3}],"extensions":{"code":"INTERNAL"}}]}`, user.Do(`{ addresses { id } }`, nil).Body)
}
