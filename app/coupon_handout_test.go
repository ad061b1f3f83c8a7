package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
)

func couponActions(shop *apptest.Shop, coupon string) []string {
	return apptest.Texts(shop.Staff().Must(`query($id: ID) { couponLog(couponId: $id) { nodes{action} } }`, vars{"id": coupon}).Get("nodes.#.action|@reverse"))
}

func openCoupons(shop *apptest.Shop) []string {
	return apptest.Texts(shop.Guest().Must(`{ coupons { nodes{id} } }`, nil).Get("nodes.#.id"))
}

func TestAThousandUsersGetAHundredCoupons(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes := []*apptest.Node{shop.Node, shop.AddNode()}
	users := apptest.Together(1000, func(int) *apptest.Client { return shop.User(domain.Customer) })
	coupon := shop.Coupon(vars{"quantity": 100})

	replies := apptest.Together(1000, func(i int) apptest.Reply { return users[i].On(nodes[i%2]).TryClaim(coupon) })

	require.Equal(t, map[string]int{"": 100, "SOLD_OUT": 900}, apptest.Tally(replies))
	require.Empty(t, openCoupons(shop))
}

func TestOneUserFiftyTimesGetsOneCoupon(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes, user := []*apptest.Node{shop.Node, shop.AddNode()}, shop.Customer()

	for _, quantity := range []int{0, 1, 100} {
		coupon := shop.Coupon(vars{"quantity": quantity})
		replies := apptest.Together(50, func(i int) apptest.Reply { return user.On(nodes[i%2]).TryClaim(coupon) })
		require.Equal(t, map[string]int{"": 1, "ALREADY_CLAIMED": 49}, apptest.Tally(replies))
	}
}

