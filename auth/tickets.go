package auth

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// TicketCacheLife bounds how long a cache that missed a sign-out, or was rolled back by a
// failover, can honour the ticket.
const TicketCacheLife = time.Minute

// staleRead is how long a read of the record may take and still be cached. After a longer one, a
// sign-out and a whole outage of the cache may have come between.
const staleRead = time.Second

// Holder is what a ticket stands for.
type Holder struct {
	SessionID domain.ID   `json:"session"`
	UserID    domain.ID   `json:"user"`
	Role      domain.Role `json:"role"`
	Shared    bool        `json:"shared"`
	ExpiresAt time.Time   `json:"expires"`
}

// TicketCache keeps holders by ticket hash, each for TicketCacheLife.
type TicketCache interface {
	// Get returns nil if the ticket is not cached.
	Get(ctx context.Context, hash string) (*Holder, error)
	// Add does nothing if the ticket is cached or barred.
	Add(ctx context.Context, hash string, holder *Holder) error
	// Bar drops the tickets, and keeps them out for TicketCacheLife. So a lookup that read SQL
	// just before a sign-out cannot put the ticket back just after it.
	Bar(ctx context.Context, hashes []string) error
}

// TicketsOutdated is published when cached tickets no longer match the record.
type TicketsOutdated struct {
	Hashes []string `json:"hashes"`
}

// Topic implements domain.Event.
func (TicketsOutdated) Topic() string { return "auth.tickets-outdated" }

// Resolve returns who holds the ticket: nobody, if it is unknown, ended or expired.
// SQL is the record, so a cache that is empty or down costs only time. Staff's tickets are
// never cached, so that no fault of the cache can prolong their powers.
func (s *Sessions) Resolve(ctx context.Context, ticket string) (domain.Actor, error) {
	hash := hashTicket(ticket)
	holder, cacheErr := s.Cache.Get(ctx, hash)
	if holder == nil {
		var err error
		asked := s.Now()
		if holder, err = s.Store.Holder(ctx, hash); domain.Is(err, domain.NotFound) {
			return domain.Actor{}, nil
		} else if err != nil {
			return domain.Actor{}, err
		}
		if cacheErr == nil && holder.Role == domain.Customer && s.Now().Sub(asked) < staleRead {
			_ = s.Cache.Add(ctx, hash, holder)
		}
	}
	if !s.Now().Before(holder.ExpiresAt) {
		return domain.Actor{}, nil
	}
	actor := domain.Actor{ID: holder.UserID, Role: holder.Role, SessionID: holder.SessionID}
	if holder.Shared {
		actor.Role = domain.Customer
	}
	return actor, nil
}

// DropOutdated consumes TicketsOutdated.
func (s *Sessions) DropOutdated(ctx context.Context, event TicketsOutdated) error {
	return s.Cache.Bar(ctx, event.Hashes)
}

// outdate drops the sessions' tickets from the cache as soon as the transaction commits,
// and again through the outbox in case that fails.
func (s *Sessions) outdate(ctx context.Context, sessions []*Session) error {
	if len(sessions) == 0 {
		return nil
	}
	var event TicketsOutdated
	for _, session := range sessions {
		event.Hashes = append(event.Hashes, session.TicketHash)
	}
	s.AfterCommit(ctx, func(ctx context.Context) { _ = s.DropOutdated(ctx, event) })
	return s.Publish(ctx, event)
}
