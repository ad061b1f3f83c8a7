package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/app/apptest"
)

// after moves the clock, and then runs jobs.
func (s sale) after(wait time.Duration, jobs ...string) {
	s.Advance(wait)
	for _, job := range jobs {
		s.RunJob(job)
	}
}

func TestPollingSettlesAPaymentThatIsNeverAnnounced(t *testing.T) {
	s := startSale(t, apptest.WithJobs(), apptest.Flags("--payment-poll-interval=50ms"))

	s.paidUnheard(s.buyer.Attempt(s.order))
	s.paidUnheard(s.OK(s.buyer.TryTopUp("8.00")).Get("payment.number").String())

	s.Eventually(func() bool { return s.status() == "PAID" && s.buyer.Wallet() == "8.00" })
}

func TestQueriesComeAtGrowingGaps(t *testing.T) {
	s := startSale(t, apptest.Flags("--payment-poll-interval=1h", "--order-timeout=24h"))
	s.OK(s.buyer.TryPay(s.order, "ALIPAY_APP"))

	var queriedAt []int
	for hour := 1; hour <= 16; hour++ {
		if s.after(time.Hour+time.Second, "reconcile-payments"); s.Alipay.Calls(wire.Query) > len(queriedAt) {
			queriedAt = append(queriedAt, hour)
		}
	}

	require.Equal(t, []int{1, 3, 7, 15}, queriedAt)
}

func TestABuyersPollsPromptOneQuery(t *testing.T) {
	s := startSale(t)
	number := s.buyer.Attempt(s.order)
	id := s.list("payments.#.id")[0]

	started := s.Now()
	polls := apptest.Together(20, func(int) apptest.Reply { return actOnID(s.buyer, "paymentRefresh", id) })

	require.Equal(t, map[string]int{"": 20}, apptest.Tally(polls))
	require.LessOrEqual(t, s.Alipay.Calls(wire.Query), 1+int(s.Now().Sub(started)/(5*time.Second)))
	require.Equal(t, "PENDING_PAYMENT", s.status())

	s.paidUnheard(number)
	s.Advance(5 * time.Second)
	s.OK(actOnID(s.buyer, "paymentRefresh", id))
	require.Equal(t, "PAID", s.status())
}

func TestTheTimeoutAsksAlipayBeforeItCloses(t *testing.T) {
	s := startSale(t)
	s.paidUnheard(s.buyer.Attempt(s.order))
	s.paidUnheard(s.OK(s.buyer.TryTopUp("8.00")).Get("payment.number").String())

	s.after(31*time.Minute, "close-expired-orders", "close-expired-top-ups")

	require.Equal(t, "PAID", s.status())
	require.Equal(t, "8.00", s.buyer.Wallet())
}

func TestAnOrderClosesWithoutAlipayAndItsMoneyGoesBack(t *testing.T) {
	for _, fault := range []simulator.Fault{simulator.Down, simulator.Hung} {
		t.Run(string(fault), func(t *testing.T) {
			s := startSale(t)
			impatient := s.AddNode("--order-timeout=1s")
			number := s.buyer.Attempt(s.order)
			s.paidUnheard(number)
			s.Alipay.SetFault(simulator.EveryMethod, fault)

			s.Advance(31 * time.Minute)
			require.NoError(t, impatient.App.Jobs.RunOnce(t.Context(), "close-expired-orders"))
			require.Equal(t, "CLOSED", s.status())
			require.Equal(t, 10, s.Available(s.tea))

			s.Alipay.SetFault(simulator.EveryMethod, simulator.Down)
			s.after(time.Hour, "reconcile-payments")
			require.Equal(t, []string{"UNCONFIRMED"}, s.exceptions())

			s.Alipay.SetFault(simulator.EveryMethod, simulator.Healthy)
			s.after(time.Hour, "reconcile-payments")
			s.Drain()
			require.Equal(t, []string{"PLACED", "CLOSED", "PAYMENT_RETURNED"}, s.list("timeline.#.kind"))
			require.Equal(t, []string{"LATE"}, s.list("refunds.#.cause"))
			require.Zero(t, s.Alipay.Trade(number).Held())
			require.Empty(t, s.exceptions())
		})
	}
}

