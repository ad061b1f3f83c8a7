package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
)

// Payments implements payment.Store.
type Payments struct{ *DB }

func (s Payments) Create(ctx context.Context, p *payment.Payment) error {
	return s.insert(ctx, "payments", p)
}

func (s Payments) Save(ctx context.Context, p *payment.Payment) error {
	return s.update(ctx, "payments", p.ID, p, "status", "refunded", "surplus", "idempotency_key", "request_hash", "checkout",
		"gateway_number", "paid_at", "next_query_at", "queries", "prompted_at", "refund_sent_at")
}

func (s Payments) Lock(ctx context.Context, id domain.ID) (*payment.Payment, error) {
	return one[payment.Payment](ctx, "payment", s.locked(ctx, "payments").Where("id = ?", id))
}

func (s Payments) Payment(ctx context.Context, id domain.ID) (*payment.Payment, error) {
	return one[payment.Payment](ctx, "payment", s.from(ctx, "payments").Where("id = ?", id))
}

func (s Payments) Payments(ctx context.Context, ids []domain.ID) ([]*payment.Payment, error) {
	return all[*payment.Payment](ctx, s.from(ctx, "payments").Where("id IN (?)", bun.List(ids)))
}

func (s Payments) OfOrders(ctx context.Context, orders []domain.ID) ([]*payment.Payment, error) {
	return all[*payment.Payment](ctx, s.from(ctx, "payments").Where("order_id IN (?)", bun.List(orders)).Order("id"))
}

func (s Payments) topUps(ctx context.Context, customer domain.ID) *bun.SelectQuery {
	return s.from(ctx, "payments").Where("order_id IS NULL AND customer_id = ?", customer)
}

func (s Payments) TopUpByKey(ctx context.Context, customer domain.ID, key string) (*payment.Payment, error) {
	return one[payment.Payment](ctx, "payment", s.topUps(ctx, customer).Where("idempotency_key = ?", key))
}

func (s Payments) TopUps(ctx context.Context, customer domain.ID, page domain.PageRequest) (domain.Page[*payment.Payment], error) {
	order := newestFirst("top-ups", func(p *payment.Payment) domain.ID { return p.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery { return s.topUps(ctx, customer) })
}

func (s Payments) CountPendingTopUps(ctx context.Context, customer domain.ID) (int, error) {
	return count(ctx, s.topUps(ctx, customer).Where("status = ?", payment.Pending))
}

func (s Payments) DueQueries(ctx context.Context, now time.Time, after domain.ID, limit int) ([]*payment.Payment, error) {
	return all[*payment.Payment](ctx, s.from(ctx, "payments").Where("next_query_at <= ?", now).Apply(nextBatch(after, limit)))
}

func (s Payments) ExpiredTopUps(ctx context.Context, now time.Time, after domain.ID, limit int) ([]*payment.Payment, error) {
	return all[*payment.Payment](ctx, s.from(ctx, "payments").
		Where("status = ? AND order_id IS NULL AND pay_by <= ?", payment.Pending, now).Apply(nextBatch(after, limit)))
}

// nextBatch walks the few rows that are due, by id. The "+ 0" keeps a planner from walking the
// whole table's primary key instead.
func nextBatch(after domain.ID, limit int) func(*bun.SelectQuery) *bun.SelectQuery {
	return func(query *bun.SelectQuery) *bun.SelectQuery {
		return query.Where("id + 0 > ?", int64(after)).OrderExpr("id + 0").Limit(int64(limit))
	}
}
