package app_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func askRefund(buyer *apptest.Client, order string, extent vars) apptest.Reply {
	input := vars{"idempotencyKey": buyer.Shop.Unique("key"), "orderId": order}
	maps.Copy(input, extent)
	return buyer.Do(`mutation($input: RefundRequestInput!) { refundRequest(input: $input) { refund{id status} userErrors{code message} } }`, vars{"input": input})
}

func (s sale) review(refund string, approve bool) apptest.Reply {
	return s.Staff().Do(`mutation($id: ID!, $approve: Boolean!) {
		refundReview(id: $id, approve: $approve, reply: "已阅") { refund{status reply} userErrors{code message} } }`, vars{"id": refund, "approve": approve})
}

// refund lets the gap that Alipay wants between two refunds pass, and then makes one.
func (s sale) refund(extent ...vars) []string {
	s.Advance(3 * time.Second)
	return apptest.Texts(s.OK(s.TryRefund(s.order, extent...)).Get("[order.status,order.refunded.amount]"))
}

func TestARefundsNotificationIsNeitherAPaymentNorAClose(t *testing.T) {
	s := startSale(t)
	number := s.buyer.Pay(s.order)
	s.refund(vars{"amount": "10.00"})
	partial := s.Alipay.Trade(number).Notifications[1]
	require.Equal(t, "success", s.Notify(partial))
	require.Equal(t, "PAID", s.status())

	s.refund(vars{"full": true})
	full := s.Alipay.Trade(number).Notifications[2]
	before := s.buyer.Books(s.order).Raw
	for _, n := range []simulator.Notification{full, partial, s.Alipay.Trade(number).Notifications[0]} {
		require.Equal(t, "success", s.Notify(n))
	}
	require.Equal(t, before, s.buyer.Books(s.order).Raw)
	require.Equal(t, "REFUNDED", s.status())
	require.Empty(t, s.exceptions())

	// The same two, about a payment that the shop still waits for, as after refunds in Alipay's console.
	s.order = s.buyer.Place(s.tea, 2)
	number = s.buyer.Attempt(s.order)
	for _, n := range []simulator.Notification{partial, full} {
		require.Equal(t, "success", s.Notify(n.With("out_trade_no", number)))
		require.Equal(t, []string{"PENDING"}, s.list("payments.#.status"))
	}
	require.Equal(t, []string{"OUTSIDE_REFUND", "OUTSIDE_REFUND"}, s.exceptions())
}

func TestConcurrentPartialRefundsNeverExceedThePayment(t *testing.T) {
	s := startSale(t)
	number := s.buyer.Pay(s.order)
	// One member of staff's refunds queue behind each other, so each call has its own.
	staff := apptest.Together(12, func(int) *apptest.Client { return s.User(domain.Staff) })

	replies := apptest.Together(12, func(i int) apptest.Reply {
		return staff[i].Do(`mutation($order: ID!) { orderRefund(input: {idempotencyKey: "k", orderId: $order, amount: "13.00"}) { userErrors{code} } }`,
			vars{"order": s.order})
	})
	for range 4 {
		s.after(3*time.Second, "send-refunds")
	}

	require.Equal(t, map[string]int{"": 4, "REFUND_TOO_LARGE": 8}, apptest.Tally(replies))
	require.EqualValues(t, 52_00, s.Alipay.Trade(number).Refunded())
	require.Equal(t, []string{"PAID", "52.00", "8.00"}, s.list("[status,refunded.amount,refundable.amount]"))
}

func TestARefundWhoseReplyWasLostIsPaidOnce(t *testing.T) {
	for name, lookUp := range map[string]simulator.Fault{"found by its query": simulator.Healthy, "sent again": simulator.Down} {
		t.Run(name, func(t *testing.T) {
			s := startSale(t)
			number := s.buyer.Pay(s.order)
			request := vars{"amount": "10.00", "idempotencyKey": "once"}
			s.Alipay.SetFault(wire.Refund, simulator.ReplyLost)

			require.Equal(t, []string{"PAID", "0.00"}, s.refund(request))
			require.Equal(t, []string{"PAID", "0.00"}, s.refund(request))
			require.Equal(t, "IDEMPOTENCY_CONFLICT", s.TryRefund(s.order, request, vars{"amount": "11.00"}).Code())
			s.Alipay.SetFault(wire.Refund, simulator.Healthy)
			s.Alipay.SetFault(wire.RefundQuery, lookUp)
			s.after(time.Hour, "send-refunds")
			s.Alipay.SetFault(wire.RefundQuery, simulator.Healthy)
			s.after(time.Hour, "send-refunds")

			require.Equal(t, []string{"SUCCEEDED"}, s.list("refunds.#.status"))
			require.EqualValues(t, 10_00, s.Alipay.Trade(number).Refunded())
		})
	}
}

