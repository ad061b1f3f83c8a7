package jobs

import (
	"context"
	"sync"
	"time"
)

// lease is a node's right to the shares that it holds. One heartbeat renews it for all of them.
type lease struct {
	mu     sync.Mutex
	term   context.Context
	cancel context.CancelFunc
	lapse  *time.Timer
}

// renew extends the lease. One that has lapsed begins a new term: the old term's work stays stopped.
func (l *lease) renew(parent context.Context, until time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !time.Now().Before(until) {
		return
	}
	if l.lapse == nil || !l.lapse.Stop() {
		l.term, l.cancel = context.WithCancel(parent)
	}
	l.lapse = time.AfterFunc(time.Until(until), l.cancel)
}

// current returns a context that ends when the lease lapses or the node stops.
func (l *lease) current() (term context.Context, held bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.term, l.term != nil && l.term.Err() == nil
}

func (e *Engine) heartbeatInterval() time.Duration { return e.config.Lease / 5 }

// heartbeat tells the cluster that this node is alive. The node gives up its work a heartbeat
// before the others may take it over, so the two do not overlap.
func (e *Engine) heartbeat(ctx context.Context) error {
	began := time.Now()
	bounded, cancel := context.WithTimeout(ctx, e.config.Lease)
	defer cancel()
	if err := e.clock.set(bounded, e.store); err != nil {
		return err
	}
	node := e.node
	node.SeenAt = e.clock.Now()
	if err := e.store.SaveNode(bounded, &node); err != nil {
		return err
	}
	e.lease.renew(ctx, began.Add(e.config.Lease-e.heartbeatInterval()))
	return nil
}

// Nodes lists the nodes whose lease holds.
func (e *Engine) Nodes(ctx context.Context) ([]*Node, error) {
	return e.store.NodesSeenSince(ctx, e.clock.Now().Add(-e.config.Lease))
}
