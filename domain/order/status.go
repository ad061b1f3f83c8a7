package order

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Status is where an order stands.
type Status string

// The states of an order.
const (
	PendingPayment Status = "PENDING_PAYMENT"
	Paid           Status = "PAID"
	Shipped        Status = "SHIPPED"
	Completed      Status = "COMPLETED"
	Closed         Status = "CLOSED"
	Refunded       Status = "REFUNDED"
)

var transitions = map[Status][]Status{
	PendingPayment: {Paid, Closed},
	Paid:           {Shipped, Refunded},
	Shipped:        {Completed, Refunded},
	Completed:      {Refunded},
}

// CloseReason says who closed an unpaid order. It is empty for any other order.
type CloseReason string

// The reasons for closing.
const (
	ByTimeout CloseReason = "TIMEOUT"
	ByBuyer   CloseReason = "BUYER"
	ByStaff   CloseReason = "STAFF"
)

// EventKind names an entry of a timeline: Placed, or the status that the order reached.
type EventKind string

// Placed opens every timeline.
const Placed EventKind = "PLACED"

// Event is an entry of an order's timeline. ActorID is zero if the shop acted by itself.
type Event struct {
	ID         domain.ID
	OrderID    domain.ID
	CustomerID domain.ID
	Kind       EventKind
	Note       string
	ActorID    domain.ID
	CreatedAt  time.Time
}

// Changed is published for each entry of a timeline.
type Changed struct {
	OrderID    domain.ID `json:"orderId"`
	CustomerID domain.ID `json:"customerId"`
	Kind       EventKind `json:"kind"`
	Status     Status    `json:"status"`
}

// Topic implements domain.Event.
func (Changed) Topic() string { return "order.changed" }

// Create stores a new order that awaits payment. It belongs in the transaction that holds its stock.
func (s *Service) Create(ctx context.Context, order *Order, lines []*Line) error {
	order.Status = PendingPayment
	for i, line := range lines {
		line.OrderID, line.CustomerID, line.Position = order.ID, order.CustomerID, i
	}
	if err := s.Store.Create(ctx, order, lines); err != nil {
		return err
	}
	return s.Record(ctx, order, Placed, order.CustomerID, "")
}

// Move takes a locked order to its next state, if the table of transitions allows it.
func (s *Service) Move(ctx context.Context, order *Order, to Status, actor domain.ID, note string) error {
	if !slices.Contains(transitions[order.Status], to) {
		return domain.Refuse(domain.InvalidState, "An order that is %s cannot be %s.", order.Status.words(), to.words())
	}
	order.Status = to
	if err := s.Store.Save(ctx, order); err != nil {
		return err
	}
	return s.Record(ctx, order, EventKind(to), actor, note)
}

// Record adds to the order's timeline, in the caller's transaction.
func (s *Service) Record(ctx context.Context, order *Order, kind EventKind, actor domain.ID, note string) error {
	err := s.Store.Append(ctx, &Event{
		ID: s.NewID(), OrderID: order.ID, CustomerID: order.CustomerID,
		Kind: kind, Note: note, ActorID: actor, CreatedAt: s.Now(),
	})
	if err != nil {
		return err
	}
	s.AfterCommit(ctx, func(context.Context) { s.Signals.Raise(order.ID) })
	return s.Publish(ctx, Changed{OrderID: order.ID, CustomerID: order.CustomerID, Kind: kind, Status: order.Status})
}

func (s Status) words() string {
	return strings.ToLower(strings.ReplaceAll(string(s), "_", " "))
}
