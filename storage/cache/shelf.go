package cache

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/pailou-shop/pailou/domain"
)

// Shelf caches one kind of value. Values are shared between requests, and must not be changed.
type Shelf[K comparable, V any] struct {
	cache *Cache
	name  string
	// life is zero on a brief shelf.
	life   time.Duration
	local  *otter.Cache[key, entry]
	convoy *convoy
}

// Lasting returns a shelf for what changes only with the catalogue's revision. Its values stay
// for about life, on both levels. Nodes of two releases share them as JSON, so a change of V's
// form needs a new name.
func Lasting[K comparable, V any](c *Cache, name string, life time.Duration) *Shelf[K, V] {
	return &Shelf[K, V]{c, name, life, c.lasting, newConvoy()}
}

// Brief returns a shelf for what changes without an edit. Its values stay in this process, until
// the end of the beat. A value with a Size method counts for that many bytes.
func Brief[K comparable, V any](c *Cache, name string) *Shelf[K, V] {
	return &Shelf[K, V]{c, name, 0, c.brief, newConvoy()}
}

// Peek returns a value that is on a brief shelf now.
func (s *Shelf[K, V]) Peek(id K) (V, bool) {
	found, _ := s.local.GetIfPresent(key{s.name, id, s.cache.beat()})
	value, ok := found.value.(V)
	return value, ok
}

// Get returns one value that always exists.
func (s *Shelf[K, V]) Get(ctx context.Context, id K, load func(context.Context) (V, error)) (V, error) {
	values, err := s.lookUp(ctx, []K{id}, func(ctx context.Context, keys []key) (map[key]entry, error) {
		return s.fill(ctx, keys, func(ctx context.Context, _ []K) (map[K]V, error) {
			value, err := load(ctx)
			return map[K]V{id: value}, err
		})
	})
	return values[id], err
}

// Many returns the values that exist. Those that are not cached are loaded together, perhaps with
// other requests' and by their load: so every load that one shelf is given must do the same.
func (s *Shelf[K, V]) Many(ctx context.Context, ids []K, load func(context.Context, []K) (map[K]V, error)) (map[K]V, error) {
	return s.lookUp(ctx, ids, func(ctx context.Context, keys []key) (map[key]entry, error) {
		return s.convoy.carry(ctx, keys, func(ctx context.Context, keys []key) (map[key]entry, error) { return s.fill(ctx, keys, load) })
	})
}

// lookUp calls fill once for all that is not cached, and waits for what another request is already loading.
func (s *Shelf[K, V]) lookUp(ctx context.Context, ids []K, fill filler) (map[K]V, error) {
	at, err := s.stamp(ctx)
	if err != nil {
		return nil, err
	}
	values := make(map[K]V, len(ids))
	keep := func(id K, found entry) {
		if value, exists := found.value.(V); exists {
			values[id] = value
		}
	}
	var missing []key
	for _, id := range ids {
		if found, cached := s.local.GetIfPresent(key{s.name, id, at}); cached {
			keep(id, found)
		} else {
			missing = append(missing, key{s.name, id, at})
		}
	}
	if missing == nil {
		return values, nil
	}
	loaded, err := s.local.BulkGet(ctx, missing, otter.BulkLoaderFunc[key, entry](func(ctx context.Context, keys []key) (map[key]entry, error) {
		// Others wait for this load, so it outlives the request that began it.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), loadTimeout)
		defer cancel()
		return fill(domain.ReadPrimary(ctx), keys)
	}))
	for k, found := range loaded {
		keep(k.id.(K), found)
	}
	return values, err
}

func (s *Shelf[K, V]) stamp(ctx context.Context) (stamp, error) {
	if s.life == 0 {
		return s.cache.beat(), nil
	}
	return s.cache.revised(ctx)
}

func (s *Shelf[K, V]) fill(ctx context.Context, keys []key, load func(context.Context, []K) (map[K]V, error)) (map[key]entry, error) {
	entries := s.fromShared(ctx, keys)
	var ids []K
	for _, k := range keys {
		if _, found := entries[k]; !found {
			ids = append(ids, k.id.(K))
		}
	}
	if ids == nil {
		return entries, nil
	}
	values, err := load(ctx, ids)
	if err != nil {
		return nil, err
	}

	encoded := map[string][]byte{}
	for _, id := range ids {
		k := key{s.name, id, keys[0].stamp}
		switch value, exists := values[id]; {
		case !exists:
			entries[k] = entry{life: missingLife}
		case s.life == 0:
			entries[k] = entry{value, sizeOf(value), Beat}
		default:
			text, err := json.Marshal(value)
			if err != nil {
				return nil, err
			}
			entries[k], encoded[k.String()] = entry{value, len(text), s.jittered()}, text
		}
	}
	if s.cache.shared != nil && len(encoded) > 0 {
		// A value that Redis missed is loaded again.
		_ = s.cache.shared.Set(ctx, encoded, s.jittered)
	}
	return entries, nil
}

// fromShared finds nothing while Redis fails.
func (s *Shelf[K, V]) fromShared(ctx context.Context, keys []key) map[key]entry {
	entries := make(map[key]entry, len(keys))
	if s.life == 0 || s.cache.shared == nil {
		return entries
	}
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.String()
	}
	texts, _ := s.cache.shared.Get(ctx, names)
	for i, text := range texts {
		var value V
		if text != nil && json.Unmarshal(text, &value) == nil {
			entries[keys[i]] = entry{value, len(text), s.jittered()}
		}
	}
	return entries
}

// jittered keeps entries that were loaded together from expiring together.
func (s *Shelf[K, V]) jittered() time.Duration { return s.life*3/4 + rand.N(s.life/2) }

func sizeOf(value any) int {
	if sized, ok := value.(interface{ Size() int }); ok {
		return sized.Size()
	}
	return 0
}

// String names the key in Redis, at a fixed length whatever a client sent.
func (k key) String() string {
	return fmt.Sprintf("%s:%x:%.16x", k.shelf, k.stamp.revision, sha256.Sum256(fmt.Append(nil, k.id)))
}
