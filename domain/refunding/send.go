package refunding

import (
	"context"
	"errors"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
)

const (
	// waitBudget is how long a person waits for the gateway before the job takes over.
	waitBudget = 5 * time.Second
	// quietTries is how often a refund goes unanswered before staff are told.
	quietTries = 5
)

// SendDue sends every pending refund whose turn has come.
func (s *Service) SendDue(ctx context.Context) (tried int, err error) {
	now := s.Now()
	due := func(ctx context.Context, after domain.ID, limit int) ([]*payment.Refund, error) {
		return s.Payments.Store.DueRefunds(ctx, now, after, limit)
	}
	return payment.Sweep(ctx, func(r *payment.Refund) domain.ID { return r.ID }, due, func(batch []*payment.Refund) (int, error) {
		return payment.Each(batch, func(r *payment.Refund) error { return s.send(ctx, ctx, r.ID) })
	})
}

// ReturnSurplus sends late or double money back as soon as it is recorded.
func (s *Service) ReturnSurplus(ctx context.Context, changed payment.RefundChanged) error {
	if !changed.Cause.Surplus() || changed.Status != payment.RefundPending {
		return nil
	}
	return s.send(ctx, ctx, changed.RefundID)
}

// sendNow tries a committed refund while its caller waits. A failure here is the job's to mend,
// and must not look like a refusal.
func (s *Service) sendNow(ctx context.Context, r *payment.Refund) (*payment.Refund, error) {
	if r.Status != payment.RefundPending {
		return r, nil
	}
	calls, cancel := context.WithTimeout(ctx, waitBudget)
	defer cancel()
	if err := s.send(ctx, calls, r.ID); err != nil {
		s.Log.ErrorContext(ctx, "a refund was left to the job", "number", r.Number(), "error", err)
	}
	return s.Payments.Store.Refund(ctx, r.ID)
}

// send makes one try, if it is the refund's turn. Only the gateway's part is bound by calls.
func (s *Service) send(ctx, calls context.Context, id domain.ID) error {
	try, err := s.takeTurn(ctx, id)
	if err != nil || try == nil {
		return err
	}
	moved, failure := s.payOut(calls, try)
	if !moved {
		s.Log.WarnContext(ctx, "Alipay did not confirm a refund", "number", try.Number(), "error", failure)
	}
	_, err = s.locked(ctx, id, func(ctx context.Context, h held) error {
		switch {
		case moved && h.refund.Status != payment.RefundSucceeded:
			return s.complete(ctx, h)
		// A later try may be moving the money, so only the latest one can fail the refund.
		case h.refund.Status == payment.RefundPending && h.refund.Tries == try.Tries:
			return s.setBack(ctx, h.refund, failure)
		default:
			return nil
		}
	})
	return err
}

// turn is one try of a refund.
type turn struct {
	*payment.Refund
	// hasty means that the gateway may not show the try before this one yet.
	hasty bool
}

// takeTurn books the next try before this one is made, so a crash only delays the refund.
// It returns nil if the refund has to wait.
func (s *Service) takeTurn(ctx context.Context, id domain.ID) (try *turn, err error) {
	_, err = s.locked(ctx, id, func(ctx context.Context, h held) error {
		now, r, p := s.Now(), h.refund, h.payment
		sentWithin := func(gap time.Duration) bool { return p.RefundSentAt != nil && now.Sub(*p.RefundSentAt) < gap }
		try = nil
		if r.Status != payment.RefundPending || r.NextTryAt.After(now) || sentWithin(s.Pace.BetweenRefunds()) {
			return nil
		}
		try = &turn{Refund: r, hasty: sentWithin(s.Pace.BeforeLookUp())}
		r.NextTryAt, p.RefundSentAt = new(now.Add(s.Pace.Gap(r.Tries))), &now
		r.Tries++
		if err := s.Payments.Store.Save(ctx, p); err != nil {
			return err
		}
		return s.Payments.Store.SaveRefund(ctx, r)
	})
	return try, err
}

var errUnconfirmed = errors.New("the gateway accepted the refund, but has not said that the money moved")

// payOut returns a final rejection only once the gateway has also said that no try went through.
func (s *Service) payOut(ctx context.Context, r *turn) (moved bool, failure error) {
	if r.Tries > 1 {
		if moved, _ := s.Gateway.Refunded(ctx, r.Payout()); moved {
			return true, nil
		}
	}
	moved, failure = s.Gateway.Refund(ctx, r.Payout())
	if failure == nil && !moved {
		return false, errUnconfirmed
	}
	if rejection, ok := errors.AsType[*payment.Rejection](failure); ok && rejection.Final && r.Tries > 1 {
		if moved, err := s.Gateway.Refunded(ctx, r.Payout()); moved || err != nil || r.hasty {
			return moved, errUnconfirmed
		}
	}
	return moved, failure
}

func (s *Service) setBack(ctx context.Context, r *payment.Refund, failure error) error {
	exception := payment.Exception{Kind: payment.RefundDelayed, Number: r.Number(), PaymentID: r.PaymentID, RefundID: r.ID}
	rejection, rejected := errors.AsType[*payment.Rejection](failure)
	switch {
	case rejected && rejection.Final:
		if err := s.Payments.MoveRefund(ctx, r, payment.RefundFailed); err != nil {
			return err
		}
		exception.Kind, exception.Occurrence = payment.RefundRejected, int64(r.Tries)
		return s.Payments.Raise(ctx, exception, "Alipay will not refund %s: %v", r.Amount, rejection)
	case rejected || r.Tries >= quietTries:
		return s.Payments.Raise(ctx, exception, "A refund of %s has not gone through. The shop keeps trying. The error was: %v", r.Amount, failure)
	default:
		return nil
	}
}
