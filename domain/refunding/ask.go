package refunding

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

const maxTextLength = 500

// The entries that refunds add to an order's timeline.
const (
	Requested order.EventKind = "REFUND_REQUESTED"
	Declined  order.EventKind = "REFUND_DECLINED"
	Started   order.EventKind = "REFUND_STARTED"
	Cancelled order.EventKind = "REFUND_CANCELLED"
	// SurplusReturned is late or double money having gone back.
	SurplusReturned order.EventKind = "PAYMENT_RETURNED"
)

// Request asks for a refund of an order. Its JSON form is the fingerprint behind its idempotency key.
type Request struct {
	OrderID domain.ID `json:"orderId"`
	Extent
	Reason string `json:"reason,omitzero"`
	// Restock is nil to put the goods back on sale only if they never shipped.
	Restock *bool `json:"restock,omitzero"`
}

// Refund is staff refunding an order. The refund is committed before the gateway hears of it,
// and may still be pending on return. A repeated key returns the first refund.
func (s *Service) Refund(ctx context.Context, staff domain.Actor, key string, in Request) (*payment.Refund, error) {
	r, err := s.once(ctx, staff, key, payment.ByStaff, in, func(ctx context.Context, o *order.Order, r *payment.Refund, _ []*payment.Refund) error {
		r.DecidedBy, r.Restock = staff.ID, restock(o, in.Restock)
		if err := s.Payments.CreateRefund(ctx, r, payment.RefundPending); err != nil {
			return err
		}
		_, err := s.locked(ctx, r.ID, s.begin)
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.sendNow(ctx, r)
}

// Ask is a customer asking for a refund, which holds nothing until staff approve it.
func (s *Service) Ask(ctx context.Context, customer domain.Actor, key string, in Request) (*payment.Refund, error) {
	return s.once(ctx, customer, key, payment.ByCustomer, in, func(ctx context.Context, o *order.Order, r *payment.Refund, earlier []*payment.Refund) error {
		if slices.ContainsFunc(earlier, func(e *payment.Refund) bool { return e.Status == payment.RefundRequested }) {
			return domain.Refuse(domain.InvalidState, "A request to refund this order is already waiting for an answer.")
		}
		if len(earlier) >= maxRefundsBeforeAsking {
			return domain.Refuse(domain.LimitReached, "This order has had too many refunds and requests. Please contact the shop.")
		}
		if err := s.Payments.CreateRefund(ctx, r, payment.RefundRequested); err != nil {
			return err
		}
		return s.Orders.Record(ctx, o, Requested, customer.ID, r.Amount.String())
	})
}

// maxRefundsBeforeAsking bounds the rows that a customer can add to one order.
const maxRefundsBeforeAsking = 20

// once lets create store a measured refund, unless the request has made one already.
func (s *Service) once(ctx context.Context, actor domain.Actor, key string, cause payment.Cause, in Request,
	create func(ctx context.Context, o *order.Order, r *payment.Refund, earlier []*payment.Refund) error,
) (*payment.Refund, error) {
	var check domain.Check
	request, err := domain.NewIdempotency(key, []any{cause, in})
	check.Add("", err)
	in.check(&check)
	reason := check.Text("reason", in.Reason, 0, maxTextLength)
	if err := check.Err(); err != nil {
		return nil, err
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*payment.Refund, error) {
		// The key is the caller's across all orders, so the order's lock alone would not guard it.
		if err := s.Accounts.Lock(ctx, actor.ID); err != nil {
			return nil, err
		}
		first, err := s.Payments.Store.RefundByKey(ctx, actor.ID, request.IdempotencyKey)
		if err == nil {
			return first, request.Repeats(first.Idempotency)
		}
		if !domain.Is(err, domain.NotFound) {
			return nil, err
		}
		o, err := s.Orders.Lock(ctx, order.AnyCustomer, in.OrderID)
		if err == nil && cause == payment.ByCustomer && o.CustomerID != actor.ID {
			err = domain.Missing("order")
		}
		if err != nil {
			return nil, domain.At("orderId", err)
		}
		left, earlier, err := s.remainder(ctx, o)
		if err != nil {
			return nil, err
		}
		r := &payment.Refund{CustomerID: o.CustomerID, OrderID: o.ID, Cause: cause, Reason: reason, AskedBy: actor.ID, Idempotency: request}
		if r.Amount, r.Goods, err = left.Measure(in.Extent); err != nil {
			return nil, err
		}
		r.ByLines = in.Lines != nil && r.Amount < left.Amount
		if r.PaymentID, err = s.paidBy(ctx, o); err != nil {
			return nil, err
		}
		return r, create(ctx, o, r, earlier)
	})
}

// paidBy returns the payment that paid for the order, or zero if it was free.
func (s *Service) paidBy(ctx context.Context, o *order.Order) (domain.ID, error) {
	payments, err := s.Payments.Store.OfOrders(ctx, []domain.ID{o.ID})
	for _, p := range payments {
		if p.Received() && p.Surplus == "" {
			return p.ID, nil
		}
	}
	return 0, err
}

func restock(o *order.Order, chosen *bool) bool {
	if chosen != nil {
		return *chosen
	}
	return o.Status == order.Paid
}
