package app_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
)

const (
	webhookCreate = `mutation($input: WebhookCreateInput!) { webhookCreate(input: $input) { userErrors{code field} } }`
	webhookUpdate = `mutation($id: ID!, $input: WebhookUpdateInput!) { webhookUpdate(id: $id, input: $input) { webhook{paused} userErrors{code} } }`
)

func webhookCall(shop *apptest.Shop, mutation, id, fields string) apptest.Reply {
	return shop.Admin().Do(`mutation($id: ID!) { `+mutation+`(id: $id) { `+fields+` userErrors{code message} } }`, apptest.Vars{"id": id})
}

func webhookVerifies(t *testing.T, secret string, message apptest.Message) bool {
	t.Helper()
	verifier, err := standard.NewWebhook(secret)
	require.NoError(t, err)
	return verifier.Verify([]byte(message.Raw), message.Header) == nil
}

func TestWebhookTellsOfWhatItsReceiverChose(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	all, closings := shop.Receiver("ORDER_PLACED", "ORDER_CLOSED", "CUSTOMER_REGISTERED", "STOCK_ADJUSTED"), shop.Receiver("ORDER_CLOSED")
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()
	placed := buyer.Place(tea, 2)
	require.Equal(t, "OUT_OF_STOCK", buyer.TryOrder(apptest.Lines(apptest.Line(tea, 9))).Code())
	shop.OK(buyer.TryCancel(placed))

	data := map[string]string{}
	for _, message := range all.Await(4) {
		require.True(t, webhookVerifies(t, all.Secret, message))
		require.False(t, webhookVerifies(t, closings.Secret, message))
		require.WithinDuration(t, shop.Now(), message.Get("timestamp").Time(), apptest.Patience)
		data[message.Get("type").String()] = message.Get("data").Raw
	}
	for kind, status := range map[string]string{"order.placed": "PENDING_PAYMENT", "order.closed": "CLOSED"} {
		require.JSONEq(t, fmt.Sprintf(`{"id": %q, "number": %s, "customerId": %q, "status": %q, "total": {"amount": "60.00", "currency": "CNY"},
			"lines": [{"sku": %[5]q, "title": "Item %[5]s", "quantity": 2, "total": {"amount": "60.00", "currency": "CNY"}}]}`,
			placed, buyer.Order(placed).Get("number").Raw, buyer.ID, status, tea.SKU), data[kind])
	}
	require.JSONEq(t, fmt.Sprintf(`{"id": %q, "referrerId": null}`, buyer.ID), data["customer.registered"])
	require.JSONEq(t, fmt.Sprintf(`{"variantId": %q, "sku": %q, "delta": 5, "onHand": 5, "reason": "Opening stock"}`, tea.ID, tea.SKU), data["stock.adjusted"])
	require.Len(t, all.Log().Array(), 4)
	require.Equal(t, []string{"ORDER_CLOSED"}, apptest.Texts(closings.Log().Get("#.event")))
}

func TestWebhookFollowsTheMoney(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()
	receiver := shop.Receiver("ORDER_PAID", "ORDER_SHIPPED", "ORDER_COMPLETED", "ORDER_REFUNDED", "PAYMENT_SUCCEEDED", "PAYMENT_REFUNDED", "REFUND_SUCCEEDED")
	placed := buyer.Place(tea, 2)
	number := buyer.Pay(placed)
	shop.Notify(shop.Alipay.Trade(number).Notifications[0])
	shop.OK(shop.TryShip(placed))
	shop.OK(buyer.TryConfirm(placed))
	shop.OK(shop.TryRefund(placed, apptest.Vars{"full": true}))

	data := map[string]gjson.Result{}
	for _, message := range receiver.Await(7) {
		data[message.Get("type").String()] = message.Get("data")
	}
	require.ElementsMatch(t, []string{
		"order.paid", "order.shipped", "order.completed", "order.refunded", "payment.succeeded", "payment.refunded", "refund.succeeded",
	}, slices.Collect(maps.Keys(data)))
	require.Len(t, receiver.Log().Array(), 7)
	payment, refund := buyer.Books(placed).Get("payments.0.id").Raw, buyer.Books(placed).Get("refunds.0.id").Raw
	shared := fmt.Sprintf(`"orderId": %q, "customerId": %q, "status": "SUCCEEDED", "amount": {"amount": "60.00", "currency": "CNY"}`, placed, buyer.ID)
	require.JSONEq(t, fmt.Sprintf(`{"id": %s, "number": %q, "method": "ALIPAY_QR", %s}`, payment, number, shared), data["payment.succeeded"].Raw)
	require.JSONEq(t, fmt.Sprintf(`{"id": %s, "paymentId": %s, "cause": "STAFF", %s}`, refund, payment, shared),
		data["refund.succeeded"].Get("{id,paymentId,cause,orderId,customerId,status,amount}").Raw)
}

