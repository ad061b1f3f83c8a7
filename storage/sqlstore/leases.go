package sqlstore

import (
	"context"
	"errors"

	"github.com/pailou-shop/pailou/storage/snowflake"
)

// Leases implements snowflake.Leases. Every holder leaves a later end than it found, so a
// lease's end also tells who holds it.
type Leases struct{ *DB }

type leaseRow struct {
	Worker  int
	UntilMs int64
}

// Acquire implements snowflake.Leases.
func (s Leases) Acquire(ctx context.Context, from, until int64) (snowflake.Lease, error) {
	rows, err := all[leaseRow](ctx, s.from(ctx, "id_leases"))
	if err != nil {
		return snowflake.Lease{}, err
	}
	ends := make(map[int]int64, len(rows))
	for _, row := range rows {
		ends[row.Worker] = row.UntilMs
	}
	for worker := range snowflake.Workers {
		var won bool
		if end, used := ends[worker]; !used {
			won, err = s.insertNew(ctx, "id_leases", &leaseRow{worker, until})
		} else if end <= from {
			won, err = s.MoveEnd(ctx, snowflake.Lease{Worker: worker, Until: end}, until)
		}
		if won || err != nil {
			return snowflake.Lease{Worker: worker, From: from, Until: until}, err
		}
	}
	return snowflake.Lease{}, errors.New("every worker number is leased; is this machine's clock far behind?")
}

// MoveEnd implements snowflake.Leases.
func (s Leases) MoveEnd(ctx context.Context, lease snowflake.Lease, until int64) (bool, error) {
	return s.guarded(ctx, "UPDATE id_leases SET until_ms = ? WHERE worker = ? AND until_ms = ?", until, lease.Worker, lease.Until)
}
