package cashier

import (
	"context"
	"errors"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

const promptBudget = 3 * time.Second

func paymentID(p *payment.Payment) domain.ID { return p.ID }

// Reconcile queries every payment whose turn has come, because notifications get lost.
func (s *Service) Reconcile(ctx context.Context) (queried int, err error) {
	now := s.Now()
	due := func(ctx context.Context, after domain.ID, limit int) ([]*payment.Payment, error) {
		return s.Payments.Store.DueQueries(ctx, now, after, limit)
	}
	return payment.Sweep(ctx, paymentID, due, func(batch []*payment.Payment) (int, error) {
		return payment.Each(batch, func(p *payment.Payment) error { return s.followUp(ctx, p.ID) })
	})
}

// followUp books the next turn before it calls, so a crash loses one query at most.
func (s *Service) followUp(ctx context.Context, id domain.ID) error {
	now := s.Now()
	p, ours, err := s.edit(ctx, id, func(p *payment.Payment) bool {
		if p.NextQueryAt == nil || p.NextQueryAt.After(now) {
			return false
		}
		p.Queries++
		p.NextQueryAt = new(now.Add(s.Pace.Gap(p.Queries)))
		return true
	})
	if err != nil || !ours {
		return err
	}
	trade, failure := s.Gateway.Query(ctx, p.Number())
	if failure == nil && trade.State == payment.TradeUnpaid && !p.Payable(now) {
		trade, failure = s.closeTrade(ctx, trade)
	}
	spent := now.After(p.ExpiresAt.Add(payment.Grace))
	if failure != nil {
		return s.unanswered(ctx, p, spent, failure)
	}
	err = s.settle(ctx, p, trade)
	wrongAmount := errors.Is(err, errWrongAmount)
	if spent && (trade.State == payment.TradeAbsent || wrongAmount) {
		return s.giveUp(ctx, p)
	}
	if wrongAmount {
		return nil
	}
	return err
}

// closeTrade asks again after any error, because the buyer may have paid in between.
func (s *Service) closeTrade(ctx context.Context, trade payment.Trade) (payment.Trade, error) {
	failure := s.Gateway.Close(ctx, trade.Number)
	if failure == nil {
		trade.State = payment.TradeClosed
		return trade, nil
	}
	trade, err := s.Gateway.Query(ctx, trade.Number)
	if err == nil && trade.State == payment.TradeUnpaid {
		return trade, failure
	}
	return trade, err
}

func (s *Service) unanswered(ctx context.Context, p *payment.Payment, spent bool, failure error) error {
	s.Log.WarnContext(ctx, "Alipay did not confirm a payment's state", "number", p.Number(), "error", failure)
	if !spent {
		return nil
	}
	_, err := s.locked(ctx, p, func(ctx context.Context, _ *order.Order, p *payment.Payment) error {
		if p.NextQueryAt == nil {
			return nil
		}
		return s.Payments.Raise(ctx, payment.Exception{Kind: payment.Unconfirmed, Number: p.Number(), PaymentID: p.ID},
			"The deadline has passed, and Alipay has not said whether this was paid. The shop keeps asking. The error was: %v", failure)
	})
	return err
}

func (s *Service) giveUp(ctx context.Context, p *payment.Payment) error {
	_, err := s.locked(ctx, p, func(ctx context.Context, _ *order.Order, p *payment.Payment) error {
		if err := s.Payments.Store.Clear(ctx, p.Number(), s.Now(), payment.Unconfirmed); err != nil {
			return err
		}
		return s.endWatch(ctx, p)
	})
	return err
}

// Refresh returns a payment to a buyer who is waiting on it, after querying the gateway unless
// a caller prompted that a moment ago.
func (s *Service) Refresh(ctx context.Context, viewer domain.Actor, id domain.ID) (*payment.Payment, error) {
	now := s.Now()
	worthAsking := func(p *payment.Payment) bool {
		return p.NextQueryAt != nil && (p.PromptedAt == nil || now.Sub(*p.PromptedAt) >= s.Pace.BetweenPrompts())
	}
	p, err := s.Payments.For(ctx, viewer, id)
	if err != nil || !worthAsking(p) {
		return p, err
	}
	p, ours, err := s.edit(ctx, id, func(p *payment.Payment) bool {
		ours := worthAsking(p)
		p.PromptedAt = &now
		return ours
	})
	if err != nil || !ours {
		return p, err
	}
	calls, cancel := context.WithTimeout(ctx, promptBudget)
	defer cancel()
	trade, failure := s.Gateway.Query(calls, p.Number())
	if err := s.heard(ctx, p, trade, failure); err != nil {
		return nil, err
	}
	return s.Payments.Store.Payment(ctx, id)
}

// heard settles what a query out of turn found. An unanswered one is no error, since the payment
// stays under watch.
func (s *Service) heard(ctx context.Context, p *payment.Payment, trade payment.Trade, failure error) error {
	if failure != nil {
		return s.unanswered(ctx, p, false, failure)
	}
	if err := s.settle(ctx, p, trade); !errors.Is(err, errWrongAmount) {
		return err
	}
	return nil
}
