// Package memstore holds the in-process twin of each store in redisstore. They serve one node.
package memstore

import (
	"context"

	"github.com/maypok86/otter/v2"

	"github.com/pailou-shop/pailou/auth"
)

const maxTickets = 100_000

// Tickets implements auth.TicketCache. A barred ticket holds nil.
type Tickets struct {
	cache *otter.Cache[string, *auth.Holder]
}

// NewTickets returns an empty cache.
func NewTickets() *Tickets {
	return &Tickets{otter.Must(&otter.Options[string, *auth.Holder]{
		MaximumSize:      maxTickets,
		ExpiryCalculator: otter.ExpiryWriting[string, *auth.Holder](auth.TicketCacheLife),
	})}
}

func (s *Tickets) Get(_ context.Context, hash string) (*auth.Holder, error) {
	holder, _ := s.cache.GetIfPresent(hash)
	return holder, nil
}

func (s *Tickets) Add(_ context.Context, hash string, holder *auth.Holder) error {
	s.cache.SetIfAbsent(hash, holder)
	return nil
}

func (s *Tickets) Bar(_ context.Context, hashes []string) error {
	for _, hash := range hashes {
		s.cache.Set(hash, nil)
	}
	return nil
}
