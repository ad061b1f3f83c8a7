package keys

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	rotateAfter = 30 * 24 * time.Hour
	// announceFor lets partners, who cache the key set, learn of a key before it signs.
	announceFor = time.Hour
	// retainFor outlasts a sign-in, whose ID token may come back as a logout hint.
	retainFor   = 8 * 24 * time.Hour
	reloadAfter = 10 * time.Second
)

// Ring signs and verifies with the shop's keys. If its secret does not open them, it answers
// UNAVAILABLE and makes no keys of its own.
type Ring struct {
	rt     domain.Runtime
	store  Store
	source Source

	loading sync.Mutex
	loaded  atomic.Pointer[snapshot]
}

type snapshot struct {
	secret *Secret
	keys   []openKey
	at     time.Time
}

// NewRing returns a ring that makes the shop's first key when one is first needed.
func NewRing(rt domain.Runtime, store Store, source Source) *Ring {
	return &Ring{rt: rt, store: store, source: source}
}

// Ready returns nil if this node can sign.
func (r *Ring) Ready(ctx context.Context) error {
	_, err := r.current(ctx)
	return err
}

// MAC is Secret.MAC, on a node whose secret is the shop's.
func (r *Ring) MAC(ctx context.Context, purpose, message string) ([]byte, error) {
	loaded, err := r.current(ctx)
	if err != nil {
		return nil, err
	}
	return loaded.secret.MAC(purpose, message), nil
}

// Inspect lists the keys, oldest first, if the secret opens them all. It makes none.
func (r *Ring) Inspect(ctx context.Context) ([]Key, error) {
	stored, err := r.store.Keys(ctx)
	if err == nil && len(stored) > 0 {
		_, err = r.open(stored)
	}
	return stored, err
}

// Rotate announces the next key when it is due, drops keys that retired long enough ago, and
// counts both. Any number of nodes may run it at once.
func (r *Ring) Rotate(ctx context.Context) (changed int, err error) {
	stored, err := r.Inspect(ctx)
	if err != nil || len(stored) == 0 {
		return 0, err
	}
	now := r.rt.Now()
	for changed+1 < len(stored) && now.Sub(stored[changed+1].SignsFrom) > retainFor {
		changed++
	}
	if err := r.store.DeleteKeysBefore(ctx, stored[changed].Serial); err != nil {
		return 0, err
	}
	if newest := stored[len(stored)-1]; now.Sub(newest.SignsFrom) >= rotateAfter {
		return changed + 1, r.add(ctx, newest.Serial+1, now.Add(announceFor))
	}
	return changed, nil
}

// Replace drops every key at once, for a new one under this node's secret. It is the way out
// after a secret has leaked or been lost; no token signed before it verifies any more.
func (r *Ring) Replace(ctx context.Context) error {
	stored, err := r.store.Keys(ctx)
	if err != nil {
		return err
	}
	serial := 1
	if len(stored) > 0 {
		serial += stored[len(stored)-1].Serial
	}
	if err := r.add(ctx, serial, r.rt.Now()); err != nil {
		return err
	}
	defer r.loaded.Store(nil)
	return r.store.DeleteKeysBefore(ctx, serial)
}

func (r *Ring) add(ctx context.Context, serial int, signsFrom time.Time) error {
	secret, err := r.source(true)
	if err != nil {
		return err
	}
	key, err := secret.newKey(serial, signsFrom)
	if err != nil {
		return err
	}
	return r.store.AddKey(ctx, key)
}

// current returns at least one key, oldest first.
func (r *Ring) current(ctx context.Context) (*snapshot, error) {
	if loaded := r.fresh(); loaded != nil {
		return loaded, nil
	}
	r.loading.Lock()
	defer r.loading.Unlock()
	if loaded := r.fresh(); loaded != nil {
		return loaded, nil
	}
	stored, err := r.store.Keys(ctx)
	if err == nil && len(stored) == 0 {
		if err = r.add(ctx, 1, r.rt.Now()); err == nil {
			stored, err = r.store.Keys(ctx)
		}
	}
	if err != nil {
		return nil, err
	}
	loaded, err := r.open(stored)
	r.loaded.Store(loaded)
	return loaded, err
}

func (r *Ring) fresh() *snapshot {
	if loaded := r.loaded.Load(); loaded != nil && r.rt.Now().Sub(loaded.at).Abs() < reloadAfter {
		return loaded
	}
	return nil
}

func (r *Ring) open(stored []Key) (*snapshot, error) {
	secret, err := r.source(false)
	if err != nil {
		return nil, err
	}
	keys := make([]openKey, len(stored))
	for i, key := range stored {
		if keys[i], err = secret.openKey(key); err != nil {
			return nil, err
		}
	}
	return &snapshot{secret, keys, r.rt.Now()}, nil
}
