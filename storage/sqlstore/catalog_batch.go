package sqlstore

import (
	"context"
	"maps"
	"slices"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/inventory"
)

// A statement holds at most this much, far below MySQL's default packet limit even when escaped.
const (
	statementRows  = 500
	statementBytes = 1 << 20
)

// inStatements hands write as many rows at a time as one statement should hold.
// size estimates a row's long texts, and is nil if it has none.
func inStatements[T any](rows []T, size func(T) int, write func(rows *[]T) error) error {
	for len(rows) > 0 {
		n := 0
		for bytes := 0; n < min(len(rows), statementRows) && bytes < statementBytes; n++ {
			if size != nil {
				bytes += size(rows[n])
			}
		}
		if err := write(new(rows[:n])); err != nil {
			return err
		}
		rows = rows[n:]
	}
	return nil
}

func (s Catalog) SaveBatch(ctx context.Context, batch *catalog.Batch) error {
	return s.revising(ctx, func(ctx context.Context) error { return s.saveBatch(ctx, batch) })
}

func (s Catalog) saveBatch(ctx context.Context, batch *catalog.Batch) error {
	imageBytes := func(item *catalog.Item) (bytes int) {
		for _, address := range item.Images {
			bytes += len(address)
		}
		return bytes
	}
	if err := inStatements(batch.NewItems, imageBytes, func(rows *[]*catalog.Item) error {
		return s.insert(ctx, "items", rows)
	}); err != nil {
		return missingCategory(err)
	}
	if err := inStatements(batch.ChangedItems, imageBytes, func(rows *[]*catalog.Item) error {
		return s.upsert(ctx, "items", rows, "id", editableItemColumns()...)
	}); err != nil {
		return missingCategory(err)
	}
	if err := inStatements(batch.NewVariants, nil, func(rows *[]*catalog.Variant) error {
		return s.insert(ctx, "variants", rows)
	}); err != nil {
		return duplicateKey.becomes(domain.Refuse(domain.Taken, "Someone else has just added one of these SKUs."), err)
	}
	if err := inStatements(batch.ChangedVariants, nil, func(rows *[]*catalog.Variant) error {
		return s.upsert(ctx, "variants", rows, "id", "options", "price", "compare_at_price", "on_sale")
	}); err != nil {
		return err
	}
	if err := s.saveDescriptions(ctx, batch.Descriptions); err != nil {
		return err
	}
	return s.Index(ctx, batch.Terms)
}

func (s Catalog) saveDescriptions(ctx context.Context, descriptions map[domain.ID]string) error {
	rows := make([]descriptionRow, 0, len(descriptions))
	for _, id := range slices.Sorted(maps.Keys(descriptions)) {
		rows = append(rows, descriptionRow{id, descriptions[id]})
	}
	return inStatements(rows, func(row descriptionRow) int { return len(row.HTML) }, func(rows *[]descriptionRow) error {
		return s.upsert(ctx, "item_descriptions", rows, "item_id", "html")
	})
}

// Settle renews the statistics by which the database chooses an index. Left to itself, it
// would plan for a minute or more as if the tables were still small.
func (s Catalog) Settle(ctx context.Context) error {
	switch {
	case s.is(dialect.PG):
		return s.exec(ctx, "SELECT gin_clean_pending_list('item_search_terms'); ANALYZE items, item_search, variants, stock")
	case s.is(dialect.MySQL):
		return s.exec(ctx, "ANALYZE TABLE items, item_search, variants, stock")
	default:
		return nil
	}
}

func (s Stock) LockLevels(ctx context.Context, variants []domain.ID) ([]*inventory.Level, error) {
	return all[*inventory.Level](ctx, s.locked(ctx, "stock").Where("variant_id IN (?)", bun.List(variants)).Order("variant_id"))
}

func (s Stock) SaveCounts(ctx context.Context, levels []*inventory.Level, adjustments []*inventory.Adjustment) error {
	if err := inStatements(levels, nil, func(rows *[]*inventory.Level) error {
		return s.upsert(ctx, "stock", rows, "variant_id", "tracked", "on_hand")
	}); err != nil {
		return err
	}
	return inStatements(adjustments, nil, func(rows *[]*inventory.Adjustment) error {
		return s.insert(ctx, "stock_adjustments", rows)
	})
}
