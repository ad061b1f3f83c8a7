package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestAHundredBuyersGetTheLastTenUnits(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes := []*apptest.Node{shop.Node, shop.AddNode()}
	tea, buyers := shop.Variant("30.00", 10), shop.Customers(100)

	replies := apptest.Together(100, func(i int) apptest.Reply {
		return buyers[i].On(nodes[i%2]).TryOrder(apptest.Lines(apptest.Line(tea, 1)))
	})

	require.Equal(t, map[string]int{"": 10, "OUT_OF_STOCK": 90}, apptest.Tally(replies))
	require.Zero(t, shop.Available(tea))
	require.EqualValues(t, 10, shop.Staff().Must(`{ allOrders { totalCount } }`, nil).Get("totalCount").Int())
}

func TestOrdersOfTheSameItemsInOppositeOrderAllSucceed(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, cup, buyers := shop.Variant("30.00", 100), shop.Variant("5.00", 100), shop.Customers(20)
	orders := []vars{
		apptest.Lines(apptest.Line(tea, 1), apptest.Line(cup, 2)),
		apptest.Lines(apptest.Line(cup, 2), apptest.Line(tea, 1)),
	}

	replies := apptest.Together(20, func(i int) apptest.Reply { return buyers[i].TryOrder(orders[i%2]) })

	require.Equal(t, map[string]int{"": 20}, apptest.Tally(replies))
	require.Equal(t, []int{80, 60}, []int{shop.Available(tea), shop.Available(cup)})
}

func TestOneKeyTwentyTimesMakesOneOrder(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("30.00", 100), shop.Customer()
	shop.OK(addLine(buyer, tea, 2))
	key := vars{"idempotencyKey": "once"}

	replies := apptest.Together(20, func(int) apptest.Reply { return buyer.TryOrder(key) })

	for _, reply := range replies {
		require.Equal(t, shop.OK(replies[0]).Get("order.id").String(), shop.OK(reply).Get("order.id").String())
	}
	require.Equal(t, 98, shop.Available(tea))
	require.Equal(t, "IDEMPOTENCY_CONFLICT", buyer.TryOrder(key, apptest.Lines(apptest.Line(tea, 1))).Code())
	require.NotEqual(t, replies[0].Value().Get("order.id").String(), shop.Customer().Place(tea, 1, key), "a key belongs to its caller")
}

func TestTwoKeysOnOneCartMakeOneOrder(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("30.00", 100), shop.Customer()
	shop.OK(addLine(buyer, tea, 1))

	replies := apptest.Together(2, func(int) apptest.Reply { return buyer.TryOrder() })

	require.Equal(t, map[string]int{"": 1, "CART_EMPTY": 1}, apptest.Tally(replies))
	require.Equal(t, 99, shop.Available(tea))
}

func TestARefusedOrderChangesNothingAndKeepsItsKey(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, cup, buyer := shop.Variant("30.00", 5), shop.Variant("5.00", 1), shop.Customer()
	shop.OK(addLine(buyer, tea, 2))
	shop.OK(addLine(buyer, cup, 1))
	rival := shop.Customer()
	taken := rival.Place(cup, 1)
	key := vars{"idempotencyKey": "again"}

	require.Equal(t, "OUT_OF_STOCK", buyer.TryOrder(key).Code())
	shop.OK(rival.TryCancel(taken))
	require.Equal(t, "PRICE_CHANGED", buyer.TryOrder(key, vars{"expectedTotal": "64.00"}).Code())

	require.Equal(t, 5, shop.Available(tea))
	require.Equal(t, "65.00", shop.OK(buyer.TryOrder(key, vars{"expectedTotal": "65.00"})).Get("order.total.amount").String())
	require.Empty(t, cartOf(buyer).Get("lines").Array())
}

func TestAnOrderIsASnapshot(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("30.00", 5, vars{"title": "龙井 🍵"}), shop.Customer()
	id := buyer.Place(tea, 2)

	shop.OK(updateVariant(shop, tea, vars{"price": "99.00", "sku": "OTHER"}))
	shop.OK(updateItem(shop, tea, vars{"title": "Renamed"}))
	buyer.Must(`mutation($id: ID!) { addressDelete(id: $id) { userErrors{code} } }`, vars{"id": buyer.Address})

	require.JSONEq(t, `{"address":{"city":"杭州市","district":null},"total":{"amount":"60.00","currency":"CNY"},
		"lines":[{"sku":"`+tea.SKU+`","title":"龙井 🍵","unitPrice":{"amount":"30.00"},"variant":{"sku":"OTHER"}}]}`,
		buyer.Must(`query($id: ID!) { order(id: $id) {
			address{city district} total{amount currency} lines{sku title unitPrice{amount} variant{sku}} } }`, vars{"id": id}).Raw)
}

