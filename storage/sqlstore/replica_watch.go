package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"time"
)

const (
	// MaxLag is the oldest that anything read from a replica can be.
	MaxLag       = time.Second
	beatInterval = 200 * time.Millisecond
	lookInterval = 100 * time.Millisecond
	catchUpPause = 5 * time.Millisecond
	// abandonedBeats is the age at which a row is taken for a stopped node's.
	abandonedBeats = time.Hour
)

type heartbeat struct{ Node, Beat int64 }

// Watch keeps track of the replicas until ctx ends. Without it none is used.
func (r *Replicas) Watch(ctx context.Context, log *slog.Logger) {
	var watching sync.WaitGroup
	defer watching.Wait()
	for _, replica := range r.all {
		watching.Go(func() { r.follow(ctx, replica, log) })
	}
	// If either write fails, the replicas fall behind, which is logged.
	_ = r.primary.exec(ctx, "DELETE FROM heartbeats WHERE beat < ?", r.now()-abandonedBeats.Microseconds())
	for ok := true; ok; ok = pause(ctx, beatInterval) {
		_, _ = r.beat(ctx)
	}
}

func (r *Replicas) beat(ctx context.Context) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	row := heartbeat{r.node, r.now()}
	return row.Beat, r.primary.upsert(ctx, "heartbeats", &row, "node", "beat")
}

func (r *Replicas) follow(ctx context.Context, replica *replica, log *slog.Logger) {
	inUse := false
	for ctx.Err() == nil {
		answering, stopped := context.WithCancel(context.Background())
		replica.answering.Store(&answering)
		for ok := true; ok; {
			seen, err := r.look(ctx, replica.monitor)
			if ctx.Err() != nil {
				break
			}
			replica.seen.Store(seen)
			switch current := r.isCurrent(replica); {
			case current && !inUse:
				log.InfoContext(ctx, "a read replica is in use", "replica", replica.name)
			case !current && inUse:
				log.WarnContext(ctx, "a read replica is behind or down, and is left out", "replica", replica.name, "error", err)
			}
			inUse = r.isCurrent(replica)
			ok = pause(ctx, lookInterval) && err == nil
		}
		stopped()
	}
}

// look returns the last of this node's beats that a replica holds, or zero.
func (r *Replicas) look(ctx context.Context, replica *sql.DB) (beat int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, MaxLag)
	defer cancel()
	err = replica.QueryRowContext(ctx, "SELECT beat FROM heartbeats WHERE node = "+strconv.FormatInt(r.node, 10)).Scan(&beat)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return beat, err
}

// catchUp waits until a replica holds all that was committed before the call.
func (r *Replicas) catchUp(ctx context.Context, replica *replica) error {
	beat, err := r.beat(ctx)
	for ; err == nil; pause(ctx, catchUpPause) {
		var seen int64
		if seen, err = r.look(ctx, replica.pool.DB); seen >= beat {
			return nil
		}
	}
	return err
}

// Lag times a write on its way to the replica with this index in Status, for as long as ctx lasts.
func (r *Replicas) Lag(ctx context.Context, index int) (time.Duration, error) {
	began := time.Now()
	err := r.catchUp(ctx, r.all[index])
	return time.Since(began), err
}

// pause reports whether ctx outlasted it.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
