package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/catalog/search"
)

func (s Catalog) Items(ctx context.Context, wanted catalog.Selection, request domain.PageRequest) (domain.Page[*catalog.Item], error) {
	switch {
	case wanted.Sort == catalog.Relevance:
		return s.rankedItems(ctx, wanted, wanted.Matches, request)
	case wanted.Sort == catalog.Newest && wanted.Matches != nil:
		return s.rankedItems(ctx, wanted, search.Query{wanted.Matches.Loosest()}, request)
	default:
		return itemOrder(wanted.Sort).page(ctx, request, func(ctx context.Context) *bun.SelectQuery {
			return s.selected(ctx, wanted).ColumnExpr("items.*")
		})
	}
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

// rankedItems pages through the items of each match in turn, newest first. The index hands
// them over in that order, so a page never has to score every item that is found.
func (s Catalog) rankedItems(ctx context.Context, wanted catalog.Selection, matches search.Query, request domain.PageRequest) (page domain.Page[*catalog.Item], err error) {
	order := itemOrder(wanted.Sort)
	var rank int64
	var after domain.ID
	if request.After != "" {
		if rank, after, err = order.parse(request.After); err != nil {
			return page, err
		}
	}
	var items []*catalog.Item
	var ranks []int64
	for rank = max(rank, 0); rank < int64(len(matches)) && len(items) <= request.First; rank, after = rank+1, 0 {
		var stricter search.Match
		if rank > 0 {
			stricter = matches[rank-1]
		}
		query := s.found(ctx, matches[rank], stricter).Apply(filtered(wanted)).ColumnExpr("items.*")
		if after != 0 {
			query = query.Where("? < ?", s.searchKey(), after)
		}
		more, err := all[*catalog.Item](ctx, query.OrderExpr("? DESC", s.searchKey()).Limit(int64(request.First+1-len(items))))
		if err != nil {
			return page, err
		}
		for _, item := range more {
			items, ranks = append(items, item), append(ranks, rank)
		}
	}
	return domain.Page[*catalog.Item]{
		Entries:     items[:min(len(items), request.First)],
		HasNext:     len(items) > request.First,
		HasPrevious: request.After != "",
		Cursor:      func(i int) string { return order.cursor(ranks[i], items[i].ID) },
		Count:       func(ctx context.Context) (int, error) { return count(ctx, s.selected(ctx, wanted)) },
	}, nil
}

func (s Catalog) CountByCategory(ctx context.Context, wanted catalog.Selection) (map[domain.ID]int, error) {
	type row struct {
		CategoryID domain.ID
		Total      int
	}
	rows, err := all[row](ctx, s.selected(ctx, wanted).ColumnExpr("category_id, COUNT(*) AS total").Group("category_id"))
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
	return s.found(ctx, wanted.Matches.Loosest(), nil).Apply(filtered(wanted))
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
