// Package overload bounds the work that a node takes on, and refuses the rest before it begins.
package overload

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// ErrBusy means that nothing was done, so the request is safe to repeat.
var ErrBusy error = &domain.Error{Code: domain.Unavailable, Message: "The shop is busy. Try again shortly.", RetryAfter: time.Second}

// Lane lets a number of requests work at once, and a number more wait in order.
type Lane struct {
	Name     string
	working  chan struct{}
	queue    int64
	patience time.Duration
	waiting  atomic.Int64
	refused  atomic.Int64
}

// NewLane returns a lane in which no request waits longer than patience.
func NewLane(name string, width, queue int, patience time.Duration) *Lane {
	return &Lane{Name: name, working: make(chan struct{}, width), queue: int64(queue), patience: patience}
}

// Enter takes a place, which Leave gives back.
func (l *Lane) Enter(ctx context.Context) error {
	select {
	case l.working <- struct{}{}:
		return nil
	default:
	}
	defer l.waiting.Add(-1)
	if l.waiting.Add(1) <= l.queue {
		select {
		case l.working <- struct{}{}:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(l.patience):
		}
	}
	l.refused.Add(1)
	return ErrBusy
}

// Leave follows each Enter that succeeded.
func (l *Lane) Leave() { <-l.working }

// Working counts the requests that hold a place.
func (l *Lane) Working() int64 { return int64(len(l.working)) }

// Waiting counts the requests in the queue.
func (l *Lane) Waiting() int64 { return l.waiting.Load() }

// Refused counts the requests turned away so far.
func (l *Lane) Refused() int64 { return l.refused.Load() }