func TestWebhookBacksOffFailsAndIsReplayed(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	receiver := shop.Receiver("ORDER_PAID")
	receiver.Status.Store(http.StatusServiceUnavailable)
	shop.OK(webhookCall(shop, "webhookPing", receiver.ID, ""))

	delivery := receiver.AwaitAttempts(1)
	for attempts := 2; attempts <= 11; attempts++ {
		shop.SetTime(delivery.Get("nextAttemptAt").Time())
		shop.App.API.Operations.Webhooks.Wake()
		delivery = receiver.AwaitAttempts(attempts)
	}
	require.JSONEq(t, `["FAILED", null, {"statusCode": 503, "detail": "Service Unavailable\n"}]`, delivery.Get("[status,nextAttemptAt,attempts.10]").Raw)
	require.InDelta(t, 79.5, time.Until(shop.Now()).Hours(), 4, "the gaps add up to 75.6 hours, and jitter to a tenth more")

	receiver.Status.Store(http.StatusOK)
	require.EqualValues(t, 1, shop.OK(webhookCall(shop, "webhookReplayFailed", receiver.ID, "count")).Get("count").Int())
	require.Equal(t, "DELIVERED", receiver.AwaitAttempts(12).Get("status").String())
	shop.OK(webhookCall(shop, "webhookDeliveryReplay", delivery.Get("id").String(), ""))
	receiver.AwaitAttempts(13)
	for _, message := range receiver.Messages() {
		require.Equal(t, delivery.Get("messageId").String(), message.Header.Get("webhook-id"))
		require.Equal(t, receiver.Messages()[0].Raw, message.Raw)
	}

	for days, left := range []int{1, 0} {
		shop.SetTime(time.Now().AddDate(0, 0, 32+3*days))
		shop.RunJob("prune-webhook-deliveries")
		require.Len(t, shop.User("ADMIN").Must(`{ webhooks { deliveries{nodes{id}} } }`, nil).Get("0.deliveries.nodes").Array(), left)
	}
}

func TestSlowWebhookDelaysNoOtherAndSurvivesItsNode(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--roles=api"))
	first := shop.AddNode("--roles=jobs")
	slow, quick := shop.Receiver("CUSTOMER_REGISTERED"), shop.Receiver("CUSTOMER_REGISTERED")
	slow.Status.Store(0)

	shop.Customers(20)

	quick.Await(20)
	require.Less(t, len(slow.Await(4)), 20, "the slow receiver still has most of its messages to come")
	first.Stop()
	slow.Status.Store(http.StatusOK)
	shop.AddNode("--roles=jobs")
	shop.AddNode("--roles=jobs")
	shop.Eventually(func() bool { return len(slow.Log().Get(`#(status=="DELIVERED")#`).Array()) == 20 })
	require.Len(t, slow.Log().Get(`#.attempts|@flatten|#(statusCode==200)#`).Array(), 20, "two nodes sent nothing twice")
}