func TestRefundedGoodsGoBackOnSaleAsAsked(t *testing.T) {
	s := startSale(t)
	s.Staff().Must(`mutation { shopUpdate(input: {shippingFee: "6.00"}) { userErrors{code} } }`, nil)
	cup := s.Variant("5.00", 10)
	s.order = s.buyer.Place(cup, 6)
	s.buyer.Pay(s.order)
	one := apptest.Lines(apptest.Line(cup, 1))

	require.Equal(t, []string{"PAID", "5.00"}, s.refund(one))
	require.Equal(t, 5, s.Available(cup))
	s.refund(one, vars{"restock": false})
	require.Equal(t, 5, s.Available(cup))

	s.OK(s.TryShip(s.order))
	require.Equal(t, []string{"SHIPPED", "15.00"}, s.refund(one))
	require.Equal(t, 5, s.Available(cup))
	require.Equal(t, "REFUND_TOO_LARGE", s.TryRefund(s.order, apptest.Lines(apptest.Line(cup, 4))).Code())

	require.Equal(t, []string{"REFUNDED", "36.00"}, s.refund(vars{"full": true, "restock": true}))
	require.Equal(t, 8, s.Available(cup))
	require.Equal(t, []string{"1", "1", "1", "3"}, s.list("refunds.#.lines.0.quantity"))
}

func TestABadRefundChangesNothing(t *testing.T) {
	s := startSale(t)
	require.Equal(t, "INVALID_STATE", s.TryRefund(s.order, vars{"full": true}).Code())
	s.buyer.Pay(s.order)
	one := apptest.Line(s.tea, 1)

	for code, extents := range map[string][]vars{
		"INVALID": {
			{}, {"full": false}, {"full": true, "amount": "1.00"}, {"amount": "0"}, {"amount": "-1"}, {"amount": "0.001"},
			{"lines": []vars{}}, apptest.Lines(one, one), apptest.Lines(apptest.Line(s.tea, -1)),
		},
		"NOT_FOUND":        {apptest.Lines(apptest.Line(s.Variant("1.00", 1), 1))},
		"REFUND_TOO_LARGE": {{"amount": "60.01"}, apptest.Lines(apptest.Line(s.tea, 3))},
	} {
		for _, extent := range extents {
			require.Equal(t, code, s.TryRefund(s.order, extent).Code(), extent)
		}
	}
	require.Empty(t, s.list("refunds"))
	require.Zero(t, s.Alipay.Calls(wire.Refund))
}

func TestACustomerAsksAndStaffDecide(t *testing.T) {
	s := startSale(t)
	number := s.buyer.Pay(s.order)
	ask := func(extent vars) string { return s.OK(askRefund(s.buyer, s.order, extent)).Get("refund.id").String() }

	declined := ask(vars{"full": true})
	require.Equal(t, "INVALID_STATE", askRefund(s.buyer, s.order, vars{"amount": "1.00"}).Code())
	require.Equal(t, declined, s.Staff().Must(`{ refunds(status: REQUESTED) { nodes{id} } }`, nil).Get("nodes.0.id").String())
	require.Equal(t, "已阅", s.OK(s.review(declined, false)).Get("refund.reply").String())
	require.Equal(t, "INVALID_STATE", s.review(declined, true).Code())

	overtaken := ask(vars{"full": true})
	s.refund(vars{"amount": "5.00"})
	require.Equal(t, "REFUND_TOO_LARGE", s.review(overtaken, true).Code())
	s.OK(actOnID(s.buyer, "refundCancel", overtaken))

	approved := ask(apptest.Lines(apptest.Line(s.tea, 1)))
	s.Advance(3 * time.Second)
	require.Equal(t, map[string]int{"": 5}, apptest.Tally(apptest.Together(5, func(int) apptest.Reply { return s.review(approved, true) })))

	require.Equal(t, []string{"DECLINED", "CANCELLED", "SUCCEEDED", "SUCCEEDED"}, s.list("refunds.#.status"))
	require.EqualValues(t, 35_00, s.Alipay.Trade(number).Refunded())
	require.Equal(t, "INVALID_STATE", actOnID(s.buyer, "refundCancel", approved).Code())
}

