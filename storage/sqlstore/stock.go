package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/inventory"
)

// Stock implements inventory.Store.
type Stock struct{ *DB }

func (s Stock) CreateLevel(ctx context.Context, level *inventory.Level) error {
	return s.insert(ctx, "stock", level)
}

func (s Stock) LockLevel(ctx context.Context, variant domain.ID) (*inventory.Level, error) {
	return one[inventory.Level](ctx, "variant", s.locked(ctx, "stock").Where("variant_id = ?", variant))
}

func (s Stock) SaveLevel(ctx context.Context, level *inventory.Level) error {
	return s.exec(ctx, "UPDATE stock SET tracked = ?, on_hand = ?, held = ? WHERE variant_id = ?",
		level.Tracked, level.OnHand, level.Held, level.VariantID)
}

func (s Stock) Levels(ctx context.Context, variants []domain.ID) ([]*inventory.Level, error) {
	return all[*inventory.Level](ctx, s.from(ctx, "stock").Where("variant_id IN (?)", bun.List(variants)))
}

func (s Stock) Hold(ctx context.Context, units domain.Units) (bool, error) {
	return s.guarded(ctx, "UPDATE stock SET held = held + ?0 WHERE variant_id = ?1 AND (NOT tracked OR on_hand - held >= ?0)",
		units.Quantity, units.VariantID)
}

func (s Stock) Release(ctx context.Context, units domain.Units) error {
	return s.exec(ctx, "UPDATE stock SET held = held - ? WHERE variant_id = ?", units.Quantity, units.VariantID)
}

func (s Stock) Record(ctx context.Context, adjustment *inventory.Adjustment) error {
	return s.insert(ctx, "stock_adjustments", adjustment)
}

func (s Stock) Adjustments(ctx context.Context, variant domain.ID, page domain.PageRequest) (domain.Page[*inventory.Adjustment], error) {
	order := newestFirst("stock adjustments", func(a *inventory.Adjustment) domain.ID { return a.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "stock_adjustments").Where("variant_id = ?", variant)
	})
}

// Audit checks stock against its history, and against the orders that hold it.
func (s Stock) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"stock of %s: there is no record of it",
		`SELECT v.sku FROM variants v LEFT JOIN stock s ON s.variant_id = v.id WHERE s.variant_id IS NULL`,
	}, rule{
		"stock of %s: %s on hand, but its adjustments add up to %s",
		`SELECT v.sku, s.on_hand, COALESCE(a.total, 0) FROM stock s JOIN variants v ON v.id = s.variant_id
		LEFT JOIN (SELECT variant_id, SUM(delta) AS total FROM stock_adjustments GROUP BY variant_id) a ON a.variant_id = s.variant_id
		WHERE s.on_hand <> COALESCE(a.total, 0)`,
	}, rule{
		"stock of %s: %s held, but open orders hold %s",
		`SELECT v.sku, s.held, COALESCE(h.total, 0) FROM stock s JOIN variants v ON v.id = s.variant_id
		LEFT JOIN (
			SELECT l.variant_id, SUM(l.quantity - l.refunded_quantity) AS total FROM order_lines l JOIN orders o ON o.id = l.order_id
			WHERE o.status IN ('PENDING_PAYMENT', 'PAID') GROUP BY l.variant_id
		) h ON h.variant_id = s.variant_id
		WHERE s.held <> COALESCE(h.total, 0)`,
	})
}
