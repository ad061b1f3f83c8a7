package app_test

import (
	"bufio"
	"context"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/model"
)

const updatesEnded = "the stream ended"

// orderStream returns the next event: a status and its payments, an error code, "null", or updatesEnded.
type orderStream func() string

func orderUpdatedQuery(id string) string {
	return `subscription { orderUpdated(id: "` + id + `") { status payments{status} } }`
}

func describeUpdate(payload gjson.Result) string {
	if code := payload.Get("errors.0.extensions.code"); code.Exists() {
		return code.String()
	}
	o := payload.Get("data.orderUpdated")
	if !o.IsObject() {
		return o.Raw
	}
	return strings.Join(apptest.Texts(o.Get("[status,payments.#.status]|@flatten")), " ")
}

func patientContext(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), apptest.Patience)
	t.Cleanup(cancel)
	return ctx
}

func updatesOverSSE(c *apptest.Client, id string) orderStream {
	t := c.Shop.T
	request, err := http.NewRequestWithContext(patientContext(t), http.MethodGet, c.Node.URL+"/graphql?query="+url.QueryEscape(orderUpdatedQuery(id)), nil)
	require.NoError(t, err)
	request.Header = c.With("Accept", "text/event-stream").Header
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func() string {
		for lines.Scan() {
			if lines.Text() == "event: complete" {
				return updatesEnded
			}
			if payload, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return describeUpdate(gjson.Parse(payload))
			}
		}
		return "the connection broke"
	}
}

func updatesOverWebSocket(c *apptest.Client, id string) orderStream {
	t, ctx := c.Shop.T, patientContext(c.Shop.T)
	socket, _, err := websocket.Dial(ctx, c.Node.URL+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}}) //nolint:bodyclose // Dial does.
	require.NoError(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "connection_init", "payload": vars{"Authorization": c.Header.Get("Authorization")}}))
	require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "subscribe", "id": "1", "payload": vars{"query": orderUpdatedQuery(id)}}))
	return func() string {
		for {
			_, text, err := socket.Read(ctx)
			require.NoError(t, err)
			switch message := gjson.ParseBytes(text); message.Get("type").String() {
			case "next":
				return describeUpdate(message.Get("payload"))
			case "error":
				return message.Get("payload.0.extensions.code").String()
			case "complete":
				return updatesEnded
			case "ping":
				require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "pong"}))
			}
		}
	}
}

func TestOrderUpdatesFollowAnOrderUntilSignOut(t *testing.T) {
	for name, subscribe := range map[string]func(*apptest.Client, string) orderStream{"SSE": updatesOverSSE, "WebSocket": updatesOverWebSocket} {
		t.Run(name, func(t *testing.T) {
			s := startSale(t)
			watcher := s.buyer
			if s.Redis.URL != "" {
				watcher = s.buyer.On(s.AddNode())
			}
			next := subscribe(watcher, s.order)
			require.Equal(t, "PENDING_PAYMENT", next())

			s.buyer.Pay(s.order)
			require.Equal(t, "PAID SUCCEEDED", next())

			missing := subscribe(s.Customer(), s.order)
			require.Equal(t, []string{"null", updatesEnded}, []string{missing(), missing()})
			require.Equal(t, "UNAUTHENTICATED", subscribe(s.Guest(), s.order)())

			s.buyer.Must(`mutation { signOut { userErrors{code} } }`, nil)
			s.OK(s.TryShip(s.order))
			require.Equal(t, updatesEnded, next())
		})
	}
}

func TestAChangedOrderIsSignalledOnAnotherNode(t *testing.T) {
	s := startSale(t)
	listening := s.Node
	if s.Redis.URL != "" {
		listening = s.AddNode()
	}
	_, id := model.ParseID(s.order)
	s.buyer.TopUp("60.00")
	s.OK(s.buyer.TryPay(s.order, "WALLET"))
	changed, stop := listening.App.API.Core.Orders.Signals.Listen(id)
	defer stop()

	// A stream would also get there by rereading, so this listens for the signal itself.
	s.Eventually(func() bool {
		s.refund(vars{"amount": "0.01"})
		return len(changed) == 1
	})
}

func TestOneAccountWatchesOnlySoManyOrders(t *testing.T) {
	s := startSale(t)
	_, id := model.ParseID(s.order)
	ctx, leave := context.WithCancel(t.Context())
	for range order.MaxWatches {
		_, err := s.App.API.Treasury.Watcher.Watch(ctx, s.buyer.Actor, func(context.Context) (domain.Actor, error) { return s.buyer.Actor, nil }, id)
		require.NoError(t, err)
	}

	require.Equal(t, "RATE_LIMITED", updatesOverSSE(s.buyer, s.order)())

	leave()
	s.Eventually(func() bool { return updatesOverSSE(s.buyer, s.order)() == "PENDING_PAYMENT" })
}
