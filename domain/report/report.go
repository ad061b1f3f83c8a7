// Package report sums up sales and stock for staff. It changes nothing, so its figures may lag a little.
package report

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const maxDays = 366

// Period includes From and not Until.
type Period struct{ From, Until time.Time }

// Day sums the paid orders that were placed on one of the shop's days.
type Day struct {
	// Date is midnight in UTC, whatever the shop's zone.
	Date     time.Time
	Orders   int
	Sales    domain.Money
	Refunded domain.Money
}

// Seller sums one item's lines in paid orders.
type Seller struct {
	ItemID domain.ID
	Units  int
	Sales  domain.Money
}

// Store adds up other features' records.
type Store interface {
	// Sales returns one sum for each period, in their order and without a date.
	Sales(ctx context.Context, periods []Period) ([]*Day, error)
	BestSellers(ctx context.Context, period Period, limit int) ([]*Seller, error)
	// LowStock lists tracked variants on sale with at most so many units available, the scarcest first.
	LowStock(ctx context.Context, atMost, limit int) ([]domain.ID, error)
}

// Service answers the dashboard's questions.
type Service struct {
	domain.Runtime
	Store Store
}

// Days returns the last days, today included, oldest first.
func (s *Service) Days(ctx context.Context, days int) ([]*Day, error) {
	dates, periods, err := s.lastDays(days)
	if err != nil {
		return nil, err
	}
	sums, err := s.Store.Sales(ctx, periods)
	for i, sum := range sums {
		sum.Date = dates[i]
	}
	return sums, err
}

// BestSellers returns the items of which the most units were sold in the last days.
func (s *Service) BestSellers(ctx context.Context, days, limit int) ([]*Seller, error) {
	_, periods, err := s.lastDays(days)
	if err != nil || limit == 0 {
		return nil, err
	}
	return s.Store.BestSellers(ctx, Period{periods[0].From, periods[days-1].Until}, limit)
}

// LowStock returns the variants that are running out, the scarcest first.
func (s *Service) LowStock(ctx context.Context, atMost, limit int) ([]domain.ID, error) {
	if atMost < 0 {
		return nil, domain.RefuseField(domain.Invalid, "atMost", "Must not be negative.")
	}
	if limit == 0 {
		return nil, nil
	}
	return s.Store.LowStock(ctx, atMost, limit)
}

func (s *Service) lastDays(days int) (dates []time.Time, periods []Period, _ error) {
	if days < 1 || days > maxDays {
		return nil, nil, domain.RefuseField(domain.Invalid, "days", "Must be from 1 to %d.", maxDays)
	}
	year, month, today := s.Now().In(s.Zone).Date()
	midnight := func(day int, zone *time.Location) time.Time {
		return time.Date(year, month, day, 0, 0, 0, 0, zone).UTC()
	}
	for day := today - days + 1; day <= today; day++ {
		dates = append(dates, midnight(day, time.UTC))
		periods = append(periods, Period{midnight(day, s.Zone), midnight(day+1, s.Zone)})
	}
	return dates, periods, nil
}
