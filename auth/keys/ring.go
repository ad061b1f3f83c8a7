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
	secret *Secret

	loading sync.Mutex
	loaded  atomic.Pointer[snapshot]
}

type snapshot struct {
	keys []openKey
	at   time.Time
}

// NewRing returns a ring that makes the shop's first key when one is first needed.
func NewRing(rt domain.Runtime, store Store, secret *Secret) *Ring {
	return &Ring{rt: rt, store: store, secret: secret}
}

// Ready returns nil if this node can sign.
func (r *Ring) Ready(ctx context.Context) error {
	_, err := r.current(ctx)
	return err
}

// Inspect lists the keys, oldest first, if the secret opens them all. It makes none.
func (r *Ring) Inspect(ctx context.Context) ([]Key, error) {
	stored, err := r.store.Keys(ctx)
	if err == nil {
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
	key, err := r.secret.newKey(serial, signsFrom)
	if err != nil {
		return err
	}
	return r.store.AddKey(ctx, key)
}

// current returns at least one key, oldest first.
func (r *Ring) current(ctx context.Context) ([]openKey, error) {
	if keys := r.fresh(); keys != nil {
		return keys, nil
	}
	r.loading.Lock()
	defer r.loading.Unlock()
	if keys := r.fresh(); keys != nil {
		return keys, nil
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
	keys, err := r.open(stored)
	if err == nil {
		r.loaded.Store(&snapshot{keys, r.rt.Now()})
	}
	return keys, err
}

func (r *Ring) fresh() []openKey {
	if loaded := r.loaded.Load(); loaded != nil && r.rt.Now().Sub(loaded.at).Abs() < reloadAfter {
		return loaded.keys
	}
	return nil
}

func (r *Ring) open(stored []Key) (keys []openKey, err error) {
	keys = make([]openKey, len(stored))
	for i, key := range stored {
		if keys[i], err = r.secret.openKey(key); err != nil {
			return nil, err
		}
	}
	return keys, nil
}
