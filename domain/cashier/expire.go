package cashier

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

var errStalled = errors.New("the gateway gave no answer in time")

// LastCall queries the pending payments of orders that are about to time out, so that a lost
// notification does not close an order that was paid.
func (s *Service) LastCall(ctx context.Context, expired []*order.Order) error {
	ids := make([]domain.ID, len(expired))
	for i, o := range expired {
		ids[i] = o.ID
	}
	attempts, err := s.Payments.Store.OfOrders(ctx, ids)
	if err != nil {
		return err
	}
	return s.lastCall(ctx, slices.DeleteFunc(attempts, func(p *payment.Payment) bool { return p.Status != payment.Pending }))
}

// lastCall gives up on the gateway at its first query that takes longer than the budget. While it
// answers, the call goes on, so the backlog after downtime is asked about in full.
func (s *Service) lastCall(ctx context.Context, attempts []*payment.Payment) error {
	calls, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	_, err := payment.Each(attempts, func(p *payment.Payment) error {
		if calls.Err() != nil {
			return nil
		}
		patience := time.AfterFunc(s.LastCallBudget, func() { giveUp(errStalled) })
		trade, failure := s.Gateway.Query(calls, p.Number())
		patience.Stop()
		return s.heard(ctx, p, trade, failure)
	})
	return errors.Join(err, context.Cause(calls))
}

// CloseExpiredTopUps closes the top-ups that are past their deadline, after a last call.
func (s *Service) CloseExpiredTopUps(ctx context.Context) (handled int, err error) {
	now := s.Now()
	expired := func(ctx context.Context, after domain.ID, limit int) ([]*payment.Payment, error) {
		return s.Payments.Store.ExpiredTopUps(ctx, now, after, limit)
	}
	var unreachable error
	return payment.Sweep(ctx, paymentID, expired, func(batch []*payment.Payment) (int, error) {
		if unreachable == nil {
			unreachable = s.lastCall(ctx, batch)
		}
		return payment.Each(batch, func(p *payment.Payment) error {
			_, err := s.locked(ctx, p, func(ctx context.Context, _ *order.Order, p *payment.Payment) error { return s.withdraw(ctx, p) })
			return err
		})
	})
}
