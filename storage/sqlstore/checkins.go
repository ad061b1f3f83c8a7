package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/checkin"
)

// CheckIns implements checkin.Store.
type CheckIns struct{ *DB }

type checkInRow struct {
	CustomerID domain.ID
	Month      checkin.Month
	Day        int
	CreatedAt  time.Time
}

func (s CheckIns) Record(ctx context.Context, customer domain.ID, month checkin.Month, day int, at time.Time) (bool, error) {
	return s.insertNew(ctx, "check_ins", &checkInRow{customer, month, day, at})
}

func (s CheckIns) Months(ctx context.Context, customer domain.ID, months []checkin.Month) (map[checkin.Month]checkin.Days, error) {
	rows, err := all[checkInRow](ctx, s.from(ctx, "check_ins").Column("month", "day").
		Where("customer_id = ? AND month IN (?)", customer, bun.List(months)))
	found := make(map[checkin.Month]checkin.Days, len(months))
	for _, month := range months {
		found[month] = 0
	}
	for _, row := range rows {
		found[row.Month] = found[row.Month].With(row.Day)
	}
	return found, err
}
