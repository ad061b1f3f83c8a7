// Package coupon keeps coupons, who holds them, and what each takes off.
package coupon

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/admission"
)

// Status is where a coupon stands in review.
type Status string

// The states of a coupon. Only an approved one is handed out.
const (
	PendingReview Status = "PENDING_REVIEW"
	Approved      Status = "APPROVED"
	Rejected      Status = "REJECTED"
	Withdrawn     Status = "WITHDRAWN"
)

// Coupon is an offer that many users can hold. Approval freezes its Terms.
type Coupon struct {
	ID domain.ID
	Terms
	Status Status
	// Revision counts the versions of Terms, so that an admin approves the one that they read.
	Revision  int
	Claimed   int
	CreatedAt time.Time
}

// HeldStatus is where one user's coupon stands.
type HeldStatus string

// The states of a held coupon.
const (
	Unused  HeldStatus = "UNUSED"
	Used    HeldStatus = "USED"
	Expired HeldStatus = "EXPIRED"
)

// Held is one user's copy of a coupon.
type Held struct {
	ID         domain.ID
	CustomerID domain.ID
	CouponID   domain.ID
	// Status can lag behind the clock; see StatusAt.
	Status HeldStatus
	// OrderID or TopUpID is set while it is Used.
	OrderID   domain.ID
	TopUpID   domain.ID
	CreatedAt time.Time
	// ExpiresAt is the last moment at which it can be used.
	ExpiresAt time.Time
}

// StatusAt does not wait for the job that marks expired coupons.
func (h *Held) StatusAt(now time.Time) HeldStatus {
	if h.Status == Unused && now.After(h.ExpiresAt) {
		return Expired
	}
	return h.Status
}

// Filter narrows a list of coupons. Zero fields match all.
type Filter struct {
	Kind   Kind
	Status Status
	// OpenAt keeps those that can be handed out at that time.
	OpenAt    time.Time
	ForPoints *bool
}

// Store keeps coupons. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	Create(ctx context.Context, coupon *Coupon) error
	Save(ctx context.Context, coupon *Coupon) error
	Coupon(ctx context.Context, id domain.ID) (*Coupon, error)
	Lock(ctx context.Context, id domain.ID) (*Coupon, error)
	ByID(ctx context.Context, ids []domain.ID) ([]*Coupon, error)
	List(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*Coupon], error)
	// Scope lists a category and all below it.
	Scope(ctx context.Context, category domain.ID) ([]domain.ID, error)

	// HandOut stores a held coupon, and counts it as claimed.
	HandOut(ctx context.Context, held *Held) error
	SaveHeld(ctx context.Context, held *Held) error
	Held(ctx context.Context, id domain.ID) (*Held, error)
	LockHeld(ctx context.Context, id domain.ID) (*Held, error)
	HeldByID(ctx context.Context, ids []domain.ID) ([]*Held, error)
	// HeldOf returns the customer's copies of those coupons.
	HeldOf(ctx context.Context, customer domain.ID, coupons []domain.ID) ([]*Held, error)
	// ListHeld judges status as StatusAt does. An empty status matches all.
	ListHeld(ctx context.Context, customer domain.ID, status HeldStatus, now time.Time, page domain.PageRequest) (domain.Page[*Held], error)
	Holders(ctx context.Context, coupon domain.ID) ([]domain.ID, error)
	// Overdue lists up to limit coupons that have expired but are not marked so.
	Overdue(ctx context.Context, now time.Time, limit int) ([]domain.ID, error)

	Append(ctx context.Context, entry *LogEntry) error
	Log(ctx context.Context, filter LogFilter, page domain.PageRequest) (domain.Page[*LogEntry], error)
}

// Service holds the use cases of coupons.
type Service struct {
	domain.Runtime
	Store  Store
	Keeper *admission.Keeper
}

// For returns a coupon that was approved to anyone, and any coupon to staff.
func (s *Service) For(ctx context.Context, viewer domain.Actor, id domain.ID) (*Coupon, error) {
	coupon, err := s.Store.Coupon(ctx, id)
	if err == nil && !coupon.frozen() && !viewer.IsStaff() {
		return nil, domain.Missing("coupon")
	}
	return coupon, err
}

// ByID returns those of the coupons that exist.
func (s *Service) ByID(ctx context.Context, ids []domain.ID) ([]*Coupon, error) {
	return s.Store.ByID(ctx, ids)
}

// List returns a page of coupons, newest first.
func (s *Service) List(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*Coupon], error) {
	return s.Store.List(ctx, filter, page)
}

// Open lists the coupons that can be claimed now, or else those that can be bought with points.
func (s *Service) Open(ctx context.Context, forPoints bool, page domain.PageRequest) (domain.Page[*Coupon], error) {
	return s.Store.List(ctx, Filter{Kind: Cash, OpenAt: s.Now(), ForPoints: &forPoints}, page)
}

// HeldFor returns a held coupon to its holder or to staff.
func (s *Service) HeldFor(ctx context.Context, viewer domain.Actor, id domain.ID) (*Held, error) {
	held, err := s.Store.Held(ctx, id)
	if err == nil && !viewer.MaySee(held.CustomerID) {
		return nil, domain.Missing("coupon")
	}
	return held, err
}

// HeldByID returns those of the held coupons that exist.
func (s *Service) HeldByID(ctx context.Context, ids []domain.ID) ([]*Held, error) {
	return s.Store.HeldByID(ctx, ids)
}

// HeldOf returns the customer's copies of those coupons.
func (s *Service) HeldOf(ctx context.Context, customer domain.ID, coupons []domain.ID) ([]*Held, error) {
	return s.Store.HeldOf(ctx, customer, coupons)
}

// ListHeld returns a page of the customer's coupons, newest first. An empty status matches all.
func (s *Service) ListHeld(ctx context.Context, customer domain.ID, status HeldStatus, page domain.PageRequest) (domain.Page[*Held], error) {
	return s.Store.ListHeld(ctx, customer, status, s.Now(), page)
}

func (c *Coupon) frozen() bool { return c.Status == Approved || c.Status == Withdrawn }
