package order

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Signals tells the watchers on every node that an order has changed. A signal can be lost, and
// several can merge into one.
type Signals interface {
	// Raise never blocks.
	Raise(order domain.ID)
	Listen(order domain.ID) (changed <-chan struct{}, stop func())
}

const (
	// MaxWatches caps the orders that one account can watch through one node.
	MaxWatches = 100
	// signOutLag is how long a watch can outlive its sign-in. It sends nothing in that time.
	signOutLag = time.Second
	// lostSignalLag is how long a lost signal can delay an update.
	lostSignalLag = 10 * time.Second
)

// Identify says who is watching, as of now.
type Identify func(context.Context) (domain.Actor, error)

// Watcher streams orders as they change.
type Watcher struct {
	Orders *Service
	Log    *slog.Logger

	mu   sync.Mutex
	open map[domain.ID]int
}

// Watch sends the order as it is, and again whenever its timeline has grown. The channel closes
// when ctx ends or the viewer may no longer see the order.
func (w *Watcher) Watch(ctx context.Context, viewer domain.Actor, identify Identify, id domain.ID) (<-chan *Order, error) {
	o, err := w.Orders.For(ctx, viewer, id)
	if err != nil {
		return nil, err
	}
	if !w.count(viewer.ID, 1) {
		return nil, domain.Refuse(domain.RateLimited, "One account can watch %d orders at a time.", MaxWatches)
	}
	updates := make(chan *Order)
	go func() {
		defer close(updates)
		defer w.count(viewer.ID, -1)
		w.stream(ctx, identify, o, updates)
	}()
	return updates, nil
}

func (w *Watcher) count(viewer domain.ID, delta int) (allowed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.open[viewer]+delta > MaxWatches {
		return false
	}
	if w.open == nil {
		w.open = map[domain.ID]int{}
	}
	if w.open[viewer] += delta; w.open[viewer] == 0 {
		delete(w.open, viewer)
	}
	return true
}

// stream listens before it first reads, so no change falls in between. After a failure it sends
// nothing, and tries again at the next tick.
func (w *Watcher) stream(ctx context.Context, identify Identify, o *Order, updates chan<- *Order) {
	changed, stop := w.Orders.Signals.Listen(o.ID)
	defer stop()
	tick := time.NewTicker(signOutLag)
	defer tick.Stop()
	var readAt time.Time
	var entriesSent int
	for {
		viewer, err := identify(ctx)
		if err == nil && !viewer.MaySee(o.CustomerID) {
			return
		}
		if err == nil && time.Since(readAt) >= lostSignalLag {
			if entriesSent, err = w.sendIfGrown(ctx, o.ID, entriesSent, updates); err == nil {
				readAt = time.Now()
			}
		}
		if err != nil && ctx.Err() == nil {
			w.Log.WarnContext(ctx, "an order's watcher could not be updated", "order", o.Number(), "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-changed:
			readAt = time.Time{}
		case <-tick.C:
		}
	}
}

// sendIfGrown reads the timeline before the order, so what it sends is never older than what it counted.
func (w *Watcher) sendIfGrown(ctx context.Context, id domain.ID, entriesSent int, updates chan<- *Order) (int, error) {
	timeline, err := w.Orders.Timelines(ctx, []domain.ID{id})
	if err != nil || len(timeline) == entriesSent {
		return entriesSent, err
	}
	o, err := w.Orders.Store.Order(ctx, timeline[0].CustomerID, id)
	if err != nil {
		return entriesSent, err
	}
	select {
	case updates <- o:
		return len(timeline), nil
	case <-ctx.Done():
		return entriesSent, ctx.Err()
	}
}
