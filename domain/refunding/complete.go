package refunding

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

// begin completes a refund that has just become pending, unless it needs the gateway.
func (s *Service) begin(ctx context.Context, h held) error {
	r := h.refund
	if r.Amount > 0 && h.payment.Method != payment.Wallet {
		return s.Orders.Record(ctx, h.order, Started, r.DecidedBy, r.Amount.String())
	}
	if err := s.complete(ctx, h); err != nil {
		return err
	}
	_, err := s.Ledger.Post(ctx, ledger.Posting{
		Book: ledger.Wallet, CustomerID: r.CustomerID, Kind: ledger.Refund, Reference: r.Number(), OrderID: r.OrderID, Amount: int64(r.Amount),
	})
	return err
}

// complete books a refund whose money has moved. Goods and points change only now, so a refund
// that never goes through leaves nothing to undo.
func (s *Service) complete(ctx context.Context, h held) error {
	r, p := h.refund, h.payment
	if err := s.Payments.MoveRefund(ctx, r, payment.RefundSucceeded); err != nil {
		return err
	}
	if r.Amount > 0 {
		var err error
		if p.Refunded += r.Amount; p.Refunded == p.Amount {
			err = s.Payments.Move(ctx, p, payment.Refunded)
		} else {
			err = s.Payments.Store.Save(ctx, p)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case h.order == nil:
		return nil
	case r.Cause.Surplus():
		return s.Orders.Record(ctx, h.order, SurplusReturned, 0, r.Amount.String())
	default:
		return s.undoPurchase(ctx, h.order, r)
	}
}

func (s *Service) undoPurchase(ctx context.Context, o *order.Order, r *payment.Refund) error {
	if err := s.takeBackGoods(ctx, o, r); err != nil {
		return err
	}
	if err := s.Orders.BookRefund(ctx, o, r.Amount, r.Goods, r.DecidedBy); err != nil {
		return err
	}
	part, whole := o.RefundedShare()
	return s.Ledger.TakeBackOrderReward(ctx, o.CustomerID, o.ID, part, whole)
}

// takeBackGoods ends the order's hold on unshipped goods, or returns shipped ones to the shelf.
func (s *Service) takeBackGoods(ctx context.Context, o *order.Order, r *payment.Refund) error {
	staff, unshipped := domain.Actor{ID: r.DecidedBy}, o.Status == order.Paid
	switch {
	case unshipped && r.Restock:
		return s.Stock.Release(ctx, r.Goods)
	case unshipped:
		return s.Stock.Ship(ctx, staff, r.Goods, "Refunded without restocking, order "+o.Number())
	case r.Restock:
		return s.Stock.Restock(ctx, staff, r.Goods, "Returned, order "+o.Number())
	default:
		return nil
	}
}
