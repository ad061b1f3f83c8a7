package importer

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// BatchSize is how many entries are read, and imported in one transaction, at a time.
const BatchSize = 500

// maxWorkers is enough to keep the one writer busy.
const maxWorkers = 4

// inBatches prepares the entries from first on, a few batches at a time, and uses each batch
// in the file's order. So ids follow the file, and progress is a single number.
func inBatches[B any](ctx context.Context, file File, first int,
	prepare func(ctx context.Context, first int, entries []Entry) (B, error),
	use func(ctx context.Context, first int, batch B) error,
) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers) + 1)
	turn := make(chan struct{})
	close(turn)
	for start := first; start < file.Len() && ctx.Err() == nil; start += BatchSize {
		mine, next := turn, make(chan struct{})
		turn = next
		group.Go(func() error {
			entries, err := file.Entries(start, min(start+BatchSize, file.Len()))
			if err != nil {
				return err
			}
			batch, err := prepare(ctx, start, entries)
			if err != nil {
				return err
			}
			select {
			case <-mine:
			case <-ctx.Done():
				return ctx.Err()
			}
			if err := use(ctx, start, batch); err != nil {
				return err
			}
			close(next)
			return nil
		})
	}
	// A loop that was cut short between batches has failed, though no batch has.
	stopped := ctx.Err()
	if err := group.Wait(); err != nil {
		return err
	}
	return stopped
}
