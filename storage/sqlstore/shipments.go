package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/fulfilment"
	"github.com/pailou-shop/pailou/domain/order"
)

// Shipments implements fulfilment.Store.
type Shipments struct{ *DB }

func (s Shipments) Create(ctx context.Context, shipment *fulfilment.Shipment) error {
	return s.insert(ctx, "shipments", shipment)
}

func (s Shipments) Retrack(ctx context.Context, order domain.ID, tracking fulfilment.Tracking) error {
	return s.exec(ctx, "UPDATE shipments SET carrier = ?, tracking_number = ? WHERE order_id = ?", tracking.Carrier, tracking.TrackingNumber, order)
}

func (s Shipments) Shipments(ctx context.Context, orders []domain.ID) ([]*fulfilment.Shipment, error) {
	return all[*fulfilment.Shipment](ctx, s.from(ctx, "shipments").Where("order_id IN (?)", bun.List(orders)))
}

func (s Shipments) Overdue(ctx context.Context, now time.Time, after domain.ID, limit int) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "orders").ColumnExpr("id").Join("JOIN shipments ON order_id = id").
		Where("status = ? AND complete_by <= ?", order.Shipped, now).Apply(nextBatch(after, limit)))
}

// Audit checks that an order has a shipment if and only if it has left.
func (s Shipments) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"order %s: it is %s, which does not agree with whether it has a shipment",
		`SELECT o.id, o.status FROM orders o LEFT JOIN shipments s ON s.order_id = o.id
		WHERE o.status <> 'REFUNDED' AND (o.status IN ('SHIPPED', 'COMPLETED')) <> (s.order_id IS NOT NULL)`,
	})
}
