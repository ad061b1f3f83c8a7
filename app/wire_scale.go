package app

import (
	"context"
	"fmt"
	"time"

	"github.com/pailou-shop/pailou/app/overload"
	"github.com/pailou-shop/pailou/graph/transport"
)

// OverloadFlags bounds the work that a node takes on.
type OverloadFlags struct {
	MaxRequests  int           `default:"512" help:"How many queries, and how many mutations, run at once. Eight times as many may wait."`
	QueueTimeout time.Duration `default:"5s" help:"How long a request waits for its turn before it is refused."`
}

const maxMaxRequests = 1_000_000

func (a *App) wireScale(context.Context) error {
	flags := a.Config.Overload
	if flags.MaxRequests < 1 || flags.MaxRequests > maxMaxRequests {
		return fmt.Errorf("--max-requests must be from 1 to %d, not %d", maxMaxRequests, flags.MaxRequests)
	}
	if flags.QueueTimeout < 0 || flags.QueueTimeout > transport.Deadline {
		return fmt.Errorf("--queue-timeout must be from 0s to %s, not %s", transport.Deadline, flags.QueueTimeout)
	}
	a.overload = overload.New(flags.MaxRequests, flags.QueueTimeout, transport.Deadline, a.API.Refuse)
	if replicas := a.DB.Replicas; replicas != nil {
		a.workers = append(a.workers, func(ctx context.Context) error {
			replicas.Watch(ctx, a.Log)
			return nil
		})
	}
	return nil
}
