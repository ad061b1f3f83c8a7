package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/coupon"
)

// Coupons implements coupon.Store.
type Coupons struct{ *DB }

func (s Coupons) Create(ctx context.Context, c *coupon.Coupon) error {
	return missingCategory(s.insert(ctx, "coupons", c))
}

func (s Coupons) Save(ctx context.Context, c *coupon.Coupon) error {
	return missingCategory(s.update(ctx, "coupons", c.ID, c))
}

func (s Coupons) Coupon(ctx context.Context, id domain.ID) (*coupon.Coupon, error) {
	return one[coupon.Coupon](ctx, "coupon", s.from(ctx, "coupons").Where("id = ?", id))
}

func (s Coupons) Lock(ctx context.Context, id domain.ID) (*coupon.Coupon, error) {
	return one[coupon.Coupon](ctx, "coupon", s.locked(ctx, "coupons").Where("id = ?", id))
}

func (s Coupons) ByID(ctx context.Context, ids []domain.ID) ([]*coupon.Coupon, error) {
	return all[*coupon.Coupon](ctx, s.from(ctx, "coupons").Where("id IN (?)", bun.List(ids)))
}

func (s Coupons) List(ctx context.Context, filter coupon.Filter, page domain.PageRequest) (domain.Page[*coupon.Coupon], error) {
	return newestFirst("coupons", func(c *coupon.Coupon) domain.ID { return c.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "coupons").Apply(whereSet("kind = ?", filter.Kind), whereSet("status = ?", filter.Status))
		if !filter.OpenAt.IsZero() {
			query = query.Where("status = ? AND (quantity = 0 OR claimed < quantity)", coupon.Approved).
				Where("(claim_from IS NULL OR claim_from <= ?0) AND (claim_until IS NULL OR claim_until > ?0)", filter.OpenAt)
		}
		if filter.ForPoints != nil {
			query = query.Where("(points_price > 0) = ?", *filter.ForPoints)
		}
		return query
	})
}

func (s Coupons) Scope(ctx context.Context, category domain.ID) (ids []domain.ID, err error) {
	err = s.read(ctx).NewRaw(`WITH RECURSIVE below (id) AS (
		SELECT id FROM categories WHERE id = ? UNION ALL SELECT c.id FROM categories c JOIN below b ON c.parent_id = b.id
	) SELECT id FROM below`, category).Scan(ctx, &ids)
	return ids, err
}

func (s Coupons) HandOut(ctx context.Context, held *coupon.Held) error {
	if err := s.insert(ctx, "user_coupons", held); err != nil {
		return err
	}
	return s.exec(ctx, "UPDATE coupons SET claimed = claimed + 1 WHERE id = ?", held.CouponID)
}

func (s Coupons) SaveHeld(ctx context.Context, held *coupon.Held) error {
	return s.update(ctx, "user_coupons", held.ID, held, "status", "order_id", "top_up_id")
}

func (s Coupons) Held(ctx context.Context, id domain.ID) (*coupon.Held, error) {
	return one[coupon.Held](ctx, "coupon", s.from(ctx, "user_coupons").Where("id = ?", id))
}

func (s Coupons) LockHeld(ctx context.Context, id domain.ID) (*coupon.Held, error) {
	return one[coupon.Held](ctx, "coupon", s.locked(ctx, "user_coupons").Where("id = ?", id))
}

func (s Coupons) HeldByID(ctx context.Context, ids []domain.ID) ([]*coupon.Held, error) {
	return all[*coupon.Held](ctx, s.from(ctx, "user_coupons").Where("id IN (?)", bun.List(ids)))
}

func (s Coupons) HeldOf(ctx context.Context, customer domain.ID, coupons []domain.ID) ([]*coupon.Held, error) {
	return all[*coupon.Held](ctx, s.from(ctx, "user_coupons").Where("customer_id = ? AND coupon_id IN (?)", customer, bun.List(coupons)))
}

func (s Coupons) ListHeld(ctx context.Context, customer domain.ID, status coupon.HeldStatus, now time.Time, page domain.PageRequest) (domain.Page[*coupon.Held], error) {
	return newestFirst("user coupons", func(h *coupon.Held) domain.ID { return h.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "user_coupons").Where("customer_id = ?", customer)
		if status == "" {
			return query
		}
		return query.Where("CASE WHEN status = ? AND expires_at < ? THEN ? ELSE status END = ?", coupon.Unused, now, coupon.Expired, status)
	})
}

func (s Coupons) Holders(ctx context.Context, id domain.ID) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "user_coupons").Column("customer_id").Where("coupon_id = ?", id))
}

func (s Coupons) Overdue(ctx context.Context, now time.Time, limit int) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "user_coupons").Column("id").
		Where("status = ? AND expires_at < ?", coupon.Unused, now).Limit(int64(limit)))
}

func (s Coupons) Append(ctx context.Context, entry *coupon.LogEntry) error {
	return s.insert(ctx, "coupon_log", entry)
}

func (s Coupons) Log(ctx context.Context, filter coupon.LogFilter, page domain.PageRequest) (domain.Page[*coupon.LogEntry], error) {
	return newestFirst("coupon log", func(e *coupon.LogEntry) domain.ID { return e.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "coupon_log").Apply(whereSet("coupon_id = ?", filter.CouponID), whereSet("customer_id = ?", filter.CustomerID))
	})
}

// Audit checks each coupon's count, and each use against the order or top-up that made it.
func (s Coupons) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"coupon %s (%s): %s counted as claimed, but %s are held",
		`SELECT c.id, c.title, c.claimed, COALESCE(h.total, 0) FROM coupons c
		LEFT JOIN (SELECT coupon_id, COUNT(*) AS total FROM user_coupons GROUP BY coupon_id) h ON h.coupon_id = c.id
		WHERE c.claimed <> COALESCE(h.total, 0)`,
	}, rule{
		"user coupon %s: it is used, but no open or paid order or top-up used it",
		`SELECT u.id FROM user_coupons u WHERE u.status = 'USED'
		AND NOT EXISTS (SELECT 1 FROM orders o WHERE o.id = u.order_id AND o.user_coupon_id = u.id AND o.status <> 'CLOSED')
		AND NOT EXISTS (SELECT 1 FROM payments p WHERE p.id = u.top_up_id AND p.user_coupon_id = u.id AND p.status <> 'CLOSED')`,
	}, rule{
		"order %s: its discount has no coupon spent on it",
		`SELECT o.id FROM orders o WHERE o.discount > 0 AND o.status <> 'CLOSED'
		AND NOT EXISTS (SELECT 1 FROM user_coupons u WHERE u.id = o.user_coupon_id AND u.order_id = o.id AND u.status = 'USED')`,
	}, rule{
		"top-up P%s: it credits more than it costs, and has no coupon spent on it",
		`SELECT p.id FROM payments p WHERE p.credit > p.amount AND p.status <> 'CLOSED' AND p.surplus = ''
		AND NOT EXISTS (SELECT 1 FROM user_coupons u WHERE u.id = p.user_coupon_id AND u.top_up_id = p.id AND u.status = 'USED')`,
	})
}
