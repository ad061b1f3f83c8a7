package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/fulfilment"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r mutation) OrderShip(ctx context.Context, id, carrier, trackingNumber string) (*generated.OrderPayload, error) {
	return actOn(ctx, model.OrderKind, id, orderPayload, func(ctx context.Context, staff domain.Actor, id domain.ID) (*order.Order, error) {
		return r.Treasury.Fulfilment.Ship(ctx, staff, id, fulfilment.Tracking{Carrier: carrier, TrackingNumber: trackingNumber})
	})
}

func (r mutation) OrderTrackingUpdate(ctx context.Context, id, carrier, trackingNumber string) (*generated.OrderPayload, error) {
	return actOn(ctx, model.OrderKind, id, orderPayload, func(ctx context.Context, staff domain.Actor, id domain.ID) (*order.Order, error) {
		return r.Treasury.Fulfilment.Retrack(ctx, staff, id, fulfilment.Tracking{Carrier: carrier, TrackingNumber: trackingNumber})
	})
}

func (r mutation) OrderConfirmReceipt(ctx context.Context, id string) (*generated.OrderPayload, error) {
	return actOn(ctx, model.OrderKind, id, orderPayload, r.Treasury.Fulfilment.ConfirmReceipt)
}

func (r orderResolver) Shipment(ctx context.Context, o *model.Order) (*model.Shipment, error) {
	return loadOne(ctx, o.Batch, "shipment", o, idOfOrder, fetcher[*model.Shipment]{
		r.Treasury.Fulfilment.Store.Shipments, func(shipment *model.Shipment) domain.ID { return shipment.OrderID },
	})
}
