package app_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
)

// moneyWalk plans random steps. A seed fixes the plan, though not who wins when steps run together.
type moneyWalk struct {
	sale
	random *rand.Rand
	orders []string
}

// recent picks one of the first few, so that steps meet on the same order or trade.
func recent[T any](random *rand.Rand, newestFirst []T) (picked T) {
	if i := random.IntN(3); i < len(newestFirst) {
		return newestFirst[i]
	}
	return picked
}

// next makes every random choice now, and returns a step that is safe in any goroutine.
func (w *moneyWalk) next() (name string, step func()) {
	order, trade, n := recent(w.random, w.orders), recent(w.random, w.Alipay.Trades()), w.random.IntN(60)
	// Any step may be refused, but none may fail.
	call := func(request func() apptest.Reply) func() {
		return func() {
			reply := request()
			assert.Contains(w.T, []string{"", "INVALID_STATE", "REFUND_TOO_LARGE", "INSUFFICIENT_BALANCE", "UNAVAILABLE"}, reply.Code(), reply.Body)
		}
	}
	switch w.random.IntN(20) {
	case 0, 1, 2, 3:
		return "attempt and pay", call(func() apptest.Reply {
			reply := w.buyer.TryPay(order, "ALIPAY_QR", vars{"returnUrl": fmt.Sprint(w.URL, "/", n%3)})
			if n%4 != 0 {
				_ = w.Alipay.Pay(reply.Value().Get("payment.number").String())
			}
			return reply
		})
	case 4, 5:
		return "pay", func() { _ = w.Alipay.Pay(trade.Number) }
	case 6, 7, 8, 9:
		return "notify", func() {
			if all := trade.Notifications; len(all) > 0 {
				assert.Equal(w.T, "success", w.Notify(all[n%len(all)]))
			}
		}
	case 10:
		return "cancel", call(func() apptest.Reply { return w.buyer.TryCancel(order) })
	case 11:
		return "expire", func() { w.after(time.Duration(n)*time.Minute, "close-expired-orders", "close-expired-top-ups") }
	case 12, 13, 14:
		extent := []vars{{"full": true}, {"amount": domain.Money(1 + n*71).String()}, apptest.Lines(apptest.Line(w.tea, 1))}[n%3]
		return "refund", call(func() apptest.Reply { return w.TryRefund(order, extent) })
	case 15:
		return "follow up", func() { w.after(time.Minute, "reconcile-payments", "send-refunds") }
	case 16:
		return "ship", call(func() apptest.Reply { return w.TryShip(order) })
	case 17:
		return "top up", call(func() apptest.Reply { return w.buyer.TryTopUp("70.00") })
	case 18:
		return "pay from the wallet", call(func() apptest.Reply { return w.buyer.TryPay(order, "WALLET") })
	default:
		fault := []simulator.Fault{simulator.Healthy, simulator.Healthy, simulator.Down, simulator.ReplyLost}[n%4]
		return "gateway " + string(fault), func() { w.Alipay.SetFault(simulator.EveryMethod, fault) }
	}
}

func TestTheBooksBalanceWhateverHappensToPayments(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &moneyWalk{sale: startSale(t), random: rand.New(rand.NewPCG(seed, 3))} //nolint:gosec // A test's plan.
			w.tea = w.Variant("30.00", 1000)
			w.buyer.TopUp("100.00")

			var story [][]string
			for round := range 90 {
				for round%6 == 0 && len(w.orders) < 3+round/6 {
					w.orders = append([]string{w.buyer.Place(w.tea, 2)}, w.orders...)
				}
				names, steps := make([]string, 1+w.random.IntN(3)), []func(){}
				for i := range names {
					name, step := w.next()
					names[i], steps = name, append(steps, step)
				}
				story = append(story, names)
				apptest.Together(len(steps), func(i int) bool { steps[i](); return true })

				found, err := w.App.Audit(t.Context())
				require.NoError(t, err)
				require.Empty(t, found, "after %q", story)
			}
			w.requireAlipayAgrees()
		})
	}
}

// requireAlipayAgrees lets everything end, and checks the shop against books that it does not keep.
func (w *moneyWalk) requireAlipayAgrees() {
	w.Alipay.SetFault(simulator.EveryMethod, simulator.Healthy)
	w.after(2*time.Hour, "close-expired-orders", "close-expired-top-ups", "reconcile-payments")
	w.Drain()
	w.Eventually(func() bool {
		w.after(10*time.Minute, "send-refunds")
		return w.Staff().Must(`{ refunds(status: PENDING) { totalCount } }`, nil).Get("totalCount").Int() == 0
	})

	money := func(text string) domain.Money {
		amount, err := domain.ParseMoney(text)
		require.NoError(w.T, err)
		return amount
	}
	var held, returned domain.Money
	for _, trade := range w.Alipay.Trades() {
		held, returned = held+trade.Held(), returned+trade.Refunded()
	}
	owed := money(w.buyer.Wallet())
	for _, id := range w.orders {
		if books := w.buyer.Books(id); books.Get("status").String() != "CLOSED" {
			owed += money(books.Get("total.amount").String()) - money(books.Get("refunded.amount").String())
		}
	}
	require.Equal(w.T, held, owed, "what Alipay holds is the wallet and the paid orders")
	require.Positive(w.T, returned, "the walk is too tame")
	require.Empty(w.T, w.exceptions())
}
