package sqlstore

import (
	"context"
	"strings"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/report"
)

// Reports implements report.Store.
type Reports struct{ *DB }

// sold selects the orders, as o, that were placed in the period and paid.
func (s Reports) sold(ctx context.Context, period report.Period) *bun.SelectQuery {
	return s.from(ctx, "orders AS o").Where("o.created_at >= ? AND o.created_at < ?", period.From, period.Until).
		Where("o.status NOT IN (?, ?)", order.PendingPayment, order.Closed)
}

// Sales asks for each period's range of the index, since the databases share no way to group by a zone's days.
func (s Reports) Sales(ctx context.Context, periods []report.Period) ([]*report.Day, error) {
	sums := make([]any, len(periods))
	for i, period := range periods {
		sums[i] = s.sold(ctx, period).
			ColumnExpr("? AS place, COUNT(*) AS orders, COALESCE(SUM(o.total), 0) AS sales, COALESCE(SUM(o.refunded), 0) AS refunded", i)
	}
	union := bun.SafeQuery("?"+strings.Repeat(" UNION ALL ?", len(sums)-1), sums...)
	return reporting(ctx, s.DB, func(ctx context.Context) ([]*report.Day, error) {
		return all[*report.Day](ctx, s.read(ctx).NewSelect().TableExpr("(?) AS sums", union).Column("orders", "sales", "refunded").Order("place"))
	})
}

func (s Reports) BestSellers(ctx context.Context, period report.Period, limit int) ([]*report.Seller, error) {
	return reporting(ctx, s.DB, func(ctx context.Context) ([]*report.Seller, error) {
		return all[*report.Seller](ctx, s.sold(ctx, period).Join("JOIN order_lines AS l ON l.order_id = o.id AND l.customer_id = o.customer_id").
			ColumnExpr("l.item_id, SUM(l.quantity) AS units, SUM(l.unit_price * l.quantity - l.discount) AS sales").
			GroupExpr("l.item_id").OrderExpr("units DESC, sales DESC, l.item_id").Limit(int64(limit)))
	})
}

func (s Reports) LowStock(ctx context.Context, atMost, limit int) ([]domain.ID, error) {
	return reporting(ctx, s.DB, func(ctx context.Context) ([]domain.ID, error) {
		return all[domain.ID](ctx, s.from(ctx, "stock AS s").ColumnExpr("s.variant_id").
			Join("JOIN variants AS v ON v.id = s.variant_id").Join("JOIN items AS i ON i.id = v.item_id").
			Where("s.tracked AND v.on_sale AND i.on_sale AND s.on_hand - s.held <= ?", atMost).
			OrderExpr("s.on_hand - s.held, s.variant_id").Limit(int64(limit)))
	})
}
