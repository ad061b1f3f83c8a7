package payment

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Store keeps payments, refunds and exceptions. A lookup that finds nothing returns NOT_FOUND.
// Save methods write every field that can change, so they follow a lock.
type Store interface {
	Create(ctx context.Context, p *Payment) error
	Save(ctx context.Context, p *Payment) error
	Lock(ctx context.Context, id domain.ID) (*Payment, error)
	Payment(ctx context.Context, id domain.ID) (*Payment, error)
	Payments(ctx context.Context, ids []domain.ID) ([]*Payment, error)
	// OfOrders lists the orders' payments, oldest first.
	OfOrders(ctx context.Context, orders []domain.ID) ([]*Payment, error)
	TopUpByKey(ctx context.Context, customer domain.ID, key string) (*Payment, error)
	TopUps(ctx context.Context, customer domain.ID, page domain.PageRequest) (domain.Page[*Payment], error)
	CountPendingTopUps(ctx context.Context, customer domain.ID) (int, error)
	// The next two list, by id, up to limit payments after the given one.
	DueQueries(ctx context.Context, now time.Time, after domain.ID, limit int) ([]*Payment, error)
	ExpiredTopUps(ctx context.Context, now time.Time, after domain.ID, limit int) ([]*Payment, error)

	CreateRefund(ctx context.Context, r *Refund) error
	SaveRefund(ctx context.Context, r *Refund) error
	Refund(ctx context.Context, id domain.ID) (*Refund, error)
	RefundsByID(ctx context.Context, ids []domain.ID) ([]*Refund, error)
	RefundByKey(ctx context.Context, askedBy domain.ID, key string) (*Refund, error)
	// RefundsOfOrders lists the orders' refunds, oldest first.
	RefundsOfOrders(ctx context.Context, orders []domain.ID) ([]*Refund, error)
	RefundsOfPayment(ctx context.Context, id domain.ID) ([]*Refund, error)
	// Refunds lists the refunds in one status, or all of them, newest first.
	Refunds(ctx context.Context, status RefundStatus, page domain.PageRequest) (domain.Page[*Refund], error)
	DueRefunds(ctx context.Context, now time.Time, after domain.ID, limit int) ([]*Refund, error)

	// Raise stores the exception unless one has its kind, number and occurrence. It opens that one
	// again if Clear had resolved it.
	Raise(ctx context.Context, e *Exception) error
	// Clear resolves the open exceptions of these kinds about one trade or refund.
	Clear(ctx context.Context, number string, now time.Time, kinds ...ExceptionKind) error
	// Resolve writes the resolution of an exception that is still open.
	Resolve(ctx context.Context, e *Exception) error
	Exception(ctx context.Context, id domain.ID) (*Exception, error)
	Exceptions(ctx context.Context, resolved bool, page domain.PageRequest) (domain.Page[*Exception], error)
}

// Service records payments and refunds, and announces their changes. The workflows that move
// money lock the order first, if there is one, and then the payment; those two guard its refunds.
type Service struct {
	domain.Runtime
	Store Store
}

// For returns a payment to its payer or to staff.
func (s *Service) For(ctx context.Context, viewer domain.Actor, id domain.ID) (*Payment, error) {
	p, err := s.Store.Payment(ctx, id)
	if err == nil && !viewer.MaySee(p.CustomerID) {
		return nil, domain.Missing("payment")
	}
	return p, err
}

// RefundFor returns a refund to its customer or to staff.
func (s *Service) RefundFor(ctx context.Context, viewer domain.Actor, id domain.ID) (*Refund, error) {
	r, err := s.Store.Refund(ctx, id)
	if err == nil && !viewer.MaySee(r.CustomerID) {
		return nil, domain.Missing("refund")
	}
	return r, err
}

// Create stores a new, pending payment.
func (s *Service) Create(ctx context.Context, p *Payment) error {
	p.Status = Pending
	if err := s.Store.Create(ctx, p); err != nil {
		return err
	}
	return s.announce(ctx, p)
}

// Move saves a locked payment with its new status.
func (s *Service) Move(ctx context.Context, p *Payment, to Status) error {
	p.Status = to
	if err := s.Store.Save(ctx, p); err != nil {
		return err
	}
	return s.announce(ctx, p)
}

func (s *Service) announce(ctx context.Context, p *Payment) error {
	return s.Publish(ctx, Changed{
		PaymentID: p.ID, Number: p.Number(), OrderID: p.OrderID, CustomerID: p.CustomerID,
		Method: p.Method, Status: p.Status, Amount: p.Amount,
	})
}

// CreateRefund stores a refund that is requested or pending.
func (s *Service) CreateRefund(ctx context.Context, r *Refund, status RefundStatus) error {
	r.ID, r.CreatedAt = s.NewID(), s.Now()
	if r.IdempotencyKey == "" {
		r.Idempotency = NoKey(r.ID)
	}
	return s.putRefund(ctx, r, status, s.Store.CreateRefund)
}

// MoveRefund takes a refund to its next state, if the table of transitions allows it.
func (s *Service) MoveRefund(ctx context.Context, r *Refund, to RefundStatus) error {
	if !slices.Contains(refundTransitions[r.Status], to) {
		return r.WrongState()
	}
	if err := s.putRefund(ctx, r, to, s.Store.SaveRefund); err != nil {
		return err
	}
	return s.Store.Clear(ctx, r.Number(), s.Now(), RefundDelayed, RefundRejected)
}

// WrongState is the refusal of something that the refund's status rules out.
func (r *Refund) WrongState() error {
	return domain.Refuse(domain.InvalidState, "This cannot be done to a refund whose status is %s.", strings.ToLower(string(r.Status)))
}

func (s *Service) putRefund(ctx context.Context, r *Refund, status RefundStatus, write func(context.Context, *Refund) error) error {
	r.Status, r.NextTryAt = status, nil
	if status == RefundPending {
		r.NextTryAt = new(s.Now())
	}
	if status == RefundSucceeded {
		r.RefundedAt = new(s.Now())
	}
	if err := write(ctx, r); err != nil {
		return err
	}
	return s.Publish(ctx, RefundChanged{
		RefundID: r.ID, Number: r.Number(), PaymentID: r.PaymentID, OrderID: r.OrderID, CustomerID: r.CustomerID,
		Cause: r.Cause, Status: r.Status, Amount: r.Amount,
	})
}
