package app_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestTheAuditFindsMoneyThatWentAstray(t *testing.T) {
	s := startSale(t)
	s.buyer.TopUp("100.00")
	s.OK(s.buyer.TryPay(s.order, "WALLET"))
	s.OK(s.TryShip(s.order))
	s.refund(vars{"amount": "10.00"})
	s.buyer.Attempt(s.buyer.Place(s.tea, 1))

	for _, c := range []struct{ statement, wrong, right, found string }{
		{"UPDATE ledger_accounts SET balance = balance %s 1", "+", "-", "its account is off by 1"},
		{"UPDATE ledger_entries SET balance = balance %s 1 WHERE position = 2", "+", "-", "entry 2 does not follow"},
		{"UPDATE payments SET credit = credit %s 1 WHERE order_id IS NULL", "-", "+", "its entries differ by 1 fen"},
		{"UPDATE payments SET surplus = '%s' WHERE method = 'WALLET'", "LATE", "", "but was paid 0"},
		{"UPDATE payments SET surplus = '%s' WHERE order_id IS NULL", "LATE", "", "have returned 0 and promised 0"},
		{"UPDATE payments SET status = '%s' WHERE method = 'WALLET'", "CLOSED", "SUCCEEDED", "whether its money came"},
		{"UPDATE payments SET next_query_at = %s WHERE status = 'PENDING'", "NULL", "created_at", "nothing follows it up or"},
		{"UPDATE orders SET refunded = refunded %s 1", "+", "-", "its refunds come to 1000"},
		{"UPDATE refunds SET amount = amount %s 1", "+", "-", "have returned 1001"},
		{"UPDATE refunds SET status = '%s'", "PENDING", "SUCCEEDED", "refund R"},
		{"UPDATE shipments SET order_id = order_id %s 1", "-", "+", "whether it has a shipment"},
	} {
		storagetest.Exec(t, s.Database, fmt.Sprintf(c.statement, c.wrong))
		found, err := s.App.Audit(t.Context())
		require.NoError(t, err)
		require.Contains(t, strings.Join(found, "\n"), c.found)
		storagetest.Exec(t, s.Database, fmt.Sprintf(c.statement, c.right))
	}
}

func TestAnOrdersMoneyIsReadInBatches(t *testing.T) {
	s := startSale(t)
	s.buyer.TopUp("500.00")
	statements := func() int {
		s.OK(s.buyer.TryPay(s.order, "WALLET"))
		s.refund(apptest.Lines(apptest.Line(s.tea, 1)))
		s.order = s.buyer.Place(s.tea, 2)
		return len(s.Staff().Statements(func(staff *apptest.Client) {
			staff.Must(`{ allOrders { nodes { refundable{amount} shipment{carrier} customer{walletBalance{amount}}
				payments{order{number}} refunds{payment{number} lines{line{sku}}} } } }`, nil)
		}))
	}

	statements()
	few := statements()
	require.Equal(t, few, statements())
}

func TestTheDemoIsPaidByItsSimulatorsButton(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--demo"))
	buyer := shop.Customer()
	order := buyer.Place(shop.Variant("30.00", 1), 1)
	code := shop.OK(buyer.TryPay(order, "ALIPAY_QR")).Get("payment.qrCode").String()
	page := strings.TrimPrefix(code, shop.URL)
	require.True(t, strings.HasPrefix(page, app.SimulatorPath), code)

	// A new node reads the trade from the simulator's books, as after a restart.
	restarted := buyer.On(shop.AddNode("--public-url=" + shop.URL))
	require.Contains(t, restarted.Send(http.MethodGet, page, "", nil).Body, ">Pay<")
	restarted.Send(http.MethodPost, page+"/pay", "", nil)

	require.Equal(t, "PAID", restarted.Order(order).Get("status").String())
	require.Subset(t, apptest.Texts(shop.Staff().Must(`{ refunds { nodes{status} } }`, nil).Get("nodes.#.status")), []string{"REQUESTED", "SUCCEEDED"})
}
