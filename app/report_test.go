package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestSalesAreSummedByTheShopsOwnDays(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay(), apptest.Flags("--time-zone=America/New_York"))
	// Clocks go forward on the 10th, so that day runs from 05:00 to 04:00 UTC.
	shop.SetTime(time.Date(2030, 3, 10, 4, 30, 0, 0, time.UTC))
	tea, cup, buyer := shop.Variant("30.00", 50), shop.Variant("100.00", 50), shop.Customer()
	buy := func(variant apptest.Variant, quantity int) string {
		order := buyer.Place(variant, quantity)
		buyer.Pay(order)
		return order
	}
	buy(cup, 2)
	shop.Advance(time.Hour)
	refunded := buy(tea, 2)
	buy(tea, 1)
	buyer.Place(cup, 9)
	shop.OK(buyer.TryCancel(buyer.Place(cup, 9)))
	shop.Advance(23 * time.Hour)
	buy(cup, 2)
	shop.OK(shop.TryRefund(refunded, vars{"amount": "12.50"}))

	days := shop.Staff().Must(`{ salesDays(days: 4) { date orders sales{amount} refunded{amount} } }`, nil)
	require.JSONEq(t, `[["2030-03-08",0,"0.00","0.00"], ["2030-03-09",1,"200.00","0.00"], ["2030-03-10",2,"90.00","12.50"], ["2030-03-11",1,"200.00","0.00"]]`,
		days.Get("#.[date,orders,sales.amount,refunded.amount]").Raw)
	require.Len(t, shop.Staff().Must(`{ salesDays(days: 366) { date } }`, nil).Array(), 366)

	best := func(days, first int) string {
		return shop.Staff().Must(`query($days: Int!, $first: Int!) { bestSellers(days: $days, first: $first) { item{price{amount}} units sales{amount} } }`,
			vars{"days": days, "first": first}).Get("#.[item.price.amount,units,sales.amount]").Raw
	}
	require.JSONEq(t, `[["100.00",4,"400.00"], ["30.00",3,"90.00"]]`, best(3, 10))
	require.JSONEq(t, `[["30.00",3,"90.00"]]`, best(2, 1))
}

func TestLowStockCountsOnlyWhatCanStillBeSold(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	few, held := shop.Variant("1.00", 4), shop.Variant("2.00", 12)
	shop.Variant("3.00", 6)
	hidden, untracked := shop.Variant("4.00", 1), shop.Variant("5.00", 1)
	shop.Staff().Must(`mutation($id: ID!) { variantUpdate(id: $id, input: {onSale: false}) { userErrors{code} } }`, vars{"id": hidden.ID})
	shop.Staff().Must(`mutation($id: ID!) { stockSet(variantId: $id, reason: "endless") { userErrors{code} } }`, vars{"id": untracked.ID})
	shop.Customer().Place(held, 10)

	require.Equal(t, []string{held.ID, few.ID}, apptest.Texts(shop.Staff().Must(`{ lowStock(atMost: 5) { id } }`, nil).Get("#.id")))
	require.JSONEq(t, `{"data": {"lowStock": [], "bestSellers": []}}`, shop.Staff().Do(`{ lowStock(atMost: 1) { id } bestSellers { units } }`, nil).Raw)
}

func TestReportsRefuseCustomersAndSillyRanges(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	for _, query := range []string{
		`{ salesDays(days: 0) { date } }`, `{ salesDays(days: 367) { date } }`, `{ bestSellers(days: -1) { units } }`,
		`{ bestSellers(first: 101) { units } }`, `{ lowStock(first: -1) { id } }`, `{ lowStock(atMost: -1) { id } }`,
	} {
		require.Equal(t, "BAD_USER_INPUT", shop.Staff().Do(query, nil).Code(), query)
	}
	for _, query := range []string{`{ salesDays { date } }`, `{ bestSellers { units } }`, `{ lowStock { id } }`} {
		require.Equal(t, "FORBIDDEN", shop.Customer().Do(query, nil).Code(), query)
	}
}

func TestTheDemoHasAMonthOfSalesAndBalancedBooks(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--demo"))
	shop.Drain()

	days := shop.Staff().Must(`{ salesDays(days: 29) { orders refunded{amount} } }`, nil)
	require.NotContains(t, apptest.Texts(days.Get("#.orders")), "0")
	require.True(t, days.Get(`#(refunded.amount!="0.00")`).Exists())
	placed := apptest.Texts(shop.Staff().Must(`{ allOrders(first: 100) { nodes{createdAt} } }`, nil).Get("nodes.#.createdAt"))
	require.IsDecreasing(t, placed[4:], "the history lists by time, after the four orders of today")
	require.Empty(t, shop.Audit())
}

func TestJobRunsAreListedByJob(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.FinishJob("send-refunds")
	shop.FinishJob("close-expired-orders")
	runs := shop.Admin().Must(`{ jobRuns(job: "send-refunds") { nodes{jobName} } }`, nil)
	require.Equal(t, []string{"send-refunds"}, apptest.Texts(runs.Get("nodes.#.jobName")))
}
