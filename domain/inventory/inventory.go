// Package inventory counts stock, and holds it for open orders.
package inventory

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// MaxStock bounds the units of one variant.
const MaxStock = 1_000_000_000

// Level is one variant's stock.
type Level struct {
	VariantID domain.ID
	// Tracked is false for a variant that never runs out.
	Tracked bool
	// OnHand is what is on the shelf. It always equals the sum of the variant's adjustments.
	OnHand int
	// Held is what orders hold from placement until they ship or close, tracked or not.
	Held int
}

// Available returns the units that can still be ordered, or nil if there is no limit.
// A count may find fewer units than are held; none is then available until that is made up.
func (l *Level) Available() *int {
	if !l.Tracked {
		return nil
	}
	return new(max(0, l.OnHand-l.Held))
}

// Covers reports whether quantity units can be ordered.
func (l *Level) Covers(quantity int) bool {
	return !l.Tracked || l.OnHand-l.Held >= quantity
}

// Adjustment is one change of a variant's OnHand. The history is append-only.
type Adjustment struct {
	ID          domain.ID
	VariantID   domain.ID
	Delta       int
	OnHandAfter int
	Reason      string
	ActorID     domain.ID
	CreatedAt   time.Time
}

// Adjusted is published when a variant's OnHand changes.
type Adjusted struct {
	VariantID domain.ID `json:"variantId"`
	Delta     int       `json:"delta"`
	OnHand    int       `json:"onHand"`
	Reason    string    `json:"reason"`
}

// Topic implements domain.Event.
func (Adjusted) Topic() string { return "stock.adjusted" }

// Store keeps stock.
type Store interface {
	CreateLevel(ctx context.Context, level *Level) error
	LockLevel(ctx context.Context, variant domain.ID) (*Level, error)
	SaveLevel(ctx context.Context, level *Level) error
	Levels(ctx context.Context, variants []domain.ID) ([]*Level, error)
	// Hold adds to Held in one guarded statement, and reports false if too few are available.
	Hold(ctx context.Context, units domain.Units) (bool, error)
	Release(ctx context.Context, units domain.Units) error
	Record(ctx context.Context, adjustment *Adjustment) error
	Adjustments(ctx context.Context, variant domain.ID, page domain.PageRequest) (domain.Page[*Adjustment], error)
	// LockLevels locks in the order of ids.
	LockLevels(ctx context.Context, variants []domain.ID) ([]*Level, error)
	// SaveCounts writes levels that are new or locked, and the adjustments that explain them.
	SaveCounts(ctx context.Context, levels []*Level, adjustments []*Adjustment) error
}

// Service holds the use cases of stock.
type Service struct {
	domain.Runtime
	Store Store
}

// Levels returns the stock of those variants that exist.
func (s *Service) Levels(ctx context.Context, variants []domain.ID) ([]*Level, error) {
	return s.Store.Levels(ctx, variants)
}

// History lists a variant's adjustments, newest first.
func (s *Service) History(ctx context.Context, variant domain.ID, page domain.PageRequest) (domain.Page[*Adjustment], error) {
	return s.Store.Adjustments(ctx, variant, page)
}

// Reserve holds all the units for an order, or none.
func (s *Service) Reserve(ctx context.Context, all []domain.Units) error {
	return s.inLockOrder(ctx, all, func(ctx context.Context, units domain.Units) error {
		held, err := s.Store.Hold(ctx, units)
		if err == nil && !held {
			return domain.Refuse(domain.OutOfStock, "Something in this order has just sold out.")
		}
		return err
	})
}

// Release gives back what Reserve held. The caller sees to it that this happens once.
func (s *Service) Release(ctx context.Context, all []domain.Units) error {
	return s.inLockOrder(ctx, all, s.Store.Release)
}

// inLockOrder visits variants by id, so that two transactions never wait for each other.
func (s *Service) inLockOrder(ctx context.Context, all []domain.Units, visit func(context.Context, domain.Units) error) error {
	sorted := slices.SortedFunc(slices.Values(all), func(a, b domain.Units) int { return cmp.Compare(a.VariantID, b.VariantID) })
	return s.InTx(ctx, func(ctx context.Context) error {
		for _, units := range sorted {
			if err := visit(ctx, units); err != nil {
				return err
			}
		}
		return nil
	})
}