func TestACodeThatWasNeverScannedStaysUnderWatch(t *testing.T) {
	s := startSale(t)
	number := s.buyer.Attempt(s.order)
	s.OK(s.buyer.TryCancel(s.order))
	s.after(time.Minute, "reconcile-payments")

	s.paidUnheard(number)
	s.after(10*time.Minute, "reconcile-payments")
	s.Drain()

	require.Equal(t, "CLOSED", s.status())
	require.Equal(t, []string{"REFUNDED"}, s.list("payments.#.status"))
	require.Zero(t, s.Alipay.Trade(number).Held())
}

func TestAWatchEndsWhenNobodyCanPay(t *testing.T) {
	s := startSale(t)
	scanned := s.buyer.Attempt(s.order)
	require.NoError(t, s.Alipay.Scan(scanned))
	s.OK(s.buyer.TryPay(s.order, "ALIPAY_APP"))
	s.OK(s.buyer.TryCancel(s.order))

	s.RunJob("reconcile-payments")
	require.ErrorIs(t, s.Alipay.Pay(scanned), simulator.ErrNotPayable)

	s.after(41*time.Minute, "reconcile-payments")
	s.after(24*time.Hour, "reconcile-payments")
	require.Equal(t, 3, s.Alipay.Calls(wire.Query), "one for the scanned code, and two for the other")
	require.Empty(t, s.exceptions())
}

func TestAPaymentThatRacesTheTimeoutIsKeptOrReturned(t *testing.T) {
	s := startSale(t)
	const count = 16
	cup := s.Variant("5.00", count)
	orders, notifications := make([]string, count), make([]simulator.Notification, count)
	for i := range orders {
		orders[i] = s.buyer.Place(cup, 1)
		notifications[i] = s.paidUnheard(s.buyer.Attempt(orders[i]))
	}
	// With queries answered, the last call would win every race.
	s.Alipay.SetFault(wire.Query, simulator.Down)
	s.Advance(31 * time.Minute)

	require.Equal(t, "success", s.Notify(notifications[0]))
	apptest.Together(count-1, func(i int) string {
		if i == 0 {
			s.RunJob("close-expired-orders")
			return ""
		}
		return s.Notify(notifications[i])
	})
	require.Equal(t, "success", s.Notify(notifications[count-1]))
	s.Drain()

	outcomes := map[string]int{}
	for _, id := range orders {
		books := s.buyer.Books(id)
		outcomes[books.Get("status").String()+", keeping "+s.Alipay.Trade(books.Get("payments.0.number").String()).Held().String()]++
	}
	closed := s.Available(cup)
	require.Equal(t, map[string]int{"PAID, keeping 5.00": count - closed, "CLOSED, keeping 0.00": closed}, outcomes)
}

func TestTheSecondOfTwoPaidAttemptsGoesBack(t *testing.T) {
	s := startSale(t)
	both := []simulator.Notification{
		s.paidUnheard(s.buyer.Attempt(s.order)),
		s.paidUnheard(s.OK(s.buyer.TryPay(s.order, "ALIPAY_QR", vars{"returnUrl": s.URL})).Get("payment.number").String()),
	}

	apptest.Together(8, func(i int) string { return s.Notify(both[i%2]) })
	s.Drain()

	books := s.buyer.Books(s.order)
	require.Equal(t, []string{"PAID", "0.00", "60.00"}, apptest.Texts(books.Get("[status,refunded.amount,refundable.amount]")))
	require.Equal(t, []string{"DUPLICATE"}, s.list("refunds.#.cause"))
	require.EqualValues(t, 60_00, s.Alipay.Trade(books.Get(`payments.#(status=="SUCCEEDED").number`).String()).Held())
	require.EqualValues(t, 60_00, s.Alipay.Trade(books.Get(`payments.#(returnCause=="DUPLICATE").number`).String()).Refunded())

	s.OK(s.TryRefund(s.order, vars{"full": true}))
	require.Equal(t, []string{"REFUNDED", "REFUNDED"}, s.list("payments.#.status"))
}
