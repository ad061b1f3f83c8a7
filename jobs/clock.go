package jobs

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

// clusterClock is this node's clock, set by the database's. All nodes thus agree on when a tick
// is due and when a lease has lapsed, however far apart their own clocks are.
type clusterClock struct {
	clockwork.Clock
	local  func() time.Time
	offset atomic.Int64
}

// Now is UTC, in the whole microseconds that every database keeps.
func (c *clusterClock) Now() time.Time {
	return c.local().Add(time.Duration(c.offset.Load())).UTC().Truncate(time.Microsecond)
}

// set moves the clock no further than the reading proves necessary, so a slow query adds no error.
func (c *clusterClock) set(ctx context.Context, store Store) error {
	asked := c.local()
	reading, err := store.Now(ctx)
	if err != nil {
		return err
	}
	const resolution = time.Millisecond
	least, most := reading.Sub(c.local())-resolution, reading.Sub(asked)+resolution
	c.offset.Store(min(max(c.offset.Load(), int64(least)), int64(most)))
	return nil
}
