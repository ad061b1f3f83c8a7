// Package cashier takes money. It starts payments and top-ups, and follows each until the gateway
// has had its last word, so that every fen ends as a paid order, wallet credit or a refund, once.
package cashier

import (
	"context"
	"log/slog"
	"net/url"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

// Service holds the use cases that take money.
type Service struct {
	domain.Runtime
	Accounts *account.Service
	Orders   *order.Service
	Payments *payment.Service
	Ledger   *ledger.Service
	Coupons  TopUpCoupons
	Gateway  payment.Gateway
	Log      *slog.Logger
	// OwnSite reports whether a buyer may be sent back to an address.
	OwnSite func(*url.URL) bool
	Pace    payment.Pace
	// TopUpTimeout is how long a buyer has to pay a top-up.
	TopUpTimeout time.Duration
	// LastCallBudget is the longest that the gateway may delay the closing of what has expired.
	LastCallBudget time.Duration
	// MaxPendingTopUps caps one customer's unpaid top-ups. Zero is no cap.
	MaxPendingTopUps int
}

// Methods lists the ways in which this shop can be paid.
func (s *Service) Methods() []payment.Method {
	if s.Gateway == (payment.NoGateway{}) {
		return []payment.Method{payment.Wallet}
	}
	return []payment.Method{payment.AlipayQR, payment.AlipayWAP, payment.AlipayPage, payment.AlipayApp, payment.Wallet}
}

// locked runs work on a fresh copy of a payment, with it and its order locked. A top-up's order is nil.
func (s *Service) locked(ctx context.Context, stale *payment.Payment, work func(context.Context, *order.Order, *payment.Payment) error) (*payment.Payment, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*payment.Payment, error) {
		var o *order.Order
		var err error
		if !stale.IsTopUp() {
			if o, err = s.Orders.Lock(ctx, stale.CustomerID, stale.OrderID); err != nil {
				return nil, err
			}
		}
		p, err := s.Payments.Store.Lock(ctx, stale.ID)
		if err != nil {
			return nil, err
		}
		return p, work(ctx, o, p)
	})
}

// edit saves a change to a payment that concerns nothing else, if change reports one.
func (s *Service) edit(ctx context.Context, id domain.ID, change func(*payment.Payment) bool) (p *payment.Payment, changed bool, err error) {
	err = s.InTx(ctx, func(ctx context.Context) error {
		if p, err = s.Payments.Store.Lock(ctx, id); err != nil {
			return err
		}
		if changed = change(p); !changed {
			return nil
		}
		return s.Payments.Store.Save(ctx, p)
	})
	return p, changed, err
}
