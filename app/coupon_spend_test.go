package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

var tenPercentOff = vars{"kind": "DISCOUNT", "amount": nil, "percentOff": "10"}

func onlyCouponOf(user *apptest.Client) string {
	held := apptest.Texts(user.Must(`{ myCoupons { nodes{id} } }`, nil).Get("nodes.#.id"))
	require.Len(user.Shop.T, held, 1)
	return held[0]
}

func registerReferredBy(referrer *apptest.Client) *apptest.Client {
	shop := referrer.Shop
	code := referrer.Must(`{ me { referralCode } }`, nil).Get("referralCode").String()
	newcomer := shop.Bearer(shop.OK(tryRegister(shop.Guest(), vars{"username": shop.Unique("newcomer"), "referralCode": code})).Get("token").String())
	newcomer.Address = shop.OK(tryAddress(newcomer, "Newcomer")).Get("address.id").String()
	shop.Drain()
	return newcomer
}

func TestEachKindOfCouponEndToEnd(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	other, tea, claimer, referrer := shop.AddNode(), shop.Variant("100.00", 50), shop.Customer(), shop.Customer()
	shop.Drain()
	cash := shop.Coupon()
	shop.Coupon(tenPercentOff)
	shop.Coupon(vars{"kind": "BONUS", "amount": "10.00"})
	claimer.Claim(cash)
	newcomer := registerReferredBy(referrer)
	require.Len(t, referrer.Must(`{ myReferrals { nodes{username} } }`, nil).Get("nodes").Array(), 1)

	for _, row := range []struct {
		user               *apptest.Client
		order, pays, gains string
	}{{claimer, "95.00", "95.00", "100.00"}, {newcomer, "90.00", "90.00", "100.00"}, {referrer, "COUPON_NOT_APPLICABLE", "100.00", "110.00"}} {
		user := row.user.On(other)
		held := onlyCouponOf(user)
		reply := user.TryOrder(apptest.Lines(apptest.Line(tea, 1)), apptest.Using(held))
		require.Equal(t, row.order, reply.Code()+reply.Value().Get("order.total.amount").String())
		if reply.Code() == "" {
			require.Equal(t, "COUPON_NOT_APPLICABLE", user.TryTopUp("100.00", apptest.Using(held)).Code())
			shop.OK(user.TryCancel(reply.Value().Get("order.id").String()))
		}

		require.Equal(t, "COUPON_NOT_APPLICABLE", user.TryTopUp("99.99", apptest.Using(held)).Code())
		payment := shop.OK(row.user.TryTopUp("100.00", apptest.Using(held))).Get("payment")
		require.Equal(t, row.pays, payment.Get("amount.amount").String())
		shop.Settle(payment.Get("number").String())
		require.Equal(t, row.gains, user.Wallet())
		require.Equal(t, "USED", user.CouponStatus(held))
	}
}

func TestOneCouponInConcurrentOrdersIsSpentOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	nodes, tea, buyer := []*apptest.Node{shop.Node, shop.AddNode()}, shop.Variant("100.00", 50), shop.Customer()
	using := apptest.Using(buyer.Claim(shop.Coupon()))

	replies := apptest.Together(12, func(i int) apptest.Reply {
		if i%3 == 2 {
			return buyer.On(nodes[i%2]).TryTopUp("100.00", using)
		}
		return buyer.On(nodes[i%2]).TryOrder(apptest.Lines(apptest.Line(tea, 1)), using)
	})

	require.Equal(t, map[string]int{"": 1, "COUPON_NOT_APPLICABLE": 11}, apptest.Tally(replies))
}

func TestACouponStaysWithARefusedOrderAndComesBackFromAnUnpaidOne(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	tea, buyer := shop.Variant("100.00", 2), shop.Customer()
	held := buyer.Claim(shop.Coupon())

	require.Equal(t, "OUT_OF_STOCK", buyer.TryOrder(apptest.Lines(apptest.Line(tea, 3)), apptest.Using(held)).Code())
	require.Equal(t, "NOT_FOUND", shop.Customer().TryOrder(apptest.Lines(apptest.Line(tea, 1)), apptest.Using(held)).Code())
	first := buyer.Place(tea, 1, apptest.Using(held))
	shop.Advance(31 * time.Minute)
	shop.RunJob("close-expired-orders")

	shop.OK(buyer.TryTopUp("100.00", apptest.Using(held)))
	shop.OK(buyer.TryCancel(first))
	require.Equal(t, "USED", buyer.CouponStatus(held), "the first order has nothing more to give back")
	shop.Advance(31 * time.Minute)
	shop.RunJob("close-expired-top-ups")
	require.Equal(t, "UNUSED", buyer.CouponStatus(held))
}

