package app_test

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestStoppingNodeAnswersAProxysOpenConnections(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--trusted-proxy=127.0.0.1/32"))
	dial := func() (net.Conn, error) {
		return new(net.Dialer).DialContext(t.Context(), "tcp", shop.App.Config.Addr)
	}
	post := func(conn net.Conn) (toldToClose bool) {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, shop.URL+"/graphql", strings.NewReader(`{"query": "{ items { totalCount } }"}`))
		require.NoError(t, err)
		request.Header.Set("Content-Type", "application/json")
		require.NoError(t, request.Write(conn))
		response, err := http.ReadResponse(bufio.NewReader(conn), request)
		require.NoError(t, err)
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.JSONEq(t, `{"data": {"items": {"totalCount": 0}}}`, string(body))
		return response.Close
	}
	var connections [3]net.Conn
	for i := range connections {
		conn, err := dial()
		require.NoError(t, err)
		defer func() { _ = conn.Close() }()
		connections[i] = conn
	}
	unused, used, forgotten := connections[0], connections[1], connections[2]
	require.False(t, post(used))
	require.False(t, post(forgotten))

	go shop.Stop()
	shop.Eventually(func() bool { return post(used) })
	require.True(t, post(unused))

	_, err := forgotten.Read(make([]byte, 1))
	require.ErrorIs(t, err, io.EOF, "an idle connection does not keep the node for ever")
}
