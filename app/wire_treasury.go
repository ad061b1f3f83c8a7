package app

import (
	"context"
	"fmt"
	"time"

	"github.com/pailou-shop/pailou/adapters/alipay"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cashier"
	"github.com/pailou-shop/pailou/domain/fulfilment"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/domain/ratelimit"
	"github.com/pailou-shop/pailou/domain/refunding"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

const maxUnpaidTopUps = 10

// TreasuryFlags configures payments, the wallet, refunds and fulfilment.
type TreasuryFlags struct {
	PaymentPollInterval time.Duration `default:"30s" help:"How often payments and refunds are followed up, and the first gap between queries for one."`
	AutoCompleteDays    int           `default:"10" help:"How many days after shipping an order completes by itself."`
	Alipay              AlipayFlags   `embed:"" prefix:"alipay-"`
}

func (f TreasuryFlags) check() error {
	if f.PaymentPollInterval < 10*time.Millisecond || f.PaymentPollInterval > 24*time.Hour {
		return fmt.Errorf("--payment-poll-interval must be from 10ms to 24h, not %s", f.PaymentPollInterval)
	}
	if f.AutoCompleteDays < 1 || f.AutoCompleteDays > 365 {
		return fmt.Errorf("--auto-complete-days must be from 1 to 365, not %d", f.AutoCompleteDays)
	}
	return nil
}

func (a *App) wireTreasury(context.Context) error {
	if err := a.Config.Treasury.check(); err != nil {
		return err
	}
	client, err := a.alipayClient()
	if err != nil {
		return err
	}
	if client == nil {
		a.wireMoney(payment.NoGateway{})
	} else {
		a.wireMoney(client)
		a.routes.Handle("POST "+alipay.NotifyPath, client.NotifyHandler(a.Log, a.API.Treasury.Cashier.Notified))
	}
	a.wireOrderSignals()
	a.addTreasuryJobs()
	return nil
}

func (a *App) wireMoney(gateway payment.Gateway) {
	core, t, flags := a.API.Core, &a.API.Treasury, a.Config.Treasury
	payments, books, shipments := sqlstore.Payments{DB: a.DB}, sqlstore.Ledger{DB: a.DB}, sqlstore.Shipments{DB: a.DB}
	pace := payment.Pace(flags.PaymentPollInterval)
	t.Payments = &payment.Service{Runtime: a.Runtime, Store: payments}
	t.Ledger = &ledger.Service{Runtime: a.Runtime, Store: books}
	t.Cashier = &cashier.Service{
		Runtime: a.Runtime, Accounts: core.Accounts, Orders: core.Orders, Payments: t.Payments, Ledger: t.Ledger,
		Gateway: gateway, Log: a.Log, OwnSite: a.Gate.Origins.Includes, Pace: pace,
		TopUpTimeout: a.Config.OrderTimeout, LastCallBudget: a.closingInterval() * 3 / 4,
	}
	if !a.Limiter.Off {
		t.Cashier.MaxPendingTopUps = maxUnpaidTopUps
	}
	t.Refunding = &refunding.Service{
		Runtime: a.Runtime, Accounts: core.Accounts, Orders: core.Orders, Payments: t.Payments, Ledger: t.Ledger, Stock: core.Stock,
		Gateway: gateway, Log: a.Log, Pace: pace,
	}
	t.Fulfilment = &fulfilment.Service{
		Runtime: a.Runtime, Store: shipments, Orders: core.Orders, Payments: t.Payments, Stock: core.Stock,
		CompleteAfter: time.Duration(flags.AutoCompleteDays) * 24 * time.Hour,
	}

	core.Checkout.OnPlaced = append(core.Checkout.OnPlaced, t.Cashier.PayIfFree)
	core.Closer.OnClosed = append(core.Closer.OnClosed, t.Cashier.WithdrawAttempts)
	core.Closer.LastCall = t.Cashier.LastCall
	outbox.Subscribe(a.Outbox, "return-surplus", t.Refunding.ReturnSurplus)
	a.throttle.Limit(ratelimit.Rule{Name: "payment", Span: time.Minute, PerUser: 60, PerAddress: 6000}, "paymentStart", "walletTopUp")
	a.audits = append(a.audits, books.Audit, payments.Audit, shipments.Audit)
}

func (a *App) wireOrderSignals() {
	orders := a.API.Core.Orders
	orders.Signals = memstore.NewOrderSignals()
	if a.Redis != nil {
		relay := redisstore.NewOrderSignals(a.Redis, orders.Signals)
		orders.Signals, a.workers = relay, append(a.workers, relay.Run)
	}
	a.API.Treasury.Watcher = &order.Watcher{Orders: orders, Log: a.Log}
}

func (a *App) addTreasuryJobs() {
	add := func(name string, interval time.Duration, run func(context.Context) (int, error), description string) {
		a.Jobs.Add(jobs.Job{
			Name: name, Description: description, Schedule: jobs.Every(max(interval, 500*time.Millisecond)),
			Run: func(ctx context.Context, _ domain.Shard) (int, error) { return run(ctx) },
		})
	}
	t, poll := a.API.Treasury, a.Config.Treasury.PaymentPollInterval
	add("reconcile-payments", poll, t.Cashier.Reconcile, "Asks Alipay about open payments, settles those that were paid, and closes spent trades.")
	// A run sends one refund of each trade, so the next in line should not wait a whole interval.
	add("send-refunds", min(poll, 10*time.Second), t.Refunding.SendDue, "Sends pending refunds to Alipay until the money is seen to move.")
	add("close-expired-top-ups", a.closingInterval(), t.Cashier.CloseExpiredTopUps, "Closes wallet top-ups that are unpaid at their deadline.")
	add("complete-shipped-orders", 10*time.Minute, t.Fulfilment.CompleteOverdue, "Completes shipped orders whose buyers did not confirm receipt in time.")
}