func TestWhatACouponTakesOff(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	shop.Staff().Must(`mutation { shopUpdate(input: {shippingFee: "8.00"}) { userErrors{code} } }`, nil)
	teas := shop.Category("Tea", "")
	green := shop.Variant("50.00", 99, vars{"categoryId": shop.Category("Green", teas)})
	cup, pot, spoon := shop.Variant("50.00", 99), shop.Variant("50.00", 99), shop.Variant("1.05", 99)
	line, buyer := apptest.Line, shop.Customer()
	shop.Drain()
	granted := func(terms ...vars) vars {
		return apptest.Using(shop.Staff().Must(`mutation($id: ID!, $user: ID!) { couponGrant(id: $id, userIds: [$user]) { userCoupons{id} } }`,
			vars{"id": shop.Coupon(terms...), "user": buyer.ID}).Get("userCoupons.0.id").String())
	}

	for name, example := range map[string]struct {
		coupon, lines vars
		want          string
	}{
		"split by largest remainder": {granted(vars{"amount": "10.00"}), apptest.Lines(line(green, 1), line(cup, 1), line(pot, 1)), `["148.00",["3.34","3.33","3.33"]]`},
		"rounded half up":            {granted(tenPercentOff, vars{"minSpend": "0"}), apptest.Lines(line(spoon, 1)), `["8.94",["0.11"]]`},
		"capped at 100 by default":   {granted(tenPercentOff), apptest.Lines(line(cup, 30)), `["1408.00",["100.00"]]`},
		"never more than the goods":  {granted(vars{"minSpend": "0"}), apptest.Lines(line(spoon, 1)), `["8.00",["1.05"]]`},
		"only off its category":      {granted(vars{"categoryId": teas}), apptest.Lines(line(cup, 1), line(green, 2)), `["153.00",["0.00","5.00"]]`},
		"other goods are no spend":   {granted(vars{"categoryId": teas}), apptest.Lines(line(cup, 3), line(green, 1)), "COUPON_NOT_APPLICABLE"},
		"shipping is no spend":       {granted(vars{"minSpend": "55.00"}), apptest.Lines(line(cup, 1)), "COUPON_NOT_APPLICABLE"},
		"for top-ups only":           {granted(vars{"usableOn": "TOP_UPS"}), apptest.Lines(line(cup, 2)), "COUPON_NOT_APPLICABLE"},
	} {
		const priced = "[total.amount,lines.#.discount.amount]"
		quote := buyer.Must(`query($lines: [LineInput!], $coupon: ID) { quote(lines: $lines, userCouponId: $coupon) {
			total{amount} lines{discount{amount}} couponError{code} } }`, vars{"lines": example.lines["lines"], "coupon": example.coupon["userCouponId"]})
		reply := buyer.TryOrder(example.lines, example.coupon)
		require.Equal(t, reply.Code(), quote.Get("couponError.code").String(), name)
		if reply.Code() != "" {
			require.Equal(t, example.want, reply.Code(), name)
			continue
		}
		require.Equal(t, example.want, reply.Value().Get("order."+priced).Raw, name)
		require.Equal(t, example.want, quote.Get(priced).Raw, name)
	}
	require.Equal(t, "COUPON_NOT_APPLICABLE", buyer.TryTopUp("5.00", granted(vars{"minSpend": "0"})).Code(), "a free top-up")
	require.Equal(t, "COUPON_NOT_APPLICABLE", buyer.TryTopUp("100.00", granted(vars{"usableOn": "ORDERS"})).Code())
}

func TestAQuoteRanksTheBuyersCoupons(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	buyer := shop.Customer()
	shop.OK(addLine(buyer, shop.Variant("120.00", 5), 1))
	buyer.Claim(shop.Coupon(vars{"title": "small"}))
	buyer.Claim(shop.Coupon(vars{"title": "out of reach", "amount": "50.00", "minSpend": "200.00"}))
	best := buyer.Claim(shop.Coupon(vars{"title": "large, expiring", "amount": "8.00", "validDays": 1}))
	buyer.Claim(shop.Coupon(vars{"title": "large", "amount": "8.00"}))

	quote := buyer.Must(`{ quote { bestCoupon{userCoupon{id}} coupons{userCoupon{coupon{title}} applicable discount{amount} reason} } }`, nil)

	require.Equal(t, best, quote.Get("bestCoupon.userCoupon.id").String())
	require.JSONEq(t, `[["large, expiring",true,"8.00",null],["large",true,"8.00",null],["small",true,"5.00",null],
		["out of reach",false,"0.00","This coupon needs a spend of 200.00, and this is 80.00 short."]]`,
		quote.Get("coupons.#.[userCoupon.coupon.title,applicable,discount.amount,reason]").Raw)
}

func TestRegistrationRewardsOutliveTheirNode(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Coupon(tenPercentOff)
	shop.Stop()

	// A node that never serves commits the account, and delivers nothing.
	shop.Node = &apptest.Node{App: shop.Open()}
	newcomer := shop.Customer()
	shop.Node = shop.AddNode()
	shop.Drain()

	require.Equal(t, "UNUSED", newcomer.On(shop.Node).CouponStatus(onlyCouponOf(newcomer.On(shop.Node))))
}
