package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
)

func (s Payments) CreateRefund(ctx context.Context, r *payment.Refund) error {
	return s.insert(ctx, "refunds", r)
}

func (s Payments) SaveRefund(ctx context.Context, r *payment.Refund) error {
	return s.update(ctx, "refunds", r.ID, r, "status", "amount", "goods", "restock", "reply", "decided_by", "refunded_at", "next_try_at", "tries")
}

func (s Payments) Refund(ctx context.Context, id domain.ID) (*payment.Refund, error) {
	return one[payment.Refund](ctx, "refund", s.from(ctx, "refunds").Where("id = ?", id))
}

func (s Payments) RefundsByID(ctx context.Context, ids []domain.ID) ([]*payment.Refund, error) {
	return all[*payment.Refund](ctx, s.from(ctx, "refunds").Where("id IN (?)", bun.List(ids)))
}

func (s Payments) RefundByKey(ctx context.Context, askedBy domain.ID, key string) (*payment.Refund, error) {
	return one[payment.Refund](ctx, "refund", s.from(ctx, "refunds").Where("asked_by = ? AND idempotency_key = ?", askedBy, key))
}

func (s Payments) RefundsOfOrders(ctx context.Context, orders []domain.ID) ([]*payment.Refund, error) {
	return all[*payment.Refund](ctx, s.from(ctx, "refunds").Where("order_id IN (?)", bun.List(orders)).Order("id"))
}

func (s Payments) RefundsOfPayment(ctx context.Context, id domain.ID) ([]*payment.Refund, error) {
	return all[*payment.Refund](ctx, s.from(ctx, "refunds").Where("payment_id = ?", id))
}

func (s Payments) Refunds(ctx context.Context, status payment.RefundStatus, page domain.PageRequest) (domain.Page[*payment.Refund], error) {
	return newestFirst("refunds", func(r *payment.Refund) domain.ID { return r.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		if status == "" {
			return s.from(ctx, "refunds")
		}
		return s.from(ctx, "refunds").Where("status = ?", status)
	})
}

func (s Payments) DueRefunds(ctx context.Context, now time.Time, after domain.ID, limit int) ([]*payment.Refund, error) {
	return all[*payment.Refund](ctx, s.from(ctx, "refunds").
		Where("status = ? AND next_try_at <= ?", payment.RefundPending, now).Apply(nextBatch(after, limit)))
}
