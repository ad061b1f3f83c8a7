//go:build faults

package faults_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// visitGap keeps each shopper within the rate limits, which stay on.
const visitGap = 1500 * time.Millisecond

// crowd is the shoppers while they shop.
type crowd struct {
	shop   *shop
	orders atomic.Int64
	// leave returns when every visit under way is over.
	leave func()
}

func (s *shop) openDoors(ctx context.Context, t *testing.T) *crowd {
	open, closeDoors := context.WithCancel(ctx)
	var inside sync.WaitGroup
	c := &crowd{shop: s, leave: func() { closeDoors(); inside.Wait() }}
	for i, p := range s.shoppers {
		inside.Go(func() {
			for next := time.After(visitGap * time.Duration(i) / time.Duration(len(s.shoppers))); ; {
				select {
				case <-open.Done():
					return
				case <-next:
				}
				next = time.After(visitGap)
				ordered, err := p.visit(ctx)
				if ctx.Err() != nil || !assert.NoError(t, err, p.name) {
					return
				}
				if ordered {
					c.orders.Add(1)
				}
			}
		})
	}
	return c
}

// enough is the count of orders at which the shop will have shown that it still sells.
func (c *crowd) enough() int64 { return c.orders.Load() + int64(len(c.shop.shoppers)/sized(3, 1)) }

// shopFor lets at least this long pass, and enough orders.
func (c *crowd) shopFor(t *testing.T, length time.Duration) {
	t.Helper()
	enough := c.enough()
	time.Sleep(length)
	eventually(t, func() error {
		require.False(t, t.Failed(), "a shopper was let down")
		if c.orders.Load() < enough {
			return errors.New("the shop has stopped selling")
		}
		return nil
	})
}

// shopThrough is shopFor the length of a fault.
func (c *crowd) shopThrough(t *testing.T) {
	t.Helper()
	c.shopFor(t, sized(time.Second, 8*time.Second))
}

// killUntilFelt repeats a crash until it has cut requests short this many times, since one
// between two requests shows little.
func (c *crowd) killUntilFelt(t *testing.T, times int, crash func()) {
	t.Helper()
	eventually(t, func() error {
		for times > 0 {
			before := c.shop.api.failures()
			if crash(); c.shop.api.failures() == before {
				return errors.New("no crash met a request")
			}
			times--
		}
		return nil
	})
}

// rush adds guests who post without a pause, so that some request is always on its way to a node.
// What they ask counts against no rate limit.
func (c *crowd) rush(t *testing.T) (stop func()) {
	var over atomic.Bool
	var guests sync.WaitGroup
	for range 8 {
		guests.Go(func() {
			for !over.Load() {
				_, err := caller{api: c.shop.api}.ask(t.Context(), `{ __typename }`, nil)
				if !assert.NoError(t, err) {
					return
				}
			}
		})
	}
	return func() { over.Store(true); guests.Wait() }
}
