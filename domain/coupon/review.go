package coupon

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

const maxNoteLength = 500

// Create stores a coupon that awaits review.
func (s *Service) Create(ctx context.Context, staff domain.Actor, terms Terms) (*Coupon, error) {
	if err := terms.check(); err != nil {
		return nil, err
	}
	coupon := &Coupon{ID: s.NewID(), Terms: terms, Status: PendingReview, Revision: 1, CreatedAt: s.Now()}
	return domain.InTx(ctx, s, func(ctx context.Context) (*Coupon, error) {
		if err := s.Store.Create(ctx, coupon); err != nil {
			return nil, err
		}
		return coupon, s.log(ctx, LogEntry{CouponID: coupon.ID, Action: WasCreated, ActorID: staff.ID})
	})
}

// Revise replaces the terms of a coupon that was never approved, and puts it up for review again.
func (s *Service) Revise(ctx context.Context, staff domain.Actor, id domain.ID, terms Terms) (*Coupon, error) {
	if err := terms.check(); err != nil {
		return nil, err
	}
	return s.change(ctx, staff, id, WasRevised, "", func(coupon *Coupon) error {
		if coupon.frozen() {
			return domain.Refuse(domain.InvalidState, "The terms of an approved coupon cannot change. Withdraw it and create another.")
		}
		coupon.Terms, coupon.Status = terms, PendingReview
		coupon.Revision++
		return nil
	})
}

// Review approves or rejects a coupon. A revision of zero stands for whichever is current.
func (s *Service) Review(ctx context.Context, admin domain.Actor, id domain.ID, approve bool, revision int, note string) (*Coupon, error) {
	status, action := Rejected, WasRejected
	if approve {
		status, action = Approved, WasApproved
	}
	return s.change(ctx, admin, id, action, note, func(coupon *Coupon) error {
		if coupon.Status != PendingReview {
			return domain.Refuse(domain.InvalidState, "This coupon does not await review.")
		}
		if revision != 0 && revision != coupon.Revision {
			return domain.RefuseField(domain.InvalidState, "revision", "The terms have changed. Read them again.")
		}
		coupon.Status = status
		return nil
	})
}

// Withdraw stops an approved coupon from being handed out. Those who hold it can still use it.
func (s *Service) Withdraw(ctx context.Context, staff domain.Actor, id domain.ID, note string) (*Coupon, error) {
	return s.change(ctx, staff, id, WasWithdrawn, note, func(coupon *Coupon) error {
		if coupon.Status != Approved {
			return domain.Refuse(domain.InvalidState, "Only an approved coupon can be withdrawn.")
		}
		coupon.Status = Withdrawn
		return nil
	})
}

func (s *Service) change(ctx context.Context, staff domain.Actor, id domain.ID, action Action, note string, edit func(*Coupon) error) (*Coupon, error) {
	var check domain.Check
	note = check.Text("note", note, 0, maxNoteLength)
	if err := check.Err(); err != nil {
		return nil, err
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*Coupon, error) {
		coupon, err := s.Store.Lock(ctx, id)
		if err != nil {
			return nil, err
		}
		if err := edit(coupon); err != nil {
			return nil, err
		}
		if err := s.Store.Save(ctx, coupon); err != nil {
			return nil, err
		}
		return coupon, s.log(ctx, LogEntry{CouponID: id, Action: action, ActorID: staff.ID, Note: note})
	})
}
