package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/model"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func pointsHistory(customer *apptest.Client) string {
	return customer.Must(`{ me { pointsHistory { nodes{kind amount balance} } } }`, nil).Get("pointsHistory.nodes.#.[kind,amount,balance]").Raw
}

func TestPointRulesStartAtTheirDefaultsAndStaffEditThem(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	setShopClock(shop, "2031-05-10T12:00:00+08:00")
	rules := func() string {
		return shop.Guest().Must(`{ pointRules { checkIn streakBonuses{day points} referral completedOrder perUnitSpent } }`, nil).Raw
	}
	const defaults = `{"checkIn": 1, "streakBonuses": [{"day": 3, "points": 5}, {"day": 5, "points": 10}], "referral": 0, "completedOrder": 0, "perUnitSpent": 0}`
	require.JSONEq(t, defaults, rules())

	refused := shop.TryPointRules(vars{"checkIn": -1, "referral": 7, "streakBonuses": []vars{{"day": 2, "points": 1}, {"day": 2, "points": 0}}})
	require.JSONEq(t, `[["checkIn"], ["streakBonuses", "1", "day"], ["streakBonuses", "1", "points"]]`, refused.Value().Get("userErrors.#.field").Raw)
	require.JSONEq(t, defaults, rules())

	customer := shop.Customer()
	shop.OK(shop.TryPointRules(vars{"checkIn": 0, "streakBonuses": []vars{{"day": 9, "points": 1}, {"day": 2, "points": 30}}}))
	require.Zero(t, shop.OK(customer.TryCheckIn()).Get("pointsAwarded").Int())
	shop.OK(shop.TryPointRules(vars{"checkIn": 2}))
	shop.Advance(24 * time.Hour)
	require.EqualValues(t, 32, shop.OK(customer.TryCheckIn()).Get("pointsAwarded").Int())
	require.JSONEq(t, `[["STREAK_BONUS", 30, 32], ["CHECK_IN", 2, 2]]`, pointsHistory(customer))

	shop.OK(shop.TryPointRules(vars{"streakBonuses": []vars{}}))
	require.JSONEq(t, `{"checkIn": 2, "streakBonuses": [], "referral": 0, "completedOrder": 0, "perUnitSpent": 0}`, rules())
}

func TestReferralPointsSurviveAFailureAndARepeat(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	referrer := shop.Customer()
	shop.OK(shop.TryPointRules(vars{"referral": 50}))
	code := referrer.Must(`{ me { referralCode } }`, nil).Get("referralCode").String()

	storagetest.Exec(t, shop.Database, "ALTER TABLE ledger_entries RENAME TO ledger_entries_away")
	friend := shop.Guest().Must(`mutation($input: AccountRegisterInput!) { accountRegister(input: $input) { user{id} userErrors{code} } }`,
		vars{"input": vars{"username": "friend", "password": apptest.Password, "referralCode": code}}).Get("user.id").String()
	shop.Drain()
	shop.Stop()
	storagetest.Exec(t, shop.Database, "ALTER TABLE ledger_entries_away RENAME TO ledger_entries")
	shop.Advance(time.Hour)
	shop.Node = shop.AddNode()
	referrer = referrer.On(shop.Node)
	shop.Drain()
	require.Equal(t, 50, referrer.Points())

	_, friendID := model.ParseID(friend)
	require.NoError(t, shop.App.Outbox.Publish(t.Context(), account.Registered{UserID: friendID, ReferrerID: referrer.Actor.ID}))
	shop.Drain()
	require.JSONEq(t, `[["REFERRAL", 50, 50]]`, pointsHistory(referrer))
}

func TestCompletedOrderEarnsPointsOnceLessItsRefunds(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	tea, buyer := shop.Variant("30.50", 10), shop.Customer()
	shipped := func() string {
		id := buyer.Place(tea, 1)
		buyer.Pay(id)
		shop.OK(shop.TryShip(id))
		return id
	}
	shop.OK(buyer.TryConfirm(shipped()))
	shop.Drain()
	shop.OK(shop.TryPointRules(vars{"completedOrder": 40, "perUnitSpent": 2}))
	id := shipped()
	shop.OK(shop.TryRefund(id, vars{"amount": "6.10"}))
	shop.Drain()
	require.JSONEq(t, `[]`, pointsHistory(buyer))

	shop.OK(buyer.TryConfirm(id))
	_, orderID := model.ParseID(id)
	require.NoError(t, shop.App.Outbox.Publish(t.Context(),
		order.Changed{OrderID: orderID, CustomerID: buyer.Actor.ID, Kind: order.EventKind(order.Completed), Status: order.Completed}))
	shop.Drain()
	require.JSONEq(t, `[["REFUND", -20, 80], ["ORDER_REWARD", 100, 100]]`, pointsHistory(buyer))

	// Alipay wants a pause between two refunds of one payment.
	shop.Advance(time.Minute)
	require.Equal(t, "REFUNDED", shop.OK(shop.TryRefund(id, vars{"full": true})).Get("order.status").String())
	require.Zero(t, buyer.Points())
}

func TestCommentIsMarkedOnlyIfItsAuthorPaidForTheItem(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	tea, cup, buyer := shop.Variant("30.00", 10), shop.Variant("5.00", 10), shop.Customer()
	marked := func(author *apptest.Client, item apptest.Variant) bool {
		return shop.OK(author.TryComment(item.ItemID, "Good.")).Get("comment.verifiedPurchase").Bool()
	}
	id := buyer.Place(tea, 1)
	require.False(t, marked(buyer, tea))

	buyer.Pay(id)
	require.Equal(t, []bool{true, false, false}, []bool{marked(buyer, tea), marked(buyer, cup), marked(shop.Customer(), tea)})

	shop.OK(shop.TryRefund(id, vars{"full": true}))
	shop.Drain()
	require.False(t, marked(buyer, tea))
}
