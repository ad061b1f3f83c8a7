package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
)

func (s Payments) Raise(ctx context.Context, e *payment.Exception) error {
	reopened, err := s.guarded(ctx, `UPDATE payment_exceptions SET resolved_at = NULL, reason = ?
		WHERE number = ? AND kind = ? AND occurrence = ? AND resolved_at IS NOT NULL AND resolved_by IS NULL`,
		e.Reason, e.Number, e.Kind, e.Occurrence)
	if err != nil || reopened {
		return err
	}
	_, err = s.insertNew(ctx, "payment_exceptions", e)
	return err
}

func (s Payments) Clear(ctx context.Context, number string, now time.Time, kinds ...payment.ExceptionKind) error {
	return s.exec(ctx, "UPDATE payment_exceptions SET resolved_at = ? WHERE number = ? AND kind IN (?) AND resolved_at IS NULL",
		now, number, bun.List(kinds))
}

func (s Payments) Resolve(ctx context.Context, e *payment.Exception) error {
	return s.exec(ctx, "UPDATE payment_exceptions SET resolved_at = ?, resolved_by = ?, resolution = ? WHERE id = ? AND resolved_at IS NULL",
		e.ResolvedAt, e.ResolvedBy, e.Resolution, e.ID)
}

func (s Payments) Exception(ctx context.Context, id domain.ID) (*payment.Exception, error) {
	return one[payment.Exception](ctx, "payment exception", s.from(ctx, "payment_exceptions").Where("id = ?", id))
}

func (s Payments) Exceptions(ctx context.Context, resolved bool, page domain.PageRequest) (domain.Page[*payment.Exception], error) {
	order := newestFirst("payment exceptions", func(e *payment.Exception) domain.ID { return e.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		if resolved {
			return s.from(ctx, "payment_exceptions").Where("resolved_at IS NOT NULL")
		}
		return s.from(ctx, "payment_exceptions").Where("resolved_at IS NULL")
	})
}
