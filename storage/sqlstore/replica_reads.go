package sqlstore

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// reportPatience is how long a report waits for a replica to catch up.
const reportPatience = 250 * time.Millisecond

type replicaKey struct{}

// Only what a store reads inside browsing or reporting can come from a replica.

// browsing runs read on a replica that is at most MaxLag behind, if ctx allows for lag.
func browsing[T any](ctx context.Context, db *DB, read func(context.Context) (T, error)) (T, error) {
	if db.Replicas == nil || txOf(ctx) != nil || !domain.MayLag(ctx) {
		return read(ctx)
	}
	return readFrom(ctx, db.Replicas.choose(db.Replicas.floor.Load()), read)
}

// reporting runs read on a replica that holds all that is committed by now, so its caller sees
// their own writes. That costs a write and a short wait, which only a heavy read repays.
func reporting[T any](ctx context.Context, db *DB, read func(context.Context) (T, error)) (T, error) {
	if db.Replicas == nil || txOf(ctx) != nil {
		return read(ctx)
	}
	chosen := db.Replicas.choose(0)
	waiting, cancel := context.WithTimeout(ctx, reportPatience)
	defer cancel()
	if chosen == nil || db.Replicas.catchUp(waiting, chosen) != nil {
		return read(ctx)
	}
	return readFrom(ctx, chosen, read)
}

// choose returns any current replica that has reached a beat, or nil.
func (r *Replicas) choose(beat int64) *replica {
	first := rand.N(len(r.all)) //nolint:gosec // It only spreads load.
	for i := range r.all {
		if replica := r.all[(first+i)%len(r.all)]; r.isCurrent(replica) && replica.seen.Load() >= beat {
			return replica
		}
	}
	return nil
}

// readFrom falls back on the primary if there is no replica, or if it fails or stops answering.
func readFrom[T any](ctx context.Context, replica *replica, read func(context.Context) (T, error)) (T, error) {
	if replica == nil {
		return read(ctx)
	}
	there, cancel := context.WithCancel(context.WithValue(ctx, replicaKey{}, replica))
	defer cancel()
	defer context.AfterFunc(*replica.answering.Load(), cancel)()
	result, err := read(there)
	if err != nil && domain.Refusals(err) == nil && ctx.Err() == nil {
		return read(ctx)
	}
	replica.reads.Add(1)
	return result, err
}
