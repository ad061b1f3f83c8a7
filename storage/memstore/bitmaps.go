package memstore

import (
	"context"

	"github.com/maypok86/otter/v2"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/checkin"
)

const maxBitmaps = 200_000

// Bitmaps implements checkin.Bitmaps.
type Bitmaps struct {
	cache *otter.Cache[customerMonth, checkin.Days]
}

type customerMonth struct {
	customer domain.ID
	month    checkin.Month
}

// NewBitmaps returns a store with no months.
func NewBitmaps() *Bitmaps {
	return &Bitmaps{otter.Must(&otter.Options[customerMonth, checkin.Days]{
		MaximumSize:      maxBitmaps,
		ExpiryCalculator: otter.ExpiryWriting[customerMonth, checkin.Days](checkin.BitmapLife),
	})}
}

func (s *Bitmaps) Months(_ context.Context, customer domain.ID, months []checkin.Month) (map[checkin.Month]checkin.Days, error) {
	found := map[checkin.Month]checkin.Days{}
	for _, month := range months {
		if days, ok := s.cache.GetIfPresent(customerMonth{customer, month}); ok {
			found[month] = days
		}
	}
	return found, nil
}

func (s *Bitmaps) Merge(_ context.Context, customer domain.ID, months map[checkin.Month]checkin.Days) error {
	for month, days := range months {
		s.cache.Compute(customerMonth{customer, month}, func(known checkin.Days, _ bool) (checkin.Days, otter.ComputeOp) {
			return known | days, otter.WriteOp
		})
	}
	return nil
}