func TestARefundThatAlipayPutsOffIsListedUntilItGoesThrough(t *testing.T) {
	s := startSale(t)
	s.buyer.Pay(s.order)
	s.Alipay.SetFault(wire.Refund, "ACQ.SELLER_BALANCE_NOT_ENOUGH")

	s.refund(vars{"full": true})

	listed := s.Staff().Must(`{ paymentExceptions { nodes{kind reason refund{status} payment{order{id}}} } }`, nil).Get("nodes.0")
	require.Equal(t, []string{"REFUND_DELAYED", "PENDING", s.order}, apptest.Texts(listed.Get("[kind,refund.status,payment.order.id]")))
	require.Contains(t, listed.Get("reason").String(), "SELLER_BALANCE_NOT_ENOUGH")
	require.Equal(t, "INVALID_STATE", s.TryShip(s.order).Code())
	require.Equal(t, "INVALID_STATE", actOnID(s.Staff(), "refundCancel", s.list("refunds.#.id")[0]).Code())

	s.Alipay.SetFault(wire.Refund, simulator.Healthy)
	s.Advance(3 * time.Second)
	s.OK(actOnID(s.Staff(), "refundRetry", s.list("refunds.#.id")[0]))
	require.Equal(t, "REFUNDED", s.status())
	require.Empty(t, s.exceptions())
}

func TestARefundThatAlipayRejectsWaitsForStaff(t *testing.T) {
	s := startSale(t)
	require.NoError(t, s.Alipay.Finish(s.buyer.Pay(s.order)))

	s.refund(vars{"full": true})
	s.after(time.Hour, "send-refunds")

	require.Equal(t, 1, s.Alipay.Calls(wire.Refund))
	require.Equal(t, []string{"FAILED", "0.00"}, s.list("[refunds.0.status,refundable.amount]"))
	listed := s.Staff().Must(`{ paymentExceptions { nodes{id kind} } }`, nil).Get("nodes.0")
	require.Equal(t, "REFUND_REJECTED", listed.Get("kind").String())
	for _, text := range []string{"Repaid by bank transfer", "Second thoughts"} {
		resolved := s.Staff().Must(`mutation($id: ID!, $text: String!) { paymentExceptionResolve(id: $id, resolution: $text) { paymentException{resolution} } }`,
			vars{"id": listed.Get("id").String(), "text": text})
		require.Equal(t, "Repaid by bank transfer", resolved.Get("paymentException.resolution").String())
	}
	require.Empty(t, s.exceptions())

	require.Equal(t, "INVALID_STATE", actOnID(s.buyer, "refundCancel", s.list("refunds.#.id")[0]).Code())
	s.OK(actOnID(s.Staff(), "refundCancel", s.list("refunds.#.id")[0]))
	require.Equal(t, []string{"PAID", "60.00"}, s.list("[status,refundable.amount]"))
	require.Equal(t, 8, s.Available(s.tea))
}

func TestARefundTakesBackItsShareOfThePoints(t *testing.T) {
	s := startSale(t)
	s.OK(s.TryPointRules(vars{"completedOrder": 0, "perUnitSpent": 2}))
	s.buyer.Pay(s.order)
	s.refund(vars{"amount": "15.00"})
	s.OK(s.TryShip(s.order))
	s.OK(s.buyer.TryConfirm(s.order))
	s.Drain()
	require.Equal(t, 90, s.buyer.Points(), "a quarter of 120 was refunded before they were earned")

	s.refund(apptest.Lines(apptest.Line(s.tea, 1)))
	require.Equal(t, 30, s.buyer.Points())

	storagetest.Exec(t, s.Database, "UPDATE orders SET refunded = refunded + 100")
	require.Contains(t, strings.Join(s.Audit(), "\n"), "90 of its 120 points were taken back")
	storagetest.Exec(t, s.Database, "UPDATE orders SET refunded = refunded - 100")

	s.refund(vars{"full": true})
	require.Zero(t, s.buyer.Points())
}

