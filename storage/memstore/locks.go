package memstore

import (
	"context"
	"sync"
)

// Locks implements engagement.Locks. The zero value is ready to use.
type Locks struct {
	held sync.Map
}

func (s *Locks) Hold(ctx context.Context, name string, work func(context.Context) error) error {
	lock, _ := s.held.LoadOrStore(name, make(chan struct{}, 1))
	turn := lock.(chan struct{})
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
		return work(ctx)
	case <-ctx.Done():
		return ctx.Err()
	}
}
