// Package cache keeps what browsing reads, in this process and then in Redis.
//
// Nothing is ever invalidated. Each key carries a stamp that was taken before its value was read:
// either the catalogue's revision, which every edit replaces in its own transaction, or the current
// beat. So a slow load, a lost message or a Redis failover cannot bring an old value back.
package cache

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/maypok86/otter/v2"
)

const (
	// Beat bounds how long another node's edit, or a change of stock, goes unseen.
	Beat = 500 * time.Millisecond
	// missingLife is how long it is remembered that there is no such thing.
	missingLife = 5 * time.Second
	loadTimeout = 30 * time.Second
	// localBytes bounds each of the two kinds of entry, by their size as JSON.
	localBytes    = 16 << 20
	entryOverhead = 200
)

// Shared is the second level, which all nodes see.
type Shared interface {
	// Get returns a value for each key, and nil where there is none.
	Get(ctx context.Context, keys []string) ([][]byte, error)
	Set(ctx context.Context, values map[string][]byte, life func() time.Duration) error
}

// Source is the record that the cache stands in front of.
type Source interface {
	CatalogRevision(ctx context.Context) (int64, error)
	InTransaction(ctx context.Context) bool
}

// Cache holds the entries of all shelves.
type Cache struct {
	source Source
	// shared is nil without Redis.
	shared Shared
	now    func() time.Time
	// phase keeps the beats of nodes apart.
	phase          time.Duration
	generation     atomic.Int64
	brief, lasting *otter.Cache[key, entry]
	revision       *Shelf[string, int64]
}

type stamp struct{ beat, generation, revision int64 }

type key struct {
	shelf string
	id    any
	stamp stamp
}

type entry struct {
	// value is nil if there is no such thing.
	value any
	bytes int
	life  time.Duration
}

// New returns an empty cache.
func New(source Source, shared Shared, now func() time.Time) *Cache {
	c := &Cache{source: source, shared: shared, now: now, phase: rand.N(Beat), brief: newLevel(), lasting: newLevel()}
	c.revision = Brief[string, int64](c, "revision")
	return c
}

func newLevel() *otter.Cache[key, entry] {
	return otter.Must(&otter.Options[key, entry]{
		MaximumWeight: localBytes,
		Weigher: func(k key, e entry) uint32 {
			text, _ := k.id.(string)
			return uint32(entryOverhead + len(text) + e.bytes)
		},
		ExpiryCalculator: otter.ExpiryWritingFunc(func(e otter.Entry[key, entry]) time.Duration { return e.Value.life }),
	})
}

// Outdate begins a new beat on this node at once.
func (c *Cache) Outdate() { c.generation.Add(1) }

func (c *Cache) beat() stamp {
	return stamp{beat: c.now().Add(c.phase).UnixNano() / int64(Beat), generation: c.generation.Load()}
}

// revised returns the catalogue's revision as of this beat, or of now if ctx may not lag.
func (c *Cache) revised(ctx context.Context) (at stamp, err error) {
	if c.mayLag(ctx) {
		at.revision, err = c.revision.Get(ctx, "", c.source.CatalogRevision)
	} else {
		at.revision, err = c.source.CatalogRevision(ctx)
	}
	return at, err
}

type lagKey struct{}

// MayLag marks reads that can be a Beat behind. No other read is answered from a stale entry.
func MayLag(ctx context.Context) context.Context { return context.WithValue(ctx, lagKey{}, true) }

func exact(ctx context.Context) context.Context { return context.WithValue(ctx, lagKey{}, nil) }

func (c *Cache) mayLag(ctx context.Context) bool {
	return ctx.Value(lagKey{}) != nil && !c.source.InTransaction(ctx)
}
