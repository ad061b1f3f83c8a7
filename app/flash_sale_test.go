package app_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain/admission"
	"github.com/pailou-shop/pailou/domain/flashsale"
	"github.com/pailou-shop/pailou/graph/model"
)

func remainingIn(shop *apptest.Shop, sale string) int {
	return int(shop.Staff().Must(`query($id: ID!) { flashSale(id: $id) { remaining } }`, vars{"id": sale}).Get("remaining").Int())
}

func TestAThousandBuyersGetFiftyUnits(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes, buyers := []*apptest.Node{shop.Node, shop.AddNode()}, shop.Customers(1000)

	for _, emptyAfter := range []int64{-1, 10} {
		tea := shop.Variant("30.00", 500)
		sale := shop.FlashSale(tea, 50)
		var won atomic.Int64
		replies := apptest.Together(1000, func(i int) apptest.Reply {
			reply := buyers[i].On(nodes[i%2]).TryGrab(sale)
			if reply.Code() == "" && won.Add(1) == emptyAfter {
				shop.Redis.Empty(t)
			}
			return reply
		})

		require.Equal(t, map[string]int{"": 50, "SOLD_OUT": 950}, apptest.Tally(replies))
		require.Equal(t, []int{0, 450}, []int{remainingIn(shop, sale), shop.Available(tea)})
	}
}

func TestASoldOutSaleRunsNoSQLButRemembersItsWinners(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	sale, winner, loser := shop.FlashSale(shop.Variant("30.00", 5), 1), shop.Customer(), shop.Customer()
	coupon, key := shop.Coupon(vars{"quantity": 1}), vars{"idempotencyKey": "grab"}
	order := shop.OK(winner.TryGrab(sale, key)).Get("order")
	require.Equal(t, "1.00", order.Get("total.amount").String())
	winner.Claim(coupon)

	for range 2 {
		refusals := func(loser *apptest.Client) {
			require.Equal(t, "SOLD_OUT", loser.TryGrab(sale).Code())
			require.Equal(t, "SOLD_OUT", loser.TryClaim(coupon).Code())
		}
		refusals(loser)
		require.Empty(t, loser.Statements(refusals))
		require.Equal(t, order.Raw, shop.OK(winner.TryGrab(sale, key)).Get("order").Raw)
		require.Equal(t, "IDEMPOTENCY_CONFLICT", winner.TryGrab(sale, key, vars{"quantity": 2}).Code())
		shop.Redis.Empty(t)
	}
}

func TestAnUnpaidFlashOrderReturnsItsUnitsAndAllowance(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	sale, first, second := shop.FlashSale(shop.Variant("30.00", 9), 3, vars{"perUserLimit": 2}), shop.Customer(), shop.Customer()
	two := vars{"quantity": 2, "idempotencyKey": "two"}

	require.Equal(t, "NOT_FOUND", first.TryGrab(sale, two, vars{"addressId": second.Address}).Code())
	shop.OK(first.TryGrab(sale, two))
	require.Equal(t, "LIMIT_REACHED", first.TryGrab(sale).Code())
	require.Equal(t, "SOLD_OUT", second.TryGrab(sale, two).Code())

	shop.Advance(31 * time.Minute)
	shop.RunJob("close-expired-orders")
	require.Equal(t, 3, remainingIn(shop, sale))
	require.Equal(t, "CLOSED", shop.OK(first.TryGrab(sale, two)).Get("order.status").String())
	shop.OK(second.TryGrab(sale, two))
	shop.OK(first.TryGrab(sale))
	require.Zero(t, remainingIn(shop, sale))
}

func TestOneBuyerAtOnceStaysWithinTheLimit(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes, buyer := []*apptest.Node{shop.Node, shop.AddNode()}, shop.Customer()
	sale := shop.FlashSale(shop.Variant("30.00", 99), 50, vars{"perUserLimit": 2})

	replies := apptest.Together(30, func(i int) apptest.Reply { return buyer.On(nodes[i%2]).TryGrab(sale) })

	require.Equal(t, map[string]int{"": 2, "LIMIT_REACHED": 28}, apptest.Tally(replies))
}

func TestAUnitAdmittedByADeadNodeIsSoldAfterAll(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	sale, buyer := shop.FlashSale(shop.Variant("30.00", 5), 1), shop.Customer()
	_, id := model.ParseID(sale)
	require.Panics(t, func() {
		purchase := &flashsale.Purchase{FlashSaleID: id, CustomerID: 1, Quantity: 1}
		_ = shop.App.API.Promotions.Sales.Through(t.Context(), purchase, func() (bool, error) { panic("the node dies") })
	})
	shop.SetTime(shop.Now().Add(-time.Minute / 2))
	require.Equal(t, "SOLD_OUT", buyer.TryGrab(sale).Code())

	shop.Advance(time.Minute/2 + admission.Patience)

	shop.OK(buyer.TryGrab(sale))
}

func TestAFlashSaleKeepsToItsWindowAndItsStock(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyers := shop.Variant("30.00", 1), shop.Customers(2)
	later := shop.FlashSale(tea, 5, vars{"startsAt": shop.Now().Add(time.Hour)})
	current := shop.FlashSale(tea, 5)
	listed := func() []string {
		return apptest.Texts(shop.Guest().Must(`{ home { flashSales{id} } }`, nil).Get("flashSales.#.id"))
	}
	require.Equal(t, []string{current, later}, listed())
	require.Equal(t, "NOT_ACTIVE", buyers[0].TryGrab(later).Code())
	require.Equal(t, "INVALID", buyers[0].TryGrab(current, vars{"quantity": -1}).Code())
	require.Equal(t, "INVALID", shop.TryFlashSale(tea, 5, vars{"endsAt": shop.Now().Add(-time.Second)}).Code())

	shop.OK(buyers[0].TryGrab(current))
	require.Equal(t, "OUT_OF_STOCK", buyers[1].TryGrab(current).Code())
	require.Equal(t, 4, remainingIn(shop, current))

	shop.Staff().Must(`mutation($id: ID!) { flashSaleEnd(id: $id) { userErrors{code} } }`, vars{"id": current})
	require.Equal(t, "NOT_ACTIVE", buyers[1].TryGrab(current).Code())
	require.Equal(t, []string{later}, listed())
	shop.OK(updateItem(shop, tea, vars{"onSale": false}))
	require.Empty(t, listed())
}
