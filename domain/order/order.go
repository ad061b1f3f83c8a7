// Package order keeps orders, their states and their timelines.
package order

import (
	"context"
	"strconv"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Order is a purchase. Its amounts, address and lines are fixed when it is placed.
type Order struct {
	ID          domain.ID
	CustomerID  domain.ID
	Status      Status
	CloseReason CloseReason
	Subtotal    domain.Money
	Discount    domain.Money
	ShippingFee domain.Money
	Total       domain.Money
	// Refunded sums the completed refunds of the payment that paid for the order.
	Refunded domain.Money
	Address  domain.PostalAddress
	// UserCouponID and FlashSaleID are zero unless the order used one. It never uses both.
	UserCouponID domain.ID
	FlashSaleID  domain.ID
	domain.Idempotency
	CreatedAt time.Time
	PayBy     time.Time
}

// Number is what people quote: the id in decimal, so that it needs no index of its own.
func (o *Order) Number() string { return strconv.FormatInt(int64(o.ID), 10) }

// Line is a snapshot of what was bought. An order has one line for each variant.
type Line struct {
	OrderID    domain.ID
	CustomerID domain.ID
	Position   int
	VariantID  domain.ID
	ItemID     domain.ID
	SKU        string
	Title      string
	Options    []domain.Option
	Quantity   int
	UnitPrice  domain.Money
	// Discount is this line's share of the order's.
	Discount domain.Money
	// RefundedQuantity is all that changes in a line.
	RefundedQuantity int
}

// Total is what the buyer pays for the line.
func (l *Line) Total() domain.Money { return l.UnitPrice.Times(l.Quantity) - l.Discount }

// Units lists the goods in lines.
func Units(lines []*Line) []domain.Units {
	units := make([]domain.Units, len(lines))
	for i, line := range lines {
		units[i] = domain.Units{VariantID: line.VariantID, Quantity: line.Quantity}
	}
	return units
}

// Filter narrows a list of orders. Zero fields match all.
type Filter struct {
	Number     string
	CustomerID domain.ID
	Status     Status
	// From is included and Until is not.
	From, Until time.Time
}

// AnyCustomer stands for the buyer of an order that is known by its id alone. Such a lookup
// searches every customer's orders, and so is slower.
const AnyCustomer domain.ID = 0

// Store keeps orders. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	Create(ctx context.Context, order *Order, lines []*Line) error
	// Save writes what can change after an order is placed.
	Save(ctx context.Context, order *Order) error
	Order(ctx context.Context, customer, id domain.ID) (*Order, error)
	OrdersByID(ctx context.Context, ids []domain.ID) ([]*Order, error)
	Lock(ctx context.Context, customer, id domain.ID) (*Order, error)
	ByIdempotencyKey(ctx context.Context, customer domain.ID, key string) (*Order, error)
	Orders(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*Order], error)
	CountUnpaid(ctx context.Context, customer domain.ID) (int, error)
	// Expired lists, by id, up to limit unpaid orders whose deadline has passed.
	Expired(ctx context.Context, now time.Time, shard domain.Shard, after domain.ID, limit int) ([]*Order, error)
	Lines(ctx context.Context, orders []domain.ID) ([]*Line, error)
	RefundUnits(ctx context.Context, order domain.ID, units domain.Units) error
	Append(ctx context.Context, event *Event) error
	Timelines(ctx context.Context, orders []domain.ID) ([]*Event, error)
}

// Service holds the use cases of orders that concern no other feature.
type Service struct {
	domain.Runtime
	Store   Store
	Signals Signals
}

// For returns an order to its buyer or to staff.
func (s *Service) For(ctx context.Context, viewer domain.Actor, id domain.ID) (*Order, error) {
	customer := viewer.ID
	if viewer.IsStaff() {
		customer = AnyCustomer
	}
	order, err := s.Store.Order(ctx, customer, id)
	if err == nil && !viewer.MaySee(order.CustomerID) {
		return nil, domain.Missing("order")
	}
	return order, err
}

// Lock returns a customer's order that nobody else can change until the caller's transaction ends.
func (s *Service) Lock(ctx context.Context, customer, id domain.ID) (*Order, error) {
	return s.Store.Lock(ctx, customer, id)
}

// Repeated returns the order that this request already made, or nil if its key is new.
func (s *Service) Repeated(ctx context.Context, customer domain.ID, request domain.Idempotency) (*Order, error) {
	first, err := s.Store.ByIdempotencyKey(ctx, customer, request.IdempotencyKey)
	if domain.Is(err, domain.NotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if err := request.Repeats(first.Idempotency); err != nil {
		return nil, err
	}
	return first, nil
}

// List returns a page of orders, newest first.
func (s *Service) List(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*Order], error) {
	return s.Store.Orders(ctx, filter, page)
}

// CountUnpaid counts the customer's orders that await payment.
func (s *Service) CountUnpaid(ctx context.Context, customer domain.ID) (int, error) {
	return s.Store.CountUnpaid(ctx, customer)
}

// Expired lists, by id, up to limit of the shard's unpaid orders that are past their deadline.
func (s *Service) Expired(ctx context.Context, shard domain.Shard, after domain.ID, limit int) ([]*Order, error) {
	return s.Store.Expired(ctx, s.Now(), shard, after, limit)
}

// Lines returns the orders' lines, by position.
func (s *Service) Lines(ctx context.Context, orders []domain.ID) ([]*Line, error) {
	return s.Store.Lines(ctx, orders)
}

// Timelines returns what happened to the orders, oldest first.
func (s *Service) Timelines(ctx context.Context, orders []domain.ID) ([]*Event, error) {
	return s.Store.Timelines(ctx, orders)
}
