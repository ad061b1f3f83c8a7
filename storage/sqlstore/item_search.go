package sqlstore

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
	"github.com/uptrace/bun/schema"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog/search"
)

type termsRow struct {
	ItemID domain.ID
	// Terms has a space on both sides of each term.
	Terms string
}

func (s Catalog) Index(ctx context.Context, terms map[domain.ID][]string) error {
	rows := make([]termsRow, 0, len(terms))
	for _, id := range slices.Sorted(maps.Keys(terms)) {
		rows = append(rows, termsRow{id, " " + strings.Join(terms[id], " ") + " "})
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

// tier is the items that meet a match but not the stricter one, which may be nil.
type tier struct {
	match, stricter search.Match
}

// indexed returns the condition by which the full-text index finds a tier in item_search.
func (s Catalog) indexed(t tier) schema.QueryWithArgs {
	if s.is(dialect.SQLite) {
		fts5 := searchSyntax{and: " AND ", or: " OR ", prefix: "*"}
		expression := fts5.spell(t.match)
		if t.stricter != nil {
			expression = "(" + expression + ") NOT (" + fts5.spell(t.stricter) + ")"
		}
		return bun.SafeQuery("item_search MATCH ?", expression)
	}
	return t.condition(func(match search.Match) schema.QueryWithArgs {
		if s.is(dialect.PG) {
			return bun.SafeQuery("terms @@ ?::tsquery", searchSyntax{and: " & ", or: " | ", prefix: ":*"}.spell(match))
		}
		return bun.SafeQuery("MATCH (terms) AGAINST (? IN BOOLEAN MODE)", searchSyntax{must: "+", and: " ", or: " ", prefix: "*"}.spell(match))
	})
}

func (t tier) condition(meets func(search.Match) schema.QueryWithArgs) schema.QueryWithArgs {
	if t.stricter == nil {
		return meets(t.match)
	}
	return bun.SafeQuery("? AND NOT (?)", meets(t.match), meets(t.stricter))
}

// found starts a SELECT of a tier's items that begins at the index. Each database needs
// telling, or for a rare word it may test every item in turn.
func (s Catalog) found(ctx context.Context, t tier) *bun.SelectQuery {
	switch {
	case s.is(dialect.PG):
		return s.from(ctx, "items").Where("id = ANY (ARRAY(SELECT item_id FROM item_search WHERE ?))", s.indexed(t))
	case s.is(dialect.MySQL):
		return s.from(ctx, "item_search").Join("STRAIGHT_JOIN items ON id = item_id").Where("?", s.indexed(t))
	default:
		return s.from(ctx, "item_search").Join("CROSS JOIN items ON id = item_search.rowid").Where("?", s.indexed(t))
	}
}

// foundAmong starts a SELECT of those of a few items that are in a tier. It costs little
// however many other items are in it.
func (s Catalog) foundAmong(ctx context.Context, t tier, items []domain.ID) *bun.SelectQuery {
	if s.is(dialect.SQLite) {
		// The plus keeps the list from the index, which would run the search once for each id.
		return s.found(ctx, t).Where("+item_search.rowid IN (?)", bun.List(items))
	}
	condition := s.indexed(t)
	if s.is(dialect.MySQL) {
		condition = t.condition(locateTerms)
	}
	return s.from(ctx, "items").Where("id IN (?)", bun.List(items)).Where("(SELECT ? FROM item_search WHERE item_id = items.id)", condition)
}

// locateTerms tests one row's text, since MySQL's MATCH always finds every row first.
func locateTerms(match search.Match) schema.QueryWithArgs {
	var needles []any
	clauses := make([]string, len(match))
	for i, clause := range match {
		for _, term := range clause {
			if term.Prefix {
				needles = append(needles, "% "+term.Text+"%")
			} else {
				needles = append(needles, "% "+term.Text+" %")
			}
		}
		clauses[i] = "(" + strings.Join(slices.Repeat([]string{"CAST(terms AS BINARY) LIKE ?"}, len(clause)), " OR ") + ")"
	}
	return bun.SafeQuery(strings.Join(clauses, " AND "), needles...)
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
