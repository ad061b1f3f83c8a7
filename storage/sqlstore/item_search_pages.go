package sqlstore

import (
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/catalog/search"
)

// A search first tests the next items in the list's order: this many, and nearPerEntry more
// for each entry of the page. A common word fills its page there. A word that does not is
// likely rare, and so quick to find through the index.
const (
	nearItems    = 500
	nearPerEntry = 25
)

// searchItems reads the tiers in turn, so that no page has to score every item found. By
// relevance there is a tier for each match, and a position's value is its tier's rank.
func (s Catalog) searchItems(ctx context.Context, wanted catalog.Selection, after position, limit int) (items []*catalog.Item, ranks []int64, err error) {
	matches, rank := search.Query{wanted.Matches.Loosest()}, int64(0)
	if wanted.Sort == catalog.Relevance {
		matches, rank = wanted.Matches, max(after.value, 0)
	}
	for ; rank < int64(len(matches)) && len(items) < limit; rank, after = rank+1, (position{}) {
		t := tier{match: matches[rank]}
		if rank > 0 {
			t.stricter = matches[rank-1]
		}
		// Few items have the query as their very name.
		rare := wanted.Sort == catalog.Relevance && rank == 0
		more, err := s.tierItems(ctx, wanted, t, rare, after, limit-len(items))
		if err != nil {
			return nil, nil, err
		}
		for _, item := range more {
			items, ranks = append(items, item), append(ranks, rank)
		}
	}
	return items, ranks, nil
}

func (s Catalog) tierItems(ctx context.Context, wanted catalog.Selection, t tier, rare bool, after position, limit int) ([]*catalog.Item, error) {
	order := itemOrder(wanted.Sort)
	read := func(query *bun.SelectQuery, id bun.Safe, after position) ([]*catalog.Item, error) {
		return all[*catalog.Item](ctx, order.from(query, id, after).ColumnExpr("items.*").Limit(int64(limit)))
	}
	if s.is(dialect.SQLite) && order.column == "" {
		// FTS5 hands over its rows by id, and stops when the page is full.
		return read(s.found(ctx, t).Apply(filtered(wanted)), s.searchKey(), after)
	}
	if !rare {
		size := nearItems + nearPerEntry*limit
		near, err := all[domain.ID](ctx, s.nextIDs(ctx, wanted, after, size))
		if err != nil || len(near) == 0 {
			return nil, err
		}
		if items, err := read(s.foundAmong(ctx, t, near), "id", position{}); err != nil || len(items) == limit || len(near) < size {
			return items, err
		}
	}
	return read(s.found(ctx, t).Apply(filtered(wanted)), "id", after)
}

// countItems spares the usual search a visit to each item found, since few items are unlisted.
func (s Catalog) countItems(ctx context.Context, wanted catalog.Selection) (int, error) {
	narrowed := wanted.Categories != nil || wanted.MinPrice != nil || wanted.MaxPrice != nil || wanted.InStock != nil
	if wanted.Matches == nil || narrowed || wanted.Listed == nil || !*wanted.Listed {
		return count(ctx, s.selected(ctx, wanted))
	}
	query := s.from(ctx, "item_search").Where("?", s.indexed(tier{match: wanted.Matches.Loosest()}))
	if s.is(dialect.PG) { // Its NOT IN turns quadratic when the list outgrows memory.
		return count(ctx, query.Where("NOT EXISTS (SELECT 1 FROM items WHERE id = item_id AND listed = FALSE)"))
	}
	return count(ctx, query.Where("? + 0 NOT IN (SELECT id FROM items WHERE listed = FALSE)", s.searchKey()))
}
