package cache

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// patience bounds how long a slow load holds up the next.
	patience = 5 * time.Millisecond
	// fullTrip is the number of keys at which a trip takes no more.
	fullTrip = 500
)

var errAbandoned = errors.New("the load that this request shared was abandoned")

type filler func(context.Context, []key) (map[key]entry, error)

// convoy merges the misses that arrive during one load into the next, so that a busy node makes
// few round trips and an idle one never waits. A key never joins a load that has begun, which
// could have read its value before its stamp was taken.
type convoy struct {
	// road is held by the trip that is loading.
	road     chan struct{}
	mu       sync.Mutex
	boarding *trip
}

// trip is one load, of keys with one stamp.
type trip struct {
	keys    []key
	arrived chan struct{}
	entries map[key]entry
	err     error
}

func newConvoy() *convoy { return &convoy{road: make(chan struct{}, 1)} }

// carry is fill, but may use another caller's.
func (c *convoy) carry(ctx context.Context, keys []key, fill filler) (map[key]entry, error) {
	t, first := c.board(keys)
	if first {
		c.drive(ctx, t, fill)
	}
	<-t.arrived
	if t.err != nil {
		return nil, t.err
	}
	own := make(map[key]entry, len(keys))
	for _, k := range keys {
		own[k] = t.entries[k]
	}
	return own, nil
}

func (c *convoy) board(keys []key) (_ *trip, first bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if first = c.boarding == nil || len(c.boarding.keys) >= fullTrip || c.boarding.keys[0].stamp != keys[0].stamp; first {
		c.boarding = &trip{arrived: make(chan struct{}), err: errAbandoned}
	}
	c.boarding.keys = append(c.boarding.keys, keys...)
	return c.boarding, first
}

func (c *convoy) drive(ctx context.Context, t *trip, fill filler) {
	defer close(t.arrived)
	select {
	case c.road <- struct{}{}:
		defer func() { <-c.road }()
	case <-time.After(patience):
	}
	c.mu.Lock()
	if c.boarding == t {
		c.boarding = nil
	}
	c.mu.Unlock()
	t.entries, t.err = fill(ctx, t.keys)
}
