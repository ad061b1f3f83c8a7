package inventory

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

const maxReasonLength = 200

// Open starts counting a new variant. A nil stock leaves it untracked.
func (s *Service) Open(ctx context.Context, staff domain.Actor, variant domain.ID, stock *int) error {
	level := &Level{VariantID: variant, Tracked: stock != nil}
	var check domain.Check
	if stock != nil {
		check.Range("stock", *stock, 0, MaxStock)
	}
	if err := check.Err(); err != nil {
		return err
	}
	return s.InTx(ctx, func(ctx context.Context) error {
		if err := s.Store.CreateLevel(ctx, level); err != nil || stock == nil {
			return err
		}
		return s.apply(ctx, level, *stock, "Opening stock", staff.ID)
	})
}

// Adjust adds units to a tracked variant, or takes away units that no order holds.
func (s *Service) Adjust(ctx context.Context, staff domain.Actor, variant domain.ID, delta int, reason string) error {
	var check domain.Check
	reason = check.Line("reason", reason, 1, maxReasonLength)
	check.That(delta != 0, "delta", "Must not be zero.")
	if err := check.Err(); err != nil {
		return err
	}
	return s.withLevel(ctx, variant, func(ctx context.Context, level *Level) error {
		switch {
		case !level.Tracked:
			return domain.Refuse(domain.InvalidState, "This variant's stock is not tracked. Set a count first.")
		case delta < 0 && !level.Covers(-delta):
			return domain.RefuseField(domain.OutOfStock, "delta", "Only %d units are not held by orders.", *level.Available())
		case delta > MaxStock-level.OnHand:
			return domain.RefuseField(domain.Invalid, "delta", "Stock cannot pass %d.", MaxStock)
		}
		return s.apply(ctx, level, delta, reason, staff.ID)
	})
}

// Count records what is on the shelf, held units included. Nil stops tracking the variant.
func (s *Service) Count(ctx context.Context, staff domain.Actor, variant domain.ID, onHand *int, reason string) error {
	var check domain.Check
	reason = check.Line("reason", reason, 1, maxReasonLength)
	counted := 0
	if onHand != nil {
		counted = *onHand
	}
	check.Range("onHand", counted, 0, MaxStock)
	if err := check.Err(); err != nil {
		return err
	}
	return s.withLevel(ctx, variant, func(ctx context.Context, level *Level) error {
		level.Tracked = onHand != nil
		return s.apply(ctx, level, counted-level.OnHand, reason, staff.ID)
	})
}

// Ship takes held units off the shelf. The caller sees to it that this happens once.
func (s *Service) Ship(ctx context.Context, staff domain.Actor, all []domain.Units, reason string) error {
	return s.inLockOrder(ctx, all, func(ctx context.Context, units domain.Units) error {
		return s.withLevel(ctx, units.VariantID, func(ctx context.Context, level *Level) error {
			level.Held -= units.Quantity
			if !level.Tracked {
				return s.Store.SaveLevel(ctx, level)
			}
			return s.apply(ctx, level, -units.Quantity, reason, staff.ID)
		})
	})
}

// Restock puts shipped units back on the shelf. Untracked variants have no shelf.
func (s *Service) Restock(ctx context.Context, staff domain.Actor, all []domain.Units, reason string) error {
	return s.inLockOrder(ctx, all, func(ctx context.Context, units domain.Units) error {
		return s.withLevel(ctx, units.VariantID, func(ctx context.Context, level *Level) error {
			if !level.Tracked {
				return nil
			}
			return s.apply(ctx, level, units.Quantity, reason, staff.ID)
		})
	})
}

func (s *Service) withLevel(ctx context.Context, variant domain.ID, work func(context.Context, *Level) error) error {
	return s.InTx(ctx, func(ctx context.Context) error {
		level, err := s.Store.LockLevel(ctx, variant)
		if err != nil {
			return err
		}
		return work(ctx, level)
	})
}

// apply saves a locked level with delta added, and with the history that explains it.
func (s *Service) apply(ctx context.Context, level *Level, delta int, reason string, actor domain.ID) error {
	level.OnHand += delta
	if err := s.Store.SaveLevel(ctx, level); err != nil || delta == 0 {
		return err
	}
	err := s.Store.Record(ctx, &Adjustment{
		ID: s.NewID(), VariantID: level.VariantID, Delta: delta, OnHandAfter: level.OnHand,
		Reason: reason, ActorID: actor, CreatedAt: s.Now(),
	})
	if err != nil {
		return err
	}
	return s.Publish(ctx, Adjusted{VariantID: level.VariantID, Delta: delta, OnHand: level.OnHand, Reason: reason})
}
