package engagement

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pailou-shop/pailou/domain"
)

const (
	batchSize    = 500
	flushWorkers = 4
	// popularDays is how many of the shop's days, today included, count towards popularity.
	popularDays = 7
)

// Day counts the shop's days from 1 January 1970.
type Day int

func (c *Counters) today() Day {
	year, month, day := c.Now().In(c.Zone).Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Flush moves the changes of the shard's subjects into their stored totals, and counts the
// subjects. It may be cut short at any point, repeated, or run beside another.
//
// It does nothing while the fast store fails, so that the journal still names every copy to mend.
func (c *Counters) Flush(ctx context.Context, shard domain.Shard) (int, error) {
	visited, err := c.Tallies.Pending(ctx)
	if err != nil {
		return 0, err
	}
	journaled, err := c.Store.Journaled(ctx)
	if err != nil {
		return 0, err
	}
	subjects := slices.DeleteFunc(append(visited, journaled...), func(id domain.ID) bool { return !shard.Has(id) })
	slices.Sort(subjects)

	var pool errgroup.Group
	var flushed atomic.Int64
	pool.SetLimit(flushWorkers)
	for batch := range slices.Chunk(slices.Compact(subjects), batchSize) {
		pool.Go(func() error {
			err := c.flush(ctx, batch)
			if err == nil {
				flushed.Add(int64(len(batch)))
			}
			return err
		})
	}
	err = pool.Wait()
	return int(flushed.Load()), err
}

// flush seals, stores, then settles. A sealed batch stays until it is settled, so it is not lost,
// and a total remembers the number of its last batch, so none is added twice.
func (c *Counters) flush(ctx context.Context, subjects []domain.ID) error {
	totals, err := c.totals(ctx, subjects)
	if err != nil {
		return err
	}
	batches, err := c.Tallies.Seal(ctx, totals)
	if err != nil {
		return err
	}
	if err := c.InTx(ctx, func(ctx context.Context) error { return c.store(ctx, subjects, batches) }); err != nil {
		return err
	}
	return c.Tallies.Settle(ctx, subjects, batches)
}

func (c *Counters) store(ctx context.Context, subjects []domain.ID, batches []Batch) error {
	totals, err := c.Store.LockTotals(ctx, subjects)
	if err != nil {
		return err
	}
	changes, err := c.Store.TakeJournal(ctx, subjects)
	if err != nil {
		return err
	}
	scores := make(map[domain.ID]int64, len(subjects))
	for i, subject := range subjects {
		change := changes[subject]
		if batches[i].Number > totals[i].Batch {
			change, totals[i].Batch = change.Plus(batches[i].Counts), batches[i].Number
		}
		totals[i].Counts, scores[subject] = totals[i].Plus(change), change.score()
	}
	if err := c.Store.SaveTotals(ctx, totals); err != nil {
		return err
	}
	today := c.today()
	if err := c.Store.AddScores(ctx, today, scores); err != nil {
		return err
	}
	return c.Store.Rank(ctx, subjects, today-popularDays+1)
}

func (c *Counters) cool(ctx context.Context) (int, error) {
	since := c.today() - popularDays + 1
	return drain(ctx, c,
		func(ctx context.Context, limit int) ([]domain.ID, error) {
			return c.Store.ScoredBefore(ctx, since, limit)
		},
		func(ctx context.Context, subjects []domain.ID) error {
			if _, err := c.Store.LockTotals(ctx, subjects); err != nil {
				return err
			}
			return c.Store.Rank(ctx, subjects, since)
		})
}
