package limits

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
)

const entryOverhead = 100

type boundedCache[V any] struct{ entries *otter.Cache[string, V] }

// NewCache returns a cache for what clients send, bounded by size where gqlgen's own counts entries.
func NewCache[V any](maxBytes uint64, size func(key string, value V) int) graphql.Cache[V] {
	return boundedCache[V]{otter.Must(&otter.Options[string, V]{
		MaximumWeight: maxBytes,
		Weigher:       func(key string, value V) uint32 { return uint32(entryOverhead + size(key, value)) },
	})}
}

func (c boundedCache[V]) Get(_ context.Context, key string) (V, bool) {
	return c.entries.GetIfPresent(key)
}
func (c boundedCache[V]) Add(_ context.Context, key string, value V) { c.entries.Set(key, value) }
