// Package flashsale keeps sales of a few units at a special price, and their quotas.
package flashsale

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/admission"
)

// Sale offers Quantity units of a variant from StartsAt until just before EndsAt.
// Its terms never change, except that it can end early.
type Sale struct {
	ID           domain.ID
	VariantID    domain.ID
	Price        domain.Money
	Quantity     int
	PerUserLimit int
	// Sold counts the units in orders that have not closed unpaid.
	Sold             int
	StartsAt, EndsAt time.Time
	CreatedAt        time.Time
}

// Remaining returns the units that can still be ordered.
func (s *Sale) Remaining() int { return s.Quantity - s.Sold }

// Store keeps sales. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	Create(ctx context.Context, sale *Sale) error
	Sale(ctx context.Context, id domain.ID) (*Sale, error)
	// End brings a sale's end forward to at, and its start too if that is later.
	End(ctx context.Context, id domain.ID, at time.Time) error
	// Coming lists, by their start, the sales that end after now and whose variant is on sale.
	Coming(ctx context.Context, now time.Time, page domain.PageRequest) (domain.Page[*Sale], error)
	// All lists the sales, newest first.
	All(ctx context.Context, page domain.PageRequest) (domain.Page[*Sale], error)

	// Take stores a purchase and adds it to Sold in one guarded statement. It reports false if
	// too few units remain.
	Take(ctx context.Context, purchase *Purchase) (bool, error)
	// Return takes an order's units off Sold and zeroes its purchase, which it returns.
	Return(ctx context.Context, order domain.ID) (*Purchase, error)
	// Bought adds up the units that a customer holds in a sale.
	Bought(ctx context.Context, sale, customer domain.ID) (int, error)
	Purchases(ctx context.Context, sale domain.ID) ([]*Purchase, error)
}

// Service holds the use cases of flash sales.
type Service struct {
	domain.Runtime
	Store  Store
	Keeper *admission.Keeper
}

// Create stores a new sale. It holds no stock: each of its orders does.
func (s *Service) Create(ctx context.Context, sale *Sale) (*Sale, error) {
	var check domain.Check
	check.Money("price", sale.Price, 1)
	check.Range("quantity", sale.Quantity, 1, admission.MaxQuantity)
	check.Range("perUserLimit", sale.PerUserLimit, 1, admission.MaxQuantity)
	check.That(sale.EndsAt.After(sale.StartsAt) && sale.EndsAt.After(s.Now()), "endsAt", "Must be after startsAt, and in the future.")
	if err := check.Err(); err != nil {
		return nil, err
	}
	sale.ID, sale.CreatedAt = s.NewID(), s.Now()
	return sale, s.Store.Create(ctx, sale)
}

// End stops a sale now, or calls off one that has not begun. Its orders stand.
func (s *Service) End(ctx context.Context, id domain.ID) (*Sale, error) {
	if err := s.Store.End(ctx, id, s.Now()); err != nil {
		return nil, err
	}
	// A gate that misses this only admits buyers whom SQL then refuses.
	_ = s.Keeper.Gates.Reset(ctx, gateOf(id))
	return s.Store.Sale(ctx, id)
}

// Sale returns one sale.
func (s *Service) Sale(ctx context.Context, id domain.ID) (*Sale, error) {
	return s.Store.Sale(ctx, id)
}

// Coming lists the current and future sales, by their start.
func (s *Service) Coming(ctx context.Context, page domain.PageRequest) (domain.Page[*Sale], error) {
	return s.Store.Coming(ctx, s.Now(), page)
}

// All lists the sales, newest first.
func (s *Service) All(ctx context.Context, page domain.PageRequest) (domain.Page[*Sale], error) {
	return s.Store.All(ctx, page)
}
