package sqlstore

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog/search"
)

type termsRow struct {
	ItemID domain.ID
	Terms  string
}

func (s Catalog) Index(ctx context.Context, terms map[domain.ID][]string) error {
	rows := make([]termsRow, 0, len(terms))
	for _, id := range slices.Sorted(maps.Keys(terms)) {
		rows = append(rows, termsRow{id, strings.Join(terms[id], " ")})
	}
	return inStatements(rows, func(row termsRow) int { return len(row.Terms) }, func(rows *[]termsRow) error {
		if !s.is(dialect.SQLite) {
			return s.upsert(ctx, "item_search", rows, "item_id", "terms")
		}
		values := make([]any, len(*rows))
		for i, row := range *rows {
			values[i] = bun.SafeQuery("(?, ?)", row.ItemID, row.Terms)
		}
		return s.exec(ctx, "INSERT OR REPLACE INTO item_search (rowid, terms) VALUES ?", bun.List(values))
	})
}

// searchKey is the index's column for an item's id.
func (s Catalog) searchKey() bun.Safe {
	if s.is(dialect.SQLite) {
		return "item_search.rowid"
	}
	return "item_search.item_id"
}

// found starts a SELECT of the items that meet a match but not the stricter one, which may be nil.
func (s Catalog) found(ctx context.Context, match, stricter search.Match) *bun.SelectQuery {
	query := s.from(ctx, "item_search")
	switch {
	case s.is(dialect.PG):
		tsquery := searchSyntax{and: " & ", or: " | ", prefix: ":*"}
		query = query.Join("JOIN items ON items.id = item_id").Where("terms @@ ?::tsquery", tsquery.spell(match))
		if stricter != nil {
			query = query.Where("NOT terms @@ ?::tsquery", tsquery.spell(stricter))
		}
		return query
	case s.is(dialect.MySQL):
		boolean := searchSyntax{must: "+", and: " ", or: " ", prefix: "*"}
		query = query.Join("STRAIGHT_JOIN items ON items.id = item_id").Where("MATCH (terms) AGAINST (? IN BOOLEAN MODE)", boolean.spell(match))
		if stricter != nil {
			query = query.Where("NOT MATCH (terms) AGAINST (? IN BOOLEAN MODE)", boolean.spell(stricter))
		}
		return query
	default:
		fts5 := searchSyntax{and: " AND ", or: " OR ", prefix: "*"}
		expression := fts5.spell(match)
		if stricter != nil {
			expression = "(" + expression + ") NOT (" + fts5.spell(stricter) + ")"
		}
		// CROSS JOIN makes the index the outer loop, or it would be searched once for each item.
		return query.Join("CROSS JOIN items ON items.id = item_search.rowid").Where("item_search MATCH ?", expression)
	}
}

// searchSyntax is how one database writes a match. Terms need no quoting in any of them.
type searchSyntax struct {
	must, and, or, prefix string
}

func (syntax searchSyntax) spell(match search.Match) string {
	clauses := make([]string, len(match))
	for i, clause := range match {
		terms := make([]string, len(clause))
		for j, term := range clause {
			if terms[j] = term.Text; term.Prefix {
				terms[j] += syntax.prefix
			}
		}
		clauses[i] = syntax.must + "(" + strings.Join(terms, syntax.or) + ")"
	}
	return strings.Join(clauses, syntax.and)
}
