// Package checkin lets a customer check in once a day, and rewards days running.
package checkin

import (
	"context"
	"maps"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/reward"
)

// Store is the record of check-ins.
type Store interface {
	// Record reports false if the customer already has this day.
	Record(ctx context.Context, customer domain.ID, month Month, day int, at time.Time) (bool, error)
	// Months answers for every month asked.
	Months(ctx context.Context, customer domain.ID, months []Month) (map[Month]Days, error)
}

// BitmapLife bounds how long a bitmap can lack a day whose write to it was lost.
const BitmapLife = 10 * time.Minute

// Bitmaps keeps copies of months.
type Bitmaps interface {
	// Months leaves out the months of which it has no copy.
	Months(ctx context.Context, customer domain.ID, months []Month) (map[Month]Days, error)
	// Merge only ever adds days, so a slow reader cannot undo a check-in.
	Merge(ctx context.Context, customer domain.ID, months map[Month]Days) error
}

// Service holds the use cases of check-ins.
type Service struct {
	domain.Runtime
	Store    Store
	Bitmaps  Bitmaps
	Accounts *account.Service
	Rewards  *reward.Service
}

// Result is what a check-in led to.
type Result struct {
	Calendar *Calendar
	Points   int
}

// CheckIn records today and awards its points, together or not at all. The streak that sets the
// award is read from the record, never from a copy.
func (s *Service) CheckIn(ctx context.Context, customer domain.ID) (*Result, error) {
	var record history
	result, err := domain.InTx(ctx, s, func(ctx context.Context) (*Result, error) {
		record = history{read: func(ctx context.Context, months []Month) (map[Month]Days, error) {
			return s.Store.Months(ctx, customer, months)
		}}
		// Two check-ins on either side of midnight must see each other.
		if err := s.Accounts.Lock(ctx, customer); err != nil {
			return nil, err
		}
		now := s.Now().In(s.Zone)
		first, err := s.Store.Record(ctx, customer, MonthOf(now), now.Day(), now.UTC())
		if err != nil {
			return nil, err
		}
		calendar, err := record.calendar(ctx, MonthOf(now), now)
		if err != nil || !first {
			return nil, err
		}
		points, err := s.Rewards.ForCheckIn(ctx, customer, now.Format(time.DateOnly), calendar.Streak)
		return &Result{Calendar: calendar, Points: points}, err
	})
	if err != nil {
		return nil, err
	}
	// A repeat merges too, which mends a bitmap that missed the first.
	_ = s.Bitmaps.Merge(context.WithoutCancel(ctx), customer, record.known)
	if result == nil {
		return nil, domain.Refuse(domain.AlreadyCheckedIn, "You have already checked in today.")
	}
	return result, nil
}

// Calendar returns a month, written YYYY-MM, or the current one if month is nil.
func (s *Service) Calendar(ctx context.Context, customer domain.ID, month *string) (*Calendar, error) {
	now := s.Now().In(s.Zone)
	shown := MonthOf(now)
	if month != nil {
		var err error
		if shown, err = ParseMonth(*month); err != nil {
			return nil, err
		}
	}
	copies := history{read: func(ctx context.Context, months []Month) (map[Month]Days, error) {
		return s.copies(ctx, customer, months)
	}}
	return copies.calendar(ctx, shown, now)
}

// copies reads bitmaps, and turns to the record for what they cannot answer.
func (s *Service) copies(ctx context.Context, customer domain.ID, months []Month) (map[Month]Days, error) {
	copied, err := s.Bitmaps.Months(ctx, customer, months)
	if err != nil {
		return s.Store.Months(ctx, customer, months)
	}
	var missing []Month
	for _, month := range months {
		if _, ok := copied[month]; !ok {
			missing = append(missing, month)
		}
	}
	if len(missing) == 0 {
		return copied, nil
	}
	recorded, err := s.Store.Months(ctx, customer, missing)
	if err != nil {
		return nil, err
	}
	_ = s.Bitmaps.Merge(ctx, customer, recorded)
	maps.Copy(copied, recorded)
	return copied, nil
}