func TestARefundIsOfWhatWasPaidAndReturnsNoPromotion(t *testing.T) {
	s := startSale(t)
	fiveOff := s.buyer.Claim(s.Coupon(vars{"minSpend": "0"}))
	s.order = s.buyer.Place(s.tea, 2, apptest.Using(fiveOff))
	s.buyer.Pay(s.order)

	require.Equal(t, []string{"PAID", "27.50"}, s.refund(apptest.Lines(apptest.Line(s.tea, 1))))
	require.Equal(t, []string{"REFUNDED", "55.00"}, s.refund(vars{"full": true}))
	require.Equal(t, "USED", s.buyer.CouponStatus(fiveOff))

	flash := s.FlashSale(s.tea, 5)
	s.order = s.OK(s.buyer.TryGrab(flash)).Get("order.id").String()
	s.buyer.Pay(s.order)
	require.Equal(t, []string{"REFUNDED", "1.00"}, s.refund(vars{"full": true}))
	s.Drain()
	require.Equal(t, "LIMIT_REACHED", s.buyer.TryGrab(flash).Code())
}

func TestARefundTooFreshToLookUpIsNotTakenForRejected(t *testing.T) {
	s := startSale(t)
	s.buyer.Pay(s.order)
	s.Alipay.SetFault(wire.Refund, simulator.ReplyLost)
	s.refund(vars{"full": true})

	// The money has moved and closed the trade, but the query does not show it yet.
	s.Alipay.SetFault(wire.Refund, "ACQ.TRADE_HAS_CLOSE")
	s.Alipay.SetFault(wire.RefundQuery, "ACQ.TRADE_NOT_EXIST")
	s.Advance(3 * time.Second)
	s.OK(actOnID(s.Staff(), "refundRetry", s.list("refunds.#.id")[0]))
	require.Equal(t, []string{"PENDING"}, s.list("refunds.#.status"))

	s.Alipay.SetFault(wire.RefundQuery, simulator.Healthy)
	s.after(time.Hour, "send-refunds")
	require.Equal(t, "REFUNDED", s.status())
}

func TestARefundThatIsPutOffAgainIsListedAgain(t *testing.T) {
	s := startSale(t)
	s.buyer.Pay(s.order)
	s.Alipay.SetFault(wire.Refund, "ACQ.SELLER_BALANCE_NOT_ENOUGH")
	s.refund(vars{"full": true})
	s.Alipay.SetFault(wire.Refund, "ACQ.TRADE_STATUS_ERROR")
	s.after(time.Hour, "send-refunds")
	require.Equal(t, []string{"REFUND_REJECTED"}, s.exceptions())

	s.Alipay.SetFault(wire.Refund, "ACQ.SELLER_BALANCE_NOT_ENOUGH")
	s.Advance(time.Hour)
	s.OK(actOnID(s.Staff(), "refundRetry", s.list("refunds.#.id")[0]))
	require.Equal(t, []string{"REFUND_DELAYED"}, s.exceptions())

	listed := s.Staff().Must(`{ paymentExceptions { nodes{id} } }`, nil).Get("nodes.0.id").String()
	s.Staff().Must(`mutation($id: ID!) { paymentExceptionResolve(id: $id, resolution: "Funds are on their way") { userErrors{code} } }`, vars{"id": listed})
	s.after(time.Hour, "send-refunds")
	require.Empty(t, s.exceptions(), "what staff resolved stays resolved")
}

func TestRequestedLinesArePricedAgainOnApproval(t *testing.T) {
	s := startSale(t)
	s.order = s.buyer.Place(s.tea, 2, apptest.Using(s.buyer.Claim(s.Coupon(vars{"amount": "0.01", "minSpend": "0"}))))
	s.buyer.Pay(s.order)
	one := apptest.Lines(apptest.Line(s.tea, 1))
	asked := s.OK(askRefund(s.buyer, s.order, one)).Get("refund.id").String()
	s.refund(one)

	s.Advance(3 * time.Second)
	s.OK(s.review(asked, true))

	require.Equal(t, []string{"29.99", "30.00"}, s.list("refunds.#.amount.amount"))
	require.Equal(t, "REFUNDED", s.status())
}

func TestAFreeOrderLosesItsPointsWithTheLastOfItsGoods(t *testing.T) {
	s := startSale(t)
	s.OK(s.TryPointRules(vars{"completedOrder": 50}))
	s.order = s.buyer.Place(s.tea, 2, apptest.Using(s.buyer.Claim(s.Coupon(vars{"amount": "60.00", "minSpend": "0"}))))
	s.OK(s.TryShip(s.order))
	s.OK(s.buyer.TryConfirm(s.order))
	s.Drain()

	s.refund(apptest.Lines(apptest.Line(s.tea, 1)))
	require.Equal(t, 50, s.buyer.Points())
	s.refund(vars{"full": true})
	require.Zero(t, s.buyer.Points())
}
