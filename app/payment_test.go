package app_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay"
	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// sale is a shop that takes Alipay, with one unpaid order for 2 of 10 units at 30.00.
type sale struct {
	*apptest.Shop
	buyer *apptest.Client
	tea   apptest.Variant
	order string
}

func startSale(t *testing.T, options ...apptest.Option) sale {
	t.Parallel()
	shop := apptest.Start(t, append(options, apptest.WithAlipay())...)
	s := sale{Shop: shop, buyer: shop.Customer(), tea: shop.Variant("30.00", 10)}
	s.order = s.buyer.Place(s.tea, 2)
	return s
}

func (s sale) status() string { return s.buyer.Books(s.order).Get("status").String() }

// list reads a list of texts from the order's books.
func (s sale) list(path string) []string { return apptest.Texts(s.buyer.Books(s.order).Get(path)) }

// paidUnheard has the buyer pay at Alipay, and returns the notification unsent.
func (s sale) paidUnheard(number string) simulator.Notification {
	require.NoError(s.T, s.Alipay.Pay(number))
	return s.Alipay.Trade(number).Notifications[0]
}

func (s sale) exceptions() []string {
	return apptest.Texts(s.Staff().Must(`{ paymentExceptions { nodes{kind} } }`, nil).Get("nodes.#.kind"))
}

func TestOneNotificationTwentyTimesAtOncePaysOnce(t *testing.T) {
	s := startSale(t)
	urls := []string{s.URL + alipay.NotifyPath, s.AddNode().URL + alipay.NotifyPath}
	paid := s.paidUnheard(s.buyer.Attempt(s.order))

	answers := apptest.Together(20, func(i int) string {
		return s.Notify(simulator.Notification{URL: urls[i%2], Fields: paid.Fields})
	})

	require.Equal(t, strings.Repeat("success", 20), strings.Join(answers, ""))
	require.Equal(t, []string{"PLACED", "PAID"}, s.list("timeline.#.kind"))
	require.Equal(t, []string{"SUCCEEDED"}, s.list("payments.#.status"))
	require.Empty(t, s.list("refunds"))

	s.OK(s.TryShip(s.order))
	require.Equal(t, "success", s.Notify(paid))
	require.Equal(t, "SHIPPED", s.status())
	require.Empty(t, s.list("refunds"))
}

