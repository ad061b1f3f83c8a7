package refunding

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
)

// Decision is staff's answer to a customer's request.
type Decision struct {
	Approve bool
	Reply   string
	Restock *bool
}

// Review approves or declines a request. Repeating the same answer changes nothing.
func (s *Service) Review(ctx context.Context, staff domain.Actor, id domain.ID, decision Decision) (*payment.Refund, error) {
	var check domain.Check
	reply := check.Text("reply", decision.Reply, 0, maxTextLength)
	if err := check.Err(); err != nil {
		return nil, err
	}
	r, err := s.locked(ctx, id, func(ctx context.Context, h held) error {
		r := h.refund
		switch {
		case decision.Approve && r.Status.Counts(), !decision.Approve && r.Status == payment.RefundDeclined:
			return nil
		case r.Status != payment.RefundRequested:
			return r.WrongState()
		}
		r.DecidedBy, r.Reply = staff.ID, reply
		if decision.Approve {
			r.Restock = restock(h.order, decision.Restock)
			return s.approve(ctx, h)
		}
		if err := s.Payments.MoveRefund(ctx, r, payment.RefundDeclined); err != nil {
			return err
		}
		return s.Orders.Record(ctx, h.order, Declined, staff.ID, reply)
	})
	if err != nil {
		return nil, err
	}
	return s.sendNow(ctx, r)
}

// approve measures the request again, because other refunds may have come since it was made.
func (s *Service) approve(ctx context.Context, h held) error {
	left, _, err := s.remainder(ctx, h.order)
	if err != nil {
		return err
	}
	r := h.refund
	price, err := left.price(r.Goods)
	if r.ByLines {
		r.Amount = price
	}
	if err != nil || r.Amount > left.Amount {
		return domain.Refuse(domain.RefundTooLarge, "Part of this has been refunded since it was asked for. Decline it, and refund what is due.")
	}
	if r.Amount > 0 && r.Amount == left.Amount {
		r.Goods = left.goods()
	}
	if err := s.Payments.MoveRefund(ctx, r, payment.RefundPending); err != nil {
		return err
	}
	return s.begin(ctx, h)
}

// Retry sends a failed or delayed refund again now, under the same number.
func (s *Service) Retry(ctx context.Context, id domain.ID) (*payment.Refund, error) {
	r, err := s.locked(ctx, id, func(ctx context.Context, h held) error {
		switch r := h.refund; r.Status {
		case payment.RefundFailed:
			return s.Payments.MoveRefund(ctx, r, payment.RefundPending)
		case payment.RefundPending:
			r.NextTryAt = new(s.Now())
			return s.Payments.Store.SaveRefund(ctx, r)
		case payment.RefundSucceeded:
			return nil
		default:
			return r.WrongState()
		}
	})
	if err != nil {
		return nil, err
	}
	return s.sendNow(ctx, r)
}

// Cancel withdraws a request, or lets staff give up a refund that the gateway rejected for good.
// Late and double money stays owed, so its refund cannot be cancelled.
func (s *Service) Cancel(ctx context.Context, actor domain.Actor, id domain.ID) (*payment.Refund, error) {
	if _, err := s.Payments.RefundFor(ctx, actor, id); err != nil {
		return nil, err
	}
	return s.locked(ctx, id, func(ctx context.Context, h held) error {
		r := h.refund
		switch {
		case r.Status == payment.RefundCancelled:
			return nil
		case r.Cause.Surplus():
			return domain.Refuse(domain.InvalidState, "Late or double money is owed to the buyer, so its refund cannot be cancelled.")
		case r.Status != payment.RefundRequested && !actor.IsStaff():
			return r.WrongState()
		}
		r.DecidedBy = actor.ID
		if err := s.Payments.MoveRefund(ctx, r, payment.RefundCancelled); err != nil {
			return err
		}
		return s.Orders.Record(ctx, h.order, Cancelled, actor.ID, r.Amount.String())
	})
}