func TestGoneWebhookPausesAndLosesNothing(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	gone, witness := shop.Receiver("CUSTOMER_REGISTERED"), shop.Receiver("CUSTOMER_REGISTERED")
	gone.Status.Store(http.StatusGone)
	shop.Customer()
	gone.AwaitAttempts(1)
	require.JSONEq(t, `[true, false]`, shop.Admin().Must(`{ webhooks { paused } }`, nil).Get("#.paused").Raw)

	shop.Advance(time.Minute)
	shop.Customer()
	witness.AwaitAttempts(1)
	require.Len(t, gone.Messages(), 1)

	gone.Status.Store(http.StatusOK)
	shop.Admin().Must(webhookUpdate, apptest.Vars{"id": gone.ID, "input": apptest.Vars{"paused": false}})
	shop.Eventually(func() bool { return gone.Log().Get("#.status").Raw == `["DELIVERED","DELIVERED"]` })
}

func TestOldWebhookSecretSignsForADay(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	receiver := shop.Receiver("CUSTOMER_REGISTERED")
	secret := shop.OK(webhookCall(shop, "webhookSecretRotate", receiver.ID, "secret")).Get("secret").String()

	for i, oldSigns := range []bool{true, false} {
		shop.Customer()
		receiver.AwaitAttempts(1)
		require.True(t, webhookVerifies(t, secret, receiver.Messages()[i]))
		require.Equal(t, oldSigns, webhookVerifies(t, receiver.Secret, receiver.Messages()[i]))
		shop.Advance(25 * time.Hour)
	}
}

// No event happens here but one ping to the test's own receiver, so no other address is dialled.
func TestWebhookRefusals(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--webhook-public-only"))
	receiver := shop.Receiver("ORDER_PAID")
	create := func(url string, events ...string) apptest.Reply {
		return shop.Admin().Do(webhookCreate, apptest.Vars{"input": apptest.Vars{"url": url, "events": append([]string{}, events...)}})
	}

	for _, url := range []string{"", "erp.invalid", "ftp://erp.invalid", "https://", "https://me:pw@erp.invalid", "https://erp.invalid/\nx"} {
		require.JSONEq(t, `[{"code": "INVALID", "field": ["url"]}]`, create(url, "ORDER_PAID").Value().Get("userErrors").Raw, url)
	}
	require.Equal(t, "INVALID", create(receiver.URL).Code())
	require.Equal(t, "INVALID", shop.Admin().Do(webhookUpdate, apptest.Vars{"id": receiver.ID, "input": apptest.Vars{"url": "x"}}).Code())
	require.Equal(t, map[string]int{"": 19, "LIMIT_REACHED": 5},
		apptest.Tally(apptest.Together(24, func(int) apptest.Reply { return create(receiver.URL, "ORDER_PAID") })))

	shop.OK(webhookCall(shop, "webhookPing", receiver.ID, ""))
	delivery := receiver.AwaitAttempts(1)
	require.Contains(t, delivery.Get("attempts.0.detail").String(), "public addresses only")
	require.Empty(t, receiver.Messages())
	for _, id := range []string{receiver.ID, delivery.Get("id").String()} {
		require.Equal(t, "null", shop.Staff().Must(`query($id: ID!) { node(id: $id) { id } }`, apptest.Vars{"id": id}).Raw)
	}

	shop.OK(webhookCall(shop, "webhookDelete", receiver.ID, ""))
	for _, mutation := range []string{"webhookDelete", "webhookPing", "webhookSecretRotate", "webhookReplayFailed"} {
		require.Equal(t, "NOT_FOUND", webhookCall(shop, mutation, receiver.ID, "").Code(), mutation)
	}
	require.Equal(t, "NOT_FOUND", webhookCall(shop, "webhookDeliveryReplay", delivery.Get("id").String(), "").Code())
}

func TestDemoWebhookHasALog(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--demo"))
	shop.Eventually(func() bool {
		return shop.Admin().Must(`{ webhooks { deliveries(status: DELIVERED) { totalCount } } }`, nil).Get("0.deliveries.totalCount").Int() > 0
	})
}