func TestAWrongNotificationSettlesNothing(t *testing.T) {
	s := startSale(t)
	paid := s.paidUnheard(s.buyer.Attempt(s.order))

	for name, value := range map[string]string{"total_amount": "0.01", "app_id": "2021999", "seller_id": "2088999", "out_trade_no": "P404"} {
		require.Equal(t, "fail", s.Notify(paid.With(name, value)), name)
	}
	form, err := s.Alipay.Sign(paid.With("trade_status", wire.WaitBuyerPay))
	require.NoError(t, err)
	form.Set("trade_status", wire.TradeSuccess)
	for _, signature := range []string{form.Get("sign"), ""} {
		form.Set("sign", signature)
		reply := s.Guest().Send(http.MethodPost, alipay.NotifyPath, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
		require.Equal(t, "fail", reply.Body)
	}

	require.Equal(t, "PENDING_PAYMENT", s.status())
	require.ElementsMatch(t, []string{"WRONG_AMOUNT", "UNKNOWN_TRADE"}, s.exceptions())

	require.Equal(t, "success", s.Notify(paid))
	require.Equal(t, "PAID", s.status())
	require.Equal(t, []string{"UNKNOWN_TRADE"}, s.exceptions())
}

func TestANotificationIsAcceptedOnlyOnceItIsCommitted(t *testing.T) {
	s := startSale(t)
	paid := s.paidUnheard(s.buyer.Attempt(s.order))

	storagetest.Exec(t, s.Database, "ALTER TABLE order_events RENAME TO order_events_away")
	require.Equal(t, "fail", s.Notify(paid))
	storagetest.Exec(t, s.Database, "ALTER TABLE order_events_away RENAME TO order_events")

	require.Equal(t, []string{"PENDING"}, s.list("payments.#.status"))
	require.Equal(t, "success", s.Notify(paid))
	require.Equal(t, "PAID", s.status())
}

func TestEachMethodGivesWhatItsBuyerNeeds(t *testing.T) {
	s := startSale(t, apptest.Flags("--trusted-origin=https://www.example.com"))
	back := vars{"returnUrl": "https://www.example.com/paid", "quitUrl": s.URL + "/cart"}

	for method, fields := range map[string][]string{
		"ALIPAY_QR": {"qrCode"}, "ALIPAY_WAP": {"form", "payUrl"}, "ALIPAY_PAGE": {"form", "payUrl"}, "ALIPAY_APP": {"orderString"},
	} {
		p := s.OK(s.buyer.TryPay(s.order, method, back)).Get("payment")
		for _, field := range []string{"qrCode", "form", "payUrl", "orderString"} {
			require.Equal(t, slices.Contains(fields, field), p.Get(field).String() != "", "%s of %s", field, method)
		}
		require.Equal(t, p.Raw, s.OK(s.buyer.TryPay(s.order, method, back)).Get("payment").Raw, "a reload makes no new attempt")
	}
	images := apptest.Texts(s.buyer.Must(`query($id: ID!) { order(id: $id) { payments{qrImage} } }`, vars{"id": s.order}).Get("payments.#.qrImage"))
	require.True(t, strings.HasPrefix(strings.Join(images, ""), "data:image/png;base64,"))

	wap := s.OK(s.buyer.TryPay(s.order, "ALIPAY_WAP", back)).Get("payment")
	page := s.Guest().On(&apptest.Node{}).Send(http.MethodGet, wap.Get("payUrl").String(), "", nil)
	require.Contains(t, page.Body, "¥60.00")
	trade := s.Alipay.Trade(wap.Get("number").String())
	require.Equal(t, back, vars{"returnUrl": trade.ReturnURL, "quitUrl": trade.QuitURL})
	require.WithinDuration(t, s.buyer.Order(s.order).Get("payBy").Time(), trade.ExpiresAt, time.Second)

	s.Settle(trade.Number)
	require.ElementsMatch(t, []string{"SUCCEEDED", "CLOSED", "CLOSED", "CLOSED"}, s.list("payments.#.status"))
	require.Equal(t, "INVALID_STATE", s.buyer.TryPay(s.order, "ALIPAY_QR").Code())
}

func TestABuyerIsSentBackOnlyToTheShopsOwnSites(t *testing.T) {
	s := startSale(t, apptest.Flags("--trusted-origin=https://www.example.com"))

	for _, address := range []string{
		"https://other.example/", "https://www.example.com.other.example/", "https://www.example.com@other.example/", "http://www.example.com/",
		`https://www.example.com\@other.example/`, "//www.example.com/", "/cart", "javascript:alert(1)", "https://www.example.com/" + strings.Repeat("a", 256),
	} {
		for _, field := range []string{"returnUrl", "quitUrl"} {
			refusal := s.buyer.TryPay(s.order, "ALIPAY_WAP", vars{field: address}).Value().Get("userErrors.0")
			require.Equal(t, "INVALID "+field, refusal.Get("code").String()+" "+refusal.Get("field.0").String(), address)
		}
	}
	require.Empty(t, s.list("payments"))
}

func TestAPaymentThatAlipayCannotStartCanBeTriedAgain(t *testing.T) {
	s := startSale(t)
	key := vars{"idempotencyKey": "once"}

	s.Alipay.SetFault(wire.Precreate, simulator.Down)
	require.Equal(t, "UNAVAILABLE", s.buyer.TryPay(s.order, "ALIPAY_QR").Code())
	require.Equal(t, "UNAVAILABLE", s.buyer.TryTopUp("5.00", key).Code())
	s.Alipay.SetFault(wire.Precreate, simulator.Healthy)

	s.buyer.Pay(s.order)
	s.buyer.TopUp("5.00", key)
	require.Equal(t, []string{"CLOSED", "SUCCEEDED"}, s.list("payments.#.status"))
	require.Equal(t, "5.00", s.buyer.Wallet())
}

func TestAnotherCustomersMoneyLooksMissing(t *testing.T) {
	s := startSale(t)
	stranger := s.Customer()
	require.Equal(t, "NOT_FOUND", stranger.TryPay(s.order, "ALIPAY_QR").Code())
	paid := s.paidUnheard(s.buyer.Attempt(s.order))
	s.Notify(paid.With("total_amount", "0.01"))
	s.Notify(paid)
	s.OK(s.TryShip(s.order))
	refund := s.OK(askRefund(s.buyer, s.order, vars{"full": true})).Get("refund.id").String()
	payment := s.list("payments.#.id")[0]
	exception := s.Staff().Must(`{ paymentExceptions(resolved: true) { nodes{id} } }`, nil).Get("nodes.0.id").String()

	sees := func(c *apptest.Client, id string) bool {
		return c.Must(`query($id: ID!) { node(id: $id) {id} }`, vars{"id": id}).IsObject()
	}
	for id, want := range map[string][]bool{payment: {true, true}, refund: {true, true}, exception: {true, false}} {
		require.Equal(t, append(want, false, false), []bool{sees(s.Staff(), id), sees(s.buyer, id), sees(stranger, id), sees(s.Guest(), id)})
	}
	require.False(t, stranger.Must(`query($id: ID!) { payment(id: $id) {id} }`, vars{"id": payment}).IsObject())
	for field, id := range map[string]string{"paymentRefresh": payment, "walletTopUpCancel": payment, "refundCancel": refund, "orderConfirmReceipt": s.order} {
		require.Equal(t, "NOT_FOUND", actOnID(stranger, field, id).Code(), field)
	}
	require.Equal(t, "NOT_FOUND", askRefund(stranger, s.order, vars{"full": true}).Code())
}

func actOnID(c *apptest.Client, mutation, id string) apptest.Reply {
	return c.Do(`mutation($id: ID!) { `+mutation+`(id: $id) { userErrors{code message} } }`, vars{"id": id})
}

func TestAShopWithoutAlipayTakesOnlyTheWallet(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	buyer := shop.Customer()

	require.Equal(t, []string{"WALLET"}, apptest.Texts(buyer.Must(`{ paymentMethods }`, nil)))
	require.Equal(t, "NOT_ACTIVE", buyer.TryPay(buyer.Place(shop.Variant("1.00", 1), 1), "ALIPAY_QR").Code())
	require.Equal(t, "NOT_ACTIVE", buyer.TryTopUp("1.00").Code())
}

func TestMistakenPaymentFlagsStopTheStart(t *testing.T) {
	s := startSale(t)

	for flag, advice := range map[string]string{
		"--alipay-seller-id=":                    "--alipay-seller-id",
		"--alipay-gateway=gateway.do":            "http or https URL",
		"--alipay-cert-file=alipay.crt":          "give either",
		"--alipay-private-key-file=no-such-file": "no-such-file",
		"--payment-poll-interval=0s":             "--payment-poll-interval",
		"--auto-complete-days=0":                 "--auto-complete-days",
		"--demo":                                 "takes no --alipay flags",
	} {
		_, err := app.Open(t.Context(), s.Config(flag), app.Options{})
		require.ErrorContains(t, err, advice)
	}
}
