// Package refunding sends money back the way it came, once, and undoes what it had bought.
package refunding

import (
	"context"
	"log/slog"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

// Service holds the use cases of refunds.
type Service struct {
	domain.Runtime
	Accounts *account.Service
	Orders   *order.Service
	Payments *payment.Service
	Ledger   *ledger.Service
	Stock    *inventory.Service
	Gateway  payment.Gateway
	Log      *slog.Logger
	Pace     payment.Pace
}

// held is a refund with what it concerns, locked. A free order has no payment, and a top-up no order.
type held struct {
	order   *order.Order
	payment *payment.Payment
	refund  *payment.Refund
}

// locked runs work on a refund as it is once nobody else can change it.
func (s *Service) locked(ctx context.Context, id domain.ID, work func(context.Context, held) error) (*payment.Refund, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*payment.Refund, error) {
		stale, err := s.Payments.Store.Refund(ctx, id)
		if err != nil {
			return nil, err
		}
		var h held
		if stale.OrderID != 0 {
			if h.order, err = s.Orders.Lock(ctx, stale.CustomerID, stale.OrderID); err != nil {
				return nil, err
			}
		}
		if stale.PaymentID != 0 {
			if h.payment, err = s.Payments.Store.Lock(ctx, stale.PaymentID); err != nil {
				return nil, err
			}
		}
		if h.refund, err = s.Payments.Store.Refund(ctx, id); err != nil {
			return nil, err
		}
		return h.refund, work(ctx, h)
	})
}
