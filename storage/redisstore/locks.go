package redisstore

import (
	"context"
	"time"

	"github.com/go-redsync/redsync/v4"
	"github.com/go-redsync/redsync/v4/redis/goredis/v9"
)

const (
	lockLife  = 30 * time.Second
	lockRetry = 250 * time.Millisecond
)

// Locks implements engagement.Locks.
type Locks struct{ *Client }

// Hold waits long enough to outlast a holder that died.
func (s Locks) Hold(ctx context.Context, name string, work func(context.Context) error) error {
	mutex := redsync.New(goredis.NewPool(s.redis)).NewMutex(s.key("lock", name),
		redsync.WithExpiry(lockLife), redsync.WithRetryDelay(lockRetry), redsync.WithTries(int(2*lockLife/lockRetry)))
	if err := mutex.LockContext(ctx); err != nil {
		return err
	}
	// A lock that cannot be freed lapses.
	defer func() { _, _ = mutex.UnlockContext(context.WithoutCancel(ctx)) }()
	held, cancel := context.WithDeadline(ctx, mutex.Until())
	defer cancel()
	return work(held)
}
