package coupon

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Action is something that happened to a coupon, or to one user's copy.
type Action string

// The actions.
const (
	WasCreated   Action = "CREATED"
	WasRevised   Action = "REVISED"
	WasApproved  Action = "APPROVED"
	WasRejected  Action = "REJECTED"
	WasWithdrawn Action = "WITHDRAWN"
	WasClaimed   Action = "CLAIMED"
	WasBought    Action = "BOUGHT"
	WasGranted   Action = "GRANTED"
	WasUsed      Action = "USED"
	WasReturned  Action = "RETURNED"
	HasExpired   Action = "EXPIRED"
)

// LogEntry is written in the transaction of what it records. ActorID is zero if the shop acted
// by itself, and CustomerID if the entry concerns no one's copy.
type LogEntry struct {
	ID         domain.ID
	CouponID   domain.ID
	CustomerID domain.ID
	ActorID    domain.ID
	Action     Action
	Note       string
	CreatedAt  time.Time
}

// LogFilter narrows the log. Zero fields match all.
type LogFilter struct {
	CouponID, CustomerID domain.ID
}

// Log returns a page of the log, newest first.
func (s *Service) Log(ctx context.Context, filter LogFilter, page domain.PageRequest) (domain.Page[*LogEntry], error) {
	return s.Store.Log(ctx, filter, page)
}

func (s *Service) log(ctx context.Context, entry LogEntry) error {
	entry.ID, entry.CreatedAt = s.NewID(), s.Now()
	return s.Store.Append(ctx, &entry)
}
