package alipay_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain/payment"
)

func (m *merchant) send(t *testing.T, n simulator.Notification) string {
	answer, err := m.sim.Send(t.Context(), n)
	require.NoError(t, err)
	return answer
}

func TestGenuineNotificationsAreAccepted(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	paid := m.paid(t, "P1")
	want := payment.Notice{Trade: payment.Trade{Number: "P1", GatewayNumber: paid.Fields["trade_no"], State: payment.TradePaid, Amount: 88_88}}

	for name, n := range map[string]simulator.Notification{
		"as made":      paid,
		"in GBK":       paid.With("charset", "GBK").With("subject", "\xc1\xfa\xbe\xae"),
		"empty field":  paid.With("body", ""),
		"new field":    paid.With("not_yet_invented", "1"),
		"a year later": paid.With("trade_status", wire.TradeFinished).With("refund_fee", "0.00"),
	} {
		require.Equal(t, "success", m.send(t, n), name)
		require.Equal(t, want, <-m.notices, name)
	}

	form, err := m.sim.Sign(paid)
	require.NoError(t, err)
	form.Set("unsigned_because_empty", "")
	require.Equal(t, "success", body(t)(http.PostForm(m.notifyURL, form)))
}

func TestFalseNotificationsAreRefused(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	paid := m.paid(t, "P1")

	for field, value := range map[string]string{"app_id": "1", "seller_id": "", "total_amount": "1e2", "trade_status": "PAID", "refund_fee": "-1"} {
		require.Equal(t, "fail", m.send(t, paid.With(field, value)), field)
	}
	for field, value := range map[string]string{"total_amount": "0.01", "added": "1", "sign": "", "subject": "", "padding": strings.Repeat("x", 70_000)} {
		form, err := m.sim.Sign(paid)
		require.NoError(t, err)
		form.Set(field, value)
		require.Equal(t, "fail", body(t)(http.PostForm(m.notifyURL, form)), field)
	}
	// Signed by the rule for requests, which covers sign_type.
	form, err := m.sim.Sign(paid)
	require.NoError(t, err)
	signature, err := wire.Sign(alipayKey(), wire.RequestContent(form))
	require.NoError(t, err)
	form.Set("sign", signature)
	require.Equal(t, "fail", body(t)(http.PostForm(m.notifyURL, form)))
	require.Empty(t, m.notices)
}

func TestANotificationThatWasNotRecordedComesAgain(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	m.paid(t, "P1")
	m.failure.Store(new(errors.New("the database is down")))
	require.NoError(t, m.sim.SendDue(t.Context()))
	require.Equal(t, "fail", m.sim.Trade("P1").Notifications[0].LastReply)

	m.failure.Store(nil)
	m.elapsed.Store(int64(4 * time.Minute))
	require.NoError(t, m.sim.SendDue(t.Context()))

	require.Len(t, m.notices, 1)
}

func TestTheSimulatorDelaysRepeatsAndDrops(t *testing.T) {
	t.Parallel()
	for delivery, want := range map[simulator.Delivery][2]int{
		simulator.AtOnce: {1, 1}, simulator.Delayed: {0, 1}, simulator.Repeated: {3, 3}, simulator.Dropped: {0, 0},
	} {
		m := newMerchant(t, keyMode())
		m.sim.SetDelivery(delivery)
		m.paid(t, "P1")
		for _, count := range want {
			require.NoError(t, m.sim.SendDue(t.Context()))
			require.Len(t, m.notices, count, delivery)
			m.elapsed.Add(int64(simulator.Delay))
		}
	}
}
