package sqlstore

import (
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

func (s Catalog) Items(ctx context.Context, wanted catalog.Selection, request domain.PageRequest) (domain.Page[*catalog.Item], error) {
	return browsing(ctx, s.DB, func(ctx context.Context) (domain.Page[*catalog.Item], error) { return s.itemPage(ctx, wanted, request) })
}

func (s Catalog) itemPage(ctx context.Context, wanted catalog.Selection, request domain.PageRequest) (page domain.Page[*catalog.Item], err error) {
	order := itemOrder(wanted.Sort)
	var after position
	if request.After != "" {
		if after.value, after.id, err = order.parse(request.After); err != nil {
			return page, err
		}
	}
	var items []*catalog.Item
	var ranks []int64
	if wanted.Matches != nil {
		items, ranks, err = s.searchItems(ctx, wanted, after, request.First+1)
	} else {
		// The ids come from an index alone, so only the page's own rows are read.
		query := s.read(ctx).NewSelect().TableExpr("(?) AS upcoming", s.nextIDs(ctx, wanted, after, request.First+1))
		items, err = all[*catalog.Item](ctx, order.from(query.Join("JOIN items ON items.id = upcoming.id"), "items.id", position{}).ColumnExpr("items.*"))
	}
	return domain.Page[*catalog.Item]{
		Entries:     items[:min(len(items), request.First)],
		HasNext:     len(items) > request.First,
		HasPrevious: request.After != "",
		Cursor: func(i int) string {
			if wanted.Sort == catalog.Relevance {
				return order.cursor(ranks[i], items[i].ID)
			}
			return order.cursor(order.position(items[i]))
		},
		Count: func(ctx context.Context) (int, error) {
			return browsing(ctx, s.DB, func(ctx context.Context) (int, error) { return s.countItems(ctx, wanted) })
		},
	}, err
}

// nextIDs selects the items that follow a position and pass the filters, whatever is searched for.
func (s Catalog) nextIDs(ctx context.Context, wanted catalog.Selection, after position, limit int) *bun.SelectQuery {
	order, table := itemOrder(wanted.Sort), "items"
	// Left to choose, these two walk all items in order, which is slow where a category's are old.
	if wanted.Categories != nil && wanted.Listed != nil && !s.is(dialect.PG) {
		index := "items_in_category"
		if order.column != "" {
			index += "_by_" + order.column
		}
		if table = "items INDEXED BY " + index; s.is(dialect.MySQL) {
			table = "items FORCE INDEX (" + index + ")"
		}
	}
	return order.from(s.from(ctx, table).Apply(filtered(wanted)), "id", after).Column("id").Limit(int64(limit))
}

func itemOrder(sort catalog.Sort) keyset[*catalog.Item] {
	order := newestFirst("items "+string(sort), func(item *catalog.Item) domain.ID { return item.ID })
	switch sort {
	case catalog.PriceAsc, catalog.PriceDesc:
		order.column, order.descending = "price", sort == catalog.PriceDesc
		order.position = func(item *catalog.Item) (int64, domain.ID) { return int64(item.Price), item.ID }
	case catalog.Popular:
		order.column = "popularity"
		order.position = func(item *catalog.Item) (int64, domain.ID) { return item.Popularity, item.ID }
	case catalog.Relevance, catalog.Newest:
	}
	return order
}

func (s Catalog) CountByCategory(ctx context.Context, wanted catalog.Selection) (map[domain.ID]int, error) {
	type row struct {
		CategoryID domain.ID
		Total      int
	}
	rows, err := browsing(ctx, s.DB, func(ctx context.Context) ([]row, error) {
		return all[row](ctx, s.selected(ctx, wanted).ColumnExpr("category_id, COUNT(*) AS total").Group("category_id"))
	})
	counts := make(map[domain.ID]int, len(rows))
	for _, row := range rows {
		counts[row.CategoryID] = row.Total
	}
	return counts, err
}

func (s Catalog) selected(ctx context.Context, wanted catalog.Selection) *bun.SelectQuery {
	if wanted.Matches == nil {
		return s.from(ctx, "items").Apply(filtered(wanted))
	}
	everything := tier{match: wanted.Matches.Loosest()}
	if s.is(dialect.PG) { // With no LIMIT to tempt it, it joins well by itself.
		return s.from(ctx, "item_search").Join("JOIN items ON id = item_id").Where("?", s.indexed(everything)).Apply(filtered(wanted))
	}
	return s.found(ctx, everything).Apply(filtered(wanted))
}

func filtered(wanted catalog.Selection) func(*bun.SelectQuery) *bun.SelectQuery {
	const inStock = `EXISTS (SELECT 1 FROM variants v JOIN stock s ON s.variant_id = v.id
		WHERE v.item_id = items.id AND v.on_sale AND (NOT s.tracked OR s.on_hand > s.held))`
	return func(query *bun.SelectQuery) *bun.SelectQuery {
		if wanted.Listed != nil {
			query = query.Where("listed = ?", *wanted.Listed)
		}
		if wanted.Categories != nil {
			query = query.Where("category_id IN (?)", bun.List(wanted.Categories))
		}
		if wanted.MinPrice != nil {
			query = query.Where("price >= ?", *wanted.MinPrice)
		}
		if wanted.MaxPrice != nil {
			query = query.Where("price <= ?", *wanted.MaxPrice)
		}
		switch {
		case wanted.InStock == nil:
			return query
		case *wanted.InStock:
			return query.Where(inStock)
		default:
			return query.Where("NOT " + inStock)
		}
	}
}
