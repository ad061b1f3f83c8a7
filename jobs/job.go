// Package jobs runs the shop's recurring work once across all nodes, and keeps its history.
//
// gocron wakes each node when a job is due, but decides nothing. What happens next is settled in
// SQL under a lock on the job's row, so it makes no difference which node wakes first, or twice.
package jobs

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Job is a piece of recurring work.
type Job struct {
	Name        string
	Description string
	// Schedule holds until an admin sets another: cron, "@every 15s", "@delay 15s" or "@after other-job".
	Schedule string
	// Sharded jobs run on every live node at once, each with its own shard.
	Sharded bool
	// Timeout bounds one attempt. It is 10 minutes by default.
	Timeout time.Duration
	// Attempts is how often Run may fail before the run does. It is 3 by default.
	Attempts int
	// Backoff is the wait after the first failure, and doubles. It is a second by default.
	Backoff time.Duration
	// Run must be safe to repeat, because a dead node's work is redone, and must return once ctx ends.
	Run func(ctx context.Context, shard domain.Shard) (handled int, err error)
}

func (j Job) withDefaults() Job {
	j.Timeout = cmp.Or(j.Timeout, 10*time.Minute)
	j.Attempts = cmp.Or(j.Attempts, 3)
	j.Backoff = cmp.Or(j.Backoff, time.Second)
	return j
}

// attempt calls Run, and turns a panic or a time-out into an error.
func (j Job) attempt(ctx context.Context, log *slog.Logger, shard domain.Shard) (handled int, err error) {
	timedOut := fmt.Errorf("timed out after %s", j.Timeout)
	ctx, cancel := context.WithTimeoutCause(ctx, j.Timeout, timedOut)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			log.ErrorContext(ctx, "job panicked", "job", j.Name, "panic", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	handled, err = j.Run(ctx, shard)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return handled, err
}
