package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestConcurrentWalletPaymentsNeverOverdraw(t *testing.T) {
	s := startSale(t)
	nodes := []*apptest.Node{s.Node, s.AddNode()}
	s.buyer.TopUp("100.00")
	// Different goods, so that only the wallet makes the payments take turns.
	orders := make([]string, 12)
	for i := range orders {
		orders[i] = s.buyer.Place(s.Variant("30.00", 1), 1)
	}

	replies := apptest.Together(12, func(i int) apptest.Reply { return s.buyer.On(nodes[i%2]).TryPay(orders[i], "WALLET") })

	require.Equal(t, map[string]int{"": 3, "INSUFFICIENT_BALANCE": 9}, apptest.Tally(replies))
	require.Equal(t, "10.00", s.buyer.Wallet())
	require.EqualValues(t, 3, s.buyer.Must(`{ orders(status: PAID) { totalCount } }`, nil).Get("totalCount").Int())
}

func TestTheWalletsHistoryExplainsItsBalance(t *testing.T) {
	s := startSale(t)
	s.buyer.TopUp("200.00")

	replies := apptest.Together(5, func(int) apptest.Reply { return s.buyer.TryPay(s.order, "WALLET") })
	require.Equal(t, map[string]int{"": 1, "INVALID_STATE": 4}, apptest.Tally(replies))
	require.Equal(t, []string{"PAID", "12.34"}, s.refund(vars{"amount": "12.34"}))

	const history = `query($after: String) { me { walletHistory(first: 2, after: $after) {
		nodes{kind amount{amount} balance{amount} order{id}} pageInfo{endCursor} } } }`
	const entries = "walletHistory.nodes.#.[kind,amount.amount,balance.amount,order.id]|@flatten"
	first := s.buyer.Must(history, nil)
	require.Equal(t, []string{"REFUND", "12.34", "152.34", s.order, "PURCHASE", "-60.00", "140.00", s.order}, apptest.Texts(first.Get(entries)))
	second := s.buyer.Must(history, vars{"after": first.Get("walletHistory.pageInfo.endCursor").String()})
	require.Equal(t, []string{"TOP_UP", "200.00", "200.00"}, apptest.Texts(second.Get(entries)))
}

func TestATopUpIsMadeOnceAndWithinItsLimits(t *testing.T) {
	s := startSale(t, apptest.Flags("--rate-limit=on"))
	key := vars{"idempotencyKey": "once"}
	for _, amount := range []string{"0", "50000.01", "-5", "1.005", "ten"} {
		require.Equal(t, "INVALID", s.buyer.TryTopUp(amount, key).Code(), amount)
	}
	require.Equal(t, "INVALID", s.buyer.TryTopUp("5.00", vars{"method": "WALLET"}).Code())

	replies := apptest.Together(8, func(int) apptest.Reply { return s.buyer.TryTopUp("50000.00", key) })

	for _, reply := range replies {
		require.Equal(t, s.OK(replies[0]).Raw, s.OK(reply).Raw)
	}
	require.Equal(t, "IDEMPOTENCY_CONFLICT", s.buyer.TryTopUp("1.00", key).Code())
	require.Equal(t, "0.00", s.buyer.Wallet())
	more := apptest.Together(12, func(int) apptest.Reply { return s.buyer.TryTopUp("1.00") })
	require.Equal(t, map[string]int{"": 9, "LIMIT_REACHED": 3}, apptest.Tally(more))
}

func TestAClosedTopUpThatIsPaidGoesBack(t *testing.T) {
	s := startSale(t)
	cancelled := s.OK(s.buyer.TryTopUp("8.00")).Get("payment")
	s.OK(s.buyer.TryTopUp("9.00"))
	s.OK(actOnID(s.buyer, "walletTopUpCancel", cancelled.Get("id").String()))

	s.Settle(cancelled.Get("number").String())
	s.Drain()
	s.after(31*time.Minute, "close-expired-top-ups")

	topUps := s.buyer.Must(`{ me { walletTopUps { nodes{status} } } }`, nil).Get("walletTopUps.nodes.#.status")
	require.Equal(t, []string{"CLOSED", "REFUNDED"}, apptest.Texts(topUps))
	require.Equal(t, "0.00", s.buyer.Wallet())
	require.Zero(t, s.Alipay.Trade(cancelled.Get("number").String()).Held())
}

func TestAFreeOrderIsPaidAtOnce(t *testing.T) {
	s := startSale(t)
	gift := s.Variant("5.00", 1)
	fiveOff := s.buyer.Claim(s.Coupon(vars{"minSpend": "0"}))

	placed := s.OK(s.buyer.TryOrder(apptest.Lines(apptest.Line(gift, 1)), apptest.Using(fiveOff))).Get("order")

	require.Equal(t, "PAID", placed.Get("status").String())
	s.order = placed.Get("id").String()
	require.Empty(t, s.list("payments"))
	require.Equal(t, []string{"REFUNDED", "0.00"}, s.refund(vars{"full": true}))
	require.Equal(t, 1, s.Available(gift))
}
