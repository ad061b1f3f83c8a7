package sqlstore

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
)

// Orders implements order.Store.
type Orders struct{ *DB }

func (s Orders) Create(ctx context.Context, o *order.Order, lines []*order.Line) error {
	if err := s.insert(ctx, "orders", o); err != nil {
		return err
	}
	return brokenLink.becomes(domain.Missing("variant"), s.insert(ctx, "order_lines", &lines))
}

func (s Orders) Save(ctx context.Context, o *order.Order) error {
	return s.exec(ctx, "UPDATE orders SET status = ?, close_reason = ?, refunded = ? WHERE id = ? AND customer_id = ?",
		o.Status, o.CloseReason, o.Refunded, o.ID, o.CustomerID)
}

func (s Orders) Order(ctx context.Context, customer, id domain.ID) (*order.Order, error) {
	return oneOrder(ctx, s.from(ctx, "orders"), customer, id)
}

// oneOrder names the customer when it can, so that PostgreSQL plans for one partition.
func oneOrder(ctx context.Context, query *bun.SelectQuery, customer, id domain.ID) (*order.Order, error) {
	if customer != order.AnyCustomer {
		query = query.Where("customer_id = ?", customer)
	}
	return one[order.Order](ctx, "order", query.Where("id = ?", id))
}

func (s Orders) OrdersByID(ctx context.Context, ids []domain.ID) ([]*order.Order, error) {
	return all[*order.Order](ctx, s.from(ctx, "orders").Where("id IN (?)", bun.List(ids)))
}

func (s Orders) Lock(ctx context.Context, customer, id domain.ID) (*order.Order, error) {
	return oneOrder(ctx, s.locked(ctx, "orders"), customer, id)
}

func (s Orders) ByIdempotencyKey(ctx context.Context, customer domain.ID, key string) (*order.Order, error) {
	return one[order.Order](ctx, "order", s.from(ctx, "orders").Where("customer_id = ? AND idempotency_key = ?", customer, key))
}

func (s Orders) Orders(ctx context.Context, filter order.Filter, page domain.PageRequest) (domain.Page[*order.Order], error) {
	return newestFirst("orders", func(o *order.Order) domain.ID { return o.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "orders")
		if filter.Number != "" {
			// Text that is no number parses as zero, which is no order's id.
			id, _ := strconv.ParseInt(strings.TrimSpace(filter.Number), 10, 64)
			query = query.Where("id = ?", id)
		}
		if filter.CustomerID != 0 {
			query = query.Where("customer_id = ?", filter.CustomerID)
		}
		if filter.Status != "" {
			query = query.Where("status = ?", filter.Status)
		}
		if !filter.From.IsZero() {
			query = query.Where("created_at >= ?", filter.From)
		}
		if !filter.Until.IsZero() {
			query = query.Where("created_at < ?", filter.Until)
		}
		return query
	})
}

func (s Orders) CountUnpaid(ctx context.Context, customer domain.ID) (int, error) {
	return count(ctx, s.from(ctx, "orders").Where("customer_id = ? AND status = ?", customer, order.PendingPayment))
}

func (s Orders) Expired(ctx context.Context, now time.Time, shard domain.Shard, after domain.ID, limit int) ([]*order.Order, error) {
	return all[*order.Order](ctx, s.from(ctx, "orders").Apply(inShard("id", shard)).
		Where("status = ? AND pay_by <= ? AND id > ?", order.PendingPayment, now, int64(after)).Order("id").Limit(int64(limit)))
}

func (s Orders) Lines(ctx context.Context, orders []domain.ID) ([]*order.Line, error) {
	return all[*order.Line](ctx, s.from(ctx, "order_lines").Where("order_id IN (?)", bun.List(orders)).Order("order_id", "position"))
}

func (s Orders) RefundUnits(ctx context.Context, order domain.ID, units domain.Units) error {
	return s.exec(ctx, "UPDATE order_lines SET refunded_quantity = refunded_quantity + ? WHERE order_id = ? AND variant_id = ?",
		units.Quantity, order, units.VariantID)
}

func (s Orders) Append(ctx context.Context, event *order.Event) error {
	return s.insert(ctx, "order_events", event)
}

func (s Orders) Timelines(ctx context.Context, orders []domain.ID) ([]*order.Event, error) {
	return all[*order.Event](ctx, s.from(ctx, "order_events").Where("order_id IN (?)", bun.List(orders)).Order("id"))
}

// Audit checks each order's amounts against its lines.
func (s Orders) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"order %s: its subtotal, discount and total do not follow from its lines",
		`SELECT o.id FROM orders o LEFT JOIN (
			SELECT order_id, SUM(unit_price * quantity) AS subtotal, SUM(discount) AS discount FROM order_lines GROUP BY order_id
		) l ON l.order_id = o.id
		WHERE l.order_id IS NULL OR o.subtotal <> l.subtotal OR o.discount <> l.discount
			OR o.total <> o.subtotal - o.discount + o.shipping_fee`,
	})
}
