package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/flashsale"
)

// FlashSales implements flashsale.Store.
type FlashSales struct{ *DB }

// flashSaleRow repeats the start as a number, which pages can be ordered by.
type flashSaleRow struct {
	flashsale.Sale
	StartsAtMs int64
}

func (s FlashSales) Create(ctx context.Context, sale *flashsale.Sale) error {
	err := s.insert(ctx, "flash_sales", &flashSaleRow{*sale, sale.StartsAt.UnixMilli()})
	return brokenLink.becomes(domain.At("variantId", domain.Missing("variant")), err)
}

func (s FlashSales) Sale(ctx context.Context, id domain.ID) (*flashsale.Sale, error) {
	return one[flashsale.Sale](ctx, "flash sale", s.from(ctx, "flash_sales").Where("id = ?", id))
}

func (s FlashSales) End(ctx context.Context, id domain.ID, at time.Time) error {
	return s.exec(ctx, `UPDATE flash_sales SET ends_at = ?0, starts_at = CASE WHEN starts_at > ?0 THEN ?0 ELSE starts_at END
		WHERE id = ?1 AND ends_at > ?0`, at, id)
}

func (s FlashSales) Coming(ctx context.Context, now time.Time, page domain.PageRequest) (domain.Page[*flashsale.Sale], error) {
	byStart := keyset[*flashsale.Sale]{
		name: "coming flash sales", column: "starts_at_ms",
		position: func(sale *flashsale.Sale) (int64, domain.ID) { return sale.StartsAt.UnixMilli(), sale.ID },
	}
	return byStart.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "flash_sales").Where("ends_at > ?", now).
			Where("EXISTS (SELECT 1 FROM variants v JOIN items i ON i.id = v.item_id WHERE v.id = variant_id AND v.on_sale AND i.on_sale)")
	})
}

func (s FlashSales) All(ctx context.Context, page domain.PageRequest) (domain.Page[*flashsale.Sale], error) {
	order := newestFirst("flash sales", func(sale *flashsale.Sale) domain.ID { return sale.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery { return s.from(ctx, "flash_sales") })
}

func (s FlashSales) Take(ctx context.Context, purchase *flashsale.Purchase) (bool, error) {
	if err := s.insert(ctx, "flash_purchases", purchase); err != nil {
		return false, err
	}
	return s.guarded(ctx, "UPDATE flash_sales SET sold = sold + ?0 WHERE id = ?1 AND quantity - sold >= ?0", purchase.Quantity, purchase.FlashSaleID)
}

func (s FlashSales) Return(ctx context.Context, order domain.ID) (*flashsale.Purchase, error) {
	purchase, err := one[flashsale.Purchase](ctx, "purchase", s.locked(ctx, "flash_purchases").Where("order_id = ?", order))
	if err != nil {
		return nil, err
	}
	if err := s.exec(ctx, "UPDATE flash_purchases SET quantity = 0 WHERE order_id = ?", order); err != nil {
		return nil, err
	}
	return purchase, s.exec(ctx, "UPDATE flash_sales SET sold = sold - ? WHERE id = ?", purchase.Quantity, purchase.FlashSaleID)
}

func (s FlashSales) Bought(ctx context.Context, sale, customer domain.ID) (units int, err error) {
	err = s.from(ctx, "flash_purchases").ColumnExpr("COALESCE(SUM(quantity), 0)").
		Where("flash_sale_id = ? AND customer_id = ?", sale, customer).Scan(ctx, &units)
	return units, err
}

func (s FlashSales) Purchases(ctx context.Context, sale domain.ID) ([]*flashsale.Purchase, error) {
	return all[*flashsale.Purchase](ctx, s.from(ctx, "flash_purchases").Where("flash_sale_id = ?", sale))
}

// Audit checks each sale's quota and allowances against its orders.
func (s FlashSales) Audit(ctx context.Context) ([]string, error) {
	const ordered = `FROM orders o JOIN order_lines l ON l.order_id = o.id WHERE o.flash_sale_id IS NOT NULL AND o.status <> 'CLOSED'`
	return s.audit(ctx, rule{
		"flash sale %s: %s counted as sold, but its orders hold %s",
		`SELECT f.id, f.sold, COALESCE(h.total, 0) FROM flash_sales f
		LEFT JOIN (SELECT o.flash_sale_id, SUM(l.quantity) AS total ` + ordered + ` GROUP BY o.flash_sale_id) h ON h.flash_sale_id = f.id
		WHERE f.sold <> COALESCE(h.total, 0)`,
	}, rule{
		"flash sale %s: customer %s has %s units, past the limit of %s",
		`SELECT f.id, h.customer_id, h.total, f.per_user_limit FROM flash_sales f
		JOIN (SELECT o.flash_sale_id, o.customer_id, SUM(l.quantity) AS total ` + ordered + ` GROUP BY o.flash_sale_id, o.customer_id) h
		ON h.flash_sale_id = f.id WHERE h.total > f.per_user_limit`,
	})
}