func TestAQuoteIsWhatTheOrderCosts(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Staff().Must(`mutation { shopUpdate(input: {shippingFee: "8.00", freeShippingFrom: "99.00"}) { userErrors{code} } }`, nil)
	tea, buyer := shop.Variant("33.00", 50), shop.Customer()

	for quantity, total := range map[int]string{2: "74.00", 3: "99.00"} {
		quote := shop.Guest().Must(`query($lines: [LineInput!]) { quote(lines: $lines) { total{amount} } }`, apptest.Lines(apptest.Line(tea, quantity)))
		require.Equal(t, total, quote.Get("total.amount").String())
		require.Equal(t, total, buyer.Order(buyer.Place(tea, quantity)).Get("total.amount").String())
	}
}

func TestCancellingWhileTheTimeoutFiresReturnsStockOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("30.00", 50), shop.Customer()
	orders := apptest.Together(20, func(int) string { return buyer.Place(tea, 2) })
	shop.Advance(31 * time.Minute)

	apptest.Together(23, func(i int) bool {
		if i < 3 {
			shop.RunJob("close-expired-orders")
			return true
		}
		return buyer.TryCancel(orders[i-3]).Code() == ""
	})

	require.Equal(t, 50, shop.Available(tea))
	for _, id := range orders {
		require.Equal(t, []string{"PLACED", "CLOSED"}, apptest.Texts(buyer.Order(id).Get("timeline.#.kind")))
	}
}

func TestAnOrderClosesOnlyAtItsDeadline(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()
	id := buyer.Place(tea, 2)

	shop.Advance(25 * time.Minute)
	shop.RunJob("close-expired-orders")
	require.Equal(t, 3, shop.Available(tea))

	shop.Advance(5 * time.Minute)
	shop.RunJob("close-expired-orders")
	require.Equal(t, `["CLOSED","TIMEOUT",null]`, buyer.Order(id).Get("[status,closeReason,payBy]").Raw)
	require.Equal(t, 5, shop.Available(tea))
}

func TestAnOrderThatExpiredDuringDowntimeClosesByItself(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithJobs(), apptest.Flags("--order-timeout=10s"))
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()
	id := buyer.Place(tea, 2)

	shop.Stop()
	shop.Advance(time.Hour)
	buyer = buyer.On(shop.AddNode())

	shop.Eventually(func() bool { return buyer.Order(id).Get("status").String() == "CLOSED" })
	require.EqualValues(t, 5, buyer.Must(`query($sku: String!) { variant(sku: $sku) { available } }`, vars{"sku": tea.SKU}).Get("available").Int())
}

func TestStaffSearchOrders(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.SetTime(time.Date(2030, 3, 1, 15, 50, 0, 0, time.UTC)) // 23:50 in Shanghai
	tea, first, second := shop.Variant("30.00", 50), shop.Customer(), shop.Customer()
	early := first.Place(tea, 1)
	shop.Advance(20 * time.Minute)
	late := second.Place(tea, 1)
	require.Equal(t, "STAFF", shop.OK(shop.Staff().TryCancel(late)).Get("order.closeReason").String())

	for _, search := range []struct {
		filter vars
		want   []string
	}{
		{vars{}, []string{late, early}},
		{vars{"number": first.Order(early).Get("number").String()}, []string{early}},
		{vars{"number": "' OR 1=1"}, []string{}},
		{vars{"customerId": second.ID}, []string{late}},
		{vars{"status": "PENDING_PAYMENT"}, []string{early}},
		{vars{"to": "2030-03-01"}, []string{early}},
		{vars{"from": "2030-03-02", "to": "2030-03-02"}, []string{late}},
	} {
		found := shop.Staff().Must(`query($filter: OrderFilter) { allOrders(filter: $filter) { nodes{id} } }`, vars{"filter": search.filter})
		require.Equal(t, search.want, apptest.Texts(found.Get("nodes.#.id")), search.filter)
	}
	require.Empty(t, shop.Staff().Must(`{ orders { nodes{id} } }`, nil).Get("nodes").Array())
}
