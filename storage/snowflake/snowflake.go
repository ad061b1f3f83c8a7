// Package snowflake issues 64-bit ids: 41 bits of milliseconds, 10 of worker and 12 of sequence.
//
// A node leases a worker number together with a span of time, and stamps ids only with times
// inside that span. The spans of one worker never overlap, so ids are unique whatever clocks do.
package snowflake

import (
	"context"
	"sync"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	sequenceBits = 12
	// Workers is how many nodes can run at once.
	Workers = 1 << 10
	// epoch is the start of 2026, in Unix milliseconds.
	epoch = 1767225600000

	leaseSpan = time.Minute
	// RenewEvery is how often a node should call Renew.
	RenewEvery = leaseSpan / 4
	// reserve is the end of a span that the clock cannot reach. It leaves 40 million ids to a
	// node that was paused, or cut off from the database, until it has renewed.
	reserve = 10 * time.Second
)

// Lease is the right to a worker number for the Unix milliseconds in [From, Until).
type Lease struct {
	Worker      int
	From, Until int64
}

// Leases records, for each worker number, where the spans handed out so far end.
type Leases interface {
	// Acquire leases a worker number whose last span ended by from.
	Acquire(ctx context.Context, from, until int64) (Lease, error)
	// MoveEnd changes a lease's end, and reports false if the number has passed to another node.
	MoveEnd(ctx context.Context, lease Lease, until int64) (bool, error)
}

// Generator implements domain.IDs.
type Generator struct {
	leases Leases
	now    func() time.Time

	mu    sync.Mutex
	lease Lease
	// next counts milliseconds and sequence together, and only grows.
	next int64
}

// Start leases a worker number.
func Start(ctx context.Context, leases Leases, now func() time.Time) (*Generator, error) {
	g := &Generator{leases: leases, now: now}
	return g, g.acquire(ctx)
}

// NewID returns the next id. It panics rather than step outside its lease.
func (g *Generator) NewID() domain.ID {
	g.mu.Lock()
	defer g.mu.Unlock()
	clock := min(g.now().UnixMilli(), g.lease.Until-reserve.Milliseconds())
	g.next = max(g.next, clock<<sequenceBits, g.lease.From<<sequenceBits)
	millisecond, sequence := g.next>>sequenceBits, g.next&(1<<sequenceBits-1)
	if millisecond >= g.lease.Until {
		panic("snowflake: the lease on this node's worker number has lapsed")
	}
	g.next++
	return domain.ID((millisecond-epoch)<<domain.ShardShift | int64(g.lease.Worker)<<sequenceBits | sequence)
}

// Renew extends the lease, or takes another number if this one has passed to another node.
func (g *Generator) Renew(ctx context.Context) error {
	lease, from := g.position()
	until := max(lease.Until, from+leaseSpan.Milliseconds())
	kept, err := g.leases.MoveEnd(ctx, lease, until)
	if err != nil {
		return err
	}
	if !kept {
		return g.acquire(ctx)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.lease.Until = until
	return nil
}

// Stop gives back the unused part of the lease. No id is issued after it.
func (g *Generator) Stop(ctx context.Context) error {
	g.mu.Lock()
	lease := g.lease
	end := min(lease.Until, max(lease.From, g.next>>sequenceBits)+1)
	g.lease.Until, g.next = end, end<<sequenceBits
	g.mu.Unlock()
	_, err := g.leases.MoveEnd(ctx, lease, end)
	return err
}

func (g *Generator) acquire(ctx context.Context) error {
	_, from := g.position()
	lease, err := g.leases.Acquire(ctx, from, from+leaseSpan.Milliseconds())
	if err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.lease = lease
	return nil
}

// position returns the lease, and a time that is not before any id issued so far.
func (g *Generator) position() (Lease, int64) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.lease, max(g.now().UnixMilli(), g.next>>sequenceBits+1, epoch+1)
}
