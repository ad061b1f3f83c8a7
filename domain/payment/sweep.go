package payment

import (
	"context"
	"errors"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/pailou-shop/pailou/domain"
)

const (
	// workers bounds the calls that one job has open at the gateway.
	workers    = 16
	sweepBatch = 200
)

// Each runs work on a bounded pool. A failure holds up nothing else; the first one is returned.
func Each[T any](rows []T, work func(T) error) (done int, err error) {
	var count atomic.Int64
	var pool errgroup.Group
	pool.SetLimit(workers)
	for _, row := range rows {
		pool.Go(func() error {
			err := work(row)
			if err == nil {
				count.Add(1)
			}
			return err
		})
	}
	err = pool.Wait()
	return int(count.Load()), err
}

// Sweep hands work one batch after another from a list that is ordered by id.
func Sweep[T any](ctx context.Context, id func(T) domain.ID,
	list func(ctx context.Context, after domain.ID, limit int) ([]T, error),
	work func(batch []T) (int, error),
) (done int, failure error) {
	var after domain.ID
	for {
		batch, err := list(ctx, after, sweepBatch)
		if err != nil || len(batch) == 0 {
			return done, errors.Join(failure, err)
		}
		count, err := work(batch)
		if done += count; err != nil {
			failure = err
		}
		after = id(batch[len(batch)-1])
	}
}
