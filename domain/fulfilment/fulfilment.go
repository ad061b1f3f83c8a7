// Package fulfilment takes a paid order to its buyer's door.
package fulfilment

import (
	"context"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

// TrackingChanged is the timeline's entry for corrected tracking details.
const TrackingChanged order.EventKind = "TRACKING_CHANGED"

// Shipment is an order's one parcel.
type Shipment struct {
	OrderID    domain.ID
	CustomerID domain.ID
	Tracking
	ShippedAt time.Time
	// CompleteBy is when the order completes if the buyer has not confirmed it.
	CompleteBy time.Time
}

// Tracking is how a buyer follows a parcel.
type Tracking struct {
	Carrier        string
	TrackingNumber string
}

func (t Tracking) String() string { return t.Carrier + " " + t.TrackingNumber }

// Store keeps shipments.
type Store interface {
	Create(ctx context.Context, shipment *Shipment) error
	Retrack(ctx context.Context, order domain.ID, tracking Tracking) error
	Shipments(ctx context.Context, orders []domain.ID) ([]*Shipment, error)
	// Overdue lists, by id, up to limit orders that are still shipped after their CompleteBy.
	Overdue(ctx context.Context, now time.Time, after domain.ID, limit int) ([]domain.ID, error)
}

// Service ships and completes orders.
type Service struct {
	domain.Runtime
	Store    Store
	Orders   *order.Service
	Payments *payment.Service
	Stock    *inventory.Service
	// CompleteAfter is how long a buyer has to confirm receipt.
	CompleteAfter time.Duration
}

// Ship sends what has not been refunded. Repeating it with the same tracking changes nothing.
func (s *Service) Ship(ctx context.Context, staff domain.Actor, id domain.ID, tracking Tracking) (*order.Order, error) {
	return s.withTracking(ctx, id, tracking, func(ctx context.Context, o *order.Order, tracking Tracking) error {
		if err := s.Orders.Move(ctx, o, order.Shipped, staff.ID, tracking.String()); err != nil {
			return err
		}
		goods, err := s.goodsToShip(ctx, o)
		if err != nil {
			return err
		}
		now := s.Now()
		err = s.Store.Create(ctx, &Shipment{OrderID: o.ID, CustomerID: o.CustomerID, Tracking: tracking, ShippedAt: now, CompleteBy: now.Add(s.CompleteAfter)})
		if err != nil {
			return err
		}
		return s.Stock.Ship(ctx, staff, goods, "Shipped, order "+o.Number())
	})
}

// Retrack corrects the tracking of an order that is on its way.
func (s *Service) Retrack(ctx context.Context, staff domain.Actor, id domain.ID, tracking Tracking) (*order.Order, error) {
	return s.withTracking(ctx, id, tracking, func(ctx context.Context, o *order.Order, tracking Tracking) error {
		if o.Status != order.Shipped {
			return domain.Refuse(domain.InvalidState, "Only an order that is on its way has tracking to correct.")
		}
		if err := s.Store.Retrack(ctx, o.ID, tracking); err != nil {
			return err
		}
		return s.Orders.Record(ctx, o, TrackingChanged, staff.ID, tracking.String())
	})
}

// withTracking runs work on the locked order, unless it is already on its way with this tracking.
func (s *Service) withTracking(ctx context.Context, id domain.ID, tracking Tracking, work func(context.Context, *order.Order, Tracking) error) (*order.Order, error) {
	var check domain.Check
	tracking.Carrier = check.Line("carrier", tracking.Carrier, 1, 60)
	tracking.TrackingNumber = check.Line("trackingNumber", tracking.TrackingNumber, 1, 100)
	if err := check.Err(); err != nil {
		return nil, err
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*order.Order, error) {
		o, err := s.Orders.Lock(ctx, order.AnyCustomer, id)
		if err != nil {
			return nil, err
		}
		sent, err := s.Store.Shipments(ctx, []domain.ID{id})
		if err != nil || o.Status == order.Shipped && sent[0].Tracking == tracking {
			return o, err
		}
		return o, work(ctx, o, tracking)
	})
}

func (s *Service) goodsToShip(ctx context.Context, o *order.Order) ([]domain.Units, error) {
	refunds, err := s.Payments.Store.RefundsOfOrders(ctx, []domain.ID{o.ID})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(refunds, func(r *payment.Refund) bool { return r.Status.UnderWay() && len(r.Goods) > 0 }) {
		return nil, domain.Refuse(domain.InvalidState, "Goods in this order are being refunded. Ship it once that has ended.")
	}
	lines, err := s.Orders.Lines(ctx, []domain.ID{o.ID})
	goods := order.Kept(lines)
	if err == nil && len(goods) == 0 {
		return nil, domain.Refuse(domain.InvalidState, "All the goods in this order have been refunded.")
	}
	return goods, err
}

// ConfirmReceipt completes an order for its buyer or for staff. A retry is harmless.
func (s *Service) ConfirmReceipt(ctx context.Context, actor domain.Actor, id domain.ID) (*order.Order, error) {
	o, err := s.Orders.For(ctx, actor, id)
	if err != nil {
		return nil, err
	}
	return s.complete(ctx, o.CustomerID, id, actor.ID)
}

// CompleteOverdue completes the shipped orders whose buyers let the time to confirm pass.
func (s *Service) CompleteOverdue(ctx context.Context) (completed int, err error) {
	now := s.Now()
	overdue := func(ctx context.Context, after domain.ID, limit int) ([]domain.ID, error) {
		return s.Store.Overdue(ctx, now, after, limit)
	}
	return payment.Sweep(ctx, func(id domain.ID) domain.ID { return id }, overdue, func(batch []domain.ID) (int, error) {
		return payment.Each(batch, func(id domain.ID) error {
			// An order that was refunded in the meantime is no failure.
			if _, err := s.complete(ctx, order.AnyCustomer, id, 0); !domain.Is(err, domain.InvalidState) {
				return err
			}
			return nil
		})
	})
}

func (s *Service) complete(ctx context.Context, customer, id, actor domain.ID) (*order.Order, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*order.Order, error) {
		o, err := s.Orders.Lock(ctx, customer, id)
		if err != nil || o.Status == order.Completed {
			return o, err
		}
		return o, s.Orders.Move(ctx, o, order.Completed, actor, "")
	})
}
