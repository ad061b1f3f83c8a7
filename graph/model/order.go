package model

import (
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
)

const OrderKind Kind = "Order"

type (
	OrderStatus      = order.Status
	OrderCloseReason = order.CloseReason
	OrderEventKind   = order.EventKind
	OrderConnection  = Connection[*Order]
	OrderEdge        = Edge[*Order]
)

// Order is only ever built for its buyer or for staff.
type Order struct {
	*order.Order
	Batch *Batch[*Order]
}

func Orders(orders []*order.Order) []*Order {
	return Batched(orders, func(o *order.Order, batch *Batch[*Order]) *Order { return &Order{o, batch} })
}

func (o *Order) ID() string                     { return OrderKind.ID(o.Order.ID) }
func (o *Order) Address() *OrderAddress         { return &OrderAddress{o.Order.Address} }
func (o *Order) CloseReason() *OrderCloseReason { return Optional(o.Order.CloseReason) }

func (o *Order) PayBy() *time.Time {
	if o.Status != order.PendingPayment {
		return nil
	}
	return &o.Order.PayBy
}

type OrderAddress struct{ domain.PostalAddress }

func (a *OrderAddress) District() *string { return Optional(a.PostalAddress.District) }

type OrderLine struct {
	*order.Line
	Batch *Batch[*OrderLine]
}

func OrderLines(lines []*order.Line) []*OrderLine {
	return Batched(lines, func(line *order.Line, batch *Batch[*OrderLine]) *OrderLine { return &OrderLine{line, batch} })
}

type OrderEvent struct {
	*order.Event
	Batch *Batch[*OrderEvent]
}

func OrderEvents(events []*order.Event) []*OrderEvent {
	return Batched(events, func(event *order.Event, batch *Batch[*OrderEvent]) *OrderEvent { return &OrderEvent{event, batch} })
}