func TestOnlyApprovedTermsAreHandedOut(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user, id := shop.Customer(), shop.OK(shop.TryCoupon(vars{"quantity": 5})).Get("coupon.id").String()
	review := func(by *apptest.Client, approve bool, revision int) string {
		return by.Do(`mutation($id: ID!, $approve: Boolean!, $revision: Int) {
			couponReview(id: $id, approve: $approve, revision: $revision) { userErrors{code} } }`, vars{"id": id, "approve": approve, "revision": revision}).Code()
	}
	revise := func() string {
		return shop.Staff().Do(`mutation($id: ID!) { couponUpdate(id: $id,
			input: {title: "More", kind: CASH, amount: "6.00", minSpend: "0", quantity: 5, validDays: 1}) { userErrors{code} } }`, vars{"id": id}).Code()
	}

	require.Equal(t, "NOT_ACTIVE", user.TryClaim(id).Code())
	require.Equal(t, "null", user.Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": id}).Raw)
	require.Equal(t, "FORBIDDEN", review(shop.Staff(), true, 1))
	require.Empty(t, review(shop.Admin(), false, 1))
	require.Empty(t, revise())
	require.Equal(t, "INVALID_STATE", review(shop.Admin(), true, 1), "the admin read the old terms")
	require.Empty(t, review(shop.Admin(), true, 2))
	require.Equal(t, "INVALID_STATE", revise())
	held := user.Claim(id)
	require.JSONEq(t, `[{"amount":{"amount":"6.00"},"claimed":1,"claimedByMe":true}]`,
		user.Must(`{ home { coupons { amount{amount} claimed claimedByMe } } }`, nil).Get("coupons").Raw)

	shop.Staff().Must(`mutation($id: ID!) { couponWithdraw(id: $id) { userErrors{code} } }`, vars{"id": id})
	require.Equal(t, "NOT_ACTIVE", shop.Customer().TryClaim(id).Code())
	require.Empty(t, openCoupons(shop))
	order := user.Place(shop.Variant("30.00", 5), 1, apptest.Using(held))
	shop.OK(user.TryCancel(order))
	shop.Advance(3 * 24 * time.Hour)
	shop.RunJob("expire-coupons")
	shop.RunJob("expire-coupons")
	require.Equal(t, []string{"CREATED", "REJECTED", "REVISED", "APPROVED", "CLAIMED", "WITHDRAWN", "USED", "RETURNED", "EXPIRED"}, couponActions(shop, id))
}

func TestBadCouponTermsNameTheirField(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	for field, terms := range map[string]vars{
		"amount":      {"amount": "0"},
		"minSpend":    {"minSpend": "-1"},
		"percentOff":  {"kind": "DISCOUNT", "amount": nil, "percentOff": "100.01"},
		"maxDiscount": {"maxDiscount": "3.00"},
		"quantity":    {"quantity": -1},
		"validDays":   {"validDays": 0},
		"usableOn":    {"kind": "BONUS", "usableOn": "ORDERS"},
		"pointsPrice": {"kind": "BONUS", "pointsPrice": 3},
		"claimUntil":  {"claimFrom": "2030-01-02T00:00:00Z", "claimUntil": "2030-01-01T00:00:00Z"},
	} {
		require.Equal(t, `[["INVALID",["`+field+`"]]]`, shop.TryCoupon(terms).Value().Get("userErrors.#.[code,field]").Raw)
	}
}

func TestACouponIsClaimedInItsWindowAndLastsToTheEndOfItsLastDay(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.SetTime(time.Date(2030, 3, 1, 15, 0, 0, 0, time.UTC))
	user, late, tea := shop.Customer(), shop.Customer(), shop.Variant("100.00", 5)
	coupon := shop.Coupon(vars{"validDays": 2, "quantity": 9, "claimFrom": "2030-03-02T00:00:00+08:00", "claimUntil": "2030-03-03T00:00:00+08:00"})
	require.Equal(t, "NOT_ACTIVE", user.TryClaim(coupon).Code())
	require.Empty(t, openCoupons(shop))

	shop.Advance(time.Hour)
	require.Equal(t, []string{coupon}, openCoupons(shop))
	held := shop.OK(user.TryClaim(coupon)).Get("userCoupon")
	require.Equal(t, "2030-03-04T15:59:59.999999Z", held.Get("expiresAt").String())

	shop.SetTime(time.Date(2030, 3, 4, 15, 55, 0, 0, time.UTC))
	require.Equal(t, "NOT_ACTIVE", late.TryClaim(coupon).Code())
	require.Equal(t, "UNUSED", user.CouponStatus(held.Get("id").String()))

	shop.Advance(5 * time.Minute)
	require.Equal(t, "COUPON_NOT_APPLICABLE", user.TryOrder(apptest.Lines(apptest.Line(tea, 1)), apptest.Using(held.Get("id").String())).Code())
	require.JSONEq(t, `{"a":{"nodes":[]},"b":{"nodes":[{"status":"EXPIRED"}]}}`,
		user.Do(`{ a: myCoupons(status: UNUSED) { nodes{status} } b: myCoupons(status: EXPIRED) { nodes{status} } }`, nil).Get("data").Raw)
}

func TestAGrantGoesToAllOrNone(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	users, coupon := shop.Customers(3), shop.Coupon(vars{"kind": "BONUS", "quantity": 2})
	grant := func(ids ...string) apptest.Reply {
		return shop.Staff().Do(`mutation($id: ID!, $users: [ID!]!) { couponGrant(id: $id, userIds: $users) { userCoupons{id} userErrors{code} } }`,
			vars{"id": coupon, "users": ids})
	}

	require.Equal(t, "NOT_ACTIVE", users[0].TryClaim(coupon).Code(), "only CASH is claimed")
	require.Equal(t, "SOLD_OUT", grant(users[0].ID, users[1].ID, users[2].ID).Code())
	require.Len(t, shop.OK(grant(users[0].ID)).Get("userCoupons").Array(), 1)
	require.Len(t, shop.OK(grant(users[0].ID, users[1].ID, users[1].ID)).Get("userCoupons").Array(), 1)
	require.Equal(t, []string{"CREATED", "APPROVED", "GRANTED", "GRANTED"}, couponActions(shop, coupon))
}

func TestPointsBuyACoupon(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user, coupon := shop.Customer(), shop.Coupon(vars{"pointsPrice": 2, "quantity": 1})
	buy := func() apptest.Reply {
		return user.Do(`mutation($id: ID!) { couponBuy(id: $id) { userErrors{code} } }`, vars{"id": coupon})
	}
	shop.OK(user.TryCheckIn())
	require.Equal(t, "NOT_ACTIVE", user.TryClaim(coupon).Code())
	require.Equal(t, "INSUFFICIENT_BALANCE", buy().Code())
	require.Empty(t, openCoupons(shop))

	shop.Advance(24 * time.Hour)
	shop.OK(user.TryCheckIn())
	require.Equal(t, map[string]int{"": 1, "ALREADY_CLAIMED": 9}, apptest.Tally(apptest.Together(10, func(int) apptest.Reply { return buy() })))
	require.Zero(t, user.Points())
}
