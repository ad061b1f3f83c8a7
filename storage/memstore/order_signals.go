package memstore

import (
	"slices"
	"sync"

	"github.com/pailou-shop/pailou/domain"
)

// OrderSignals implements order.Signals.
type OrderSignals struct {
	mu        sync.Mutex
	listeners map[domain.ID][]chan struct{}
}

// NewOrderSignals returns signals that nobody listens to yet.
func NewOrderSignals() *OrderSignals {
	return &OrderSignals{listeners: map[domain.ID][]chan struct{}{}}
}

func (s *OrderSignals) Raise(order domain.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, listener := range s.listeners[order] {
		select {
		case listener <- struct{}{}:
		default:
		}
	}
}

func (s *OrderSignals) Listen(order domain.ID) (changed <-chan struct{}, stop func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	listener := make(chan struct{}, 1)
	s.listeners[order] = append(s.listeners[order], listener)
	return listener, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.listeners[order] = slices.DeleteFunc(s.listeners[order], func(other chan struct{}) bool { return other == listener })
		if len(s.listeners[order]) == 0 {
			delete(s.listeners, order)
		}
	}
}
