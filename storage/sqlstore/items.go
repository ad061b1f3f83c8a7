package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

// Catalog implements catalog.Store.
type Catalog struct{ *DB }

type descriptionRow struct {
	ItemID domain.ID
	HTML   string
}

func (s Catalog) CreateItem(ctx context.Context, item *catalog.Item, description string) error {
	return s.revising(ctx, func(ctx context.Context) error {
		if err := s.insert(ctx, "items", item); err != nil {
			return missingCategory(err)
		}
		return s.SaveDescription(ctx, item.ID, description)
	})
}

func (s Catalog) SaveItem(ctx context.Context, item *catalog.Item) error {
	return s.revising(ctx, func(ctx context.Context) error {
		return missingCategory(s.update(ctx, "items", item.ID, item, editableItemColumns()...))
	})
}

// editableItemColumns leaves out popularity, which engagement writes.
func editableItemColumns() []string {
	return []string{"title", "selling_point", "category_id", "on_sale", "images", "listed", "price", "updated_at"}
}

func missingCategory(err error) error {
	return brokenLink.becomes(domain.At("categoryId", domain.Missing("category")), err)
}

func (s Catalog) SaveDescription(ctx context.Context, item domain.ID, description string) error {
	return s.upsert(ctx, "item_descriptions", &descriptionRow{item, description}, "item_id", "html")
}

func (s Catalog) DeleteItem(ctx context.Context, id domain.ID) error {
	return s.revising(ctx, func(ctx context.Context) error {
		if err := s.exec(ctx, "DELETE FROM items WHERE id = ?", id); err != nil {
			return stillReferred(err)
		}
		return s.exec(ctx, "DELETE FROM item_search WHERE ? = ?", s.searchKey(), id)
	})
}

func stillReferred(err error) error {
	return brokenLink.becomes(domain.Refuse(domain.InvalidState, "Orders or flash sales refer to this. Take it off sale instead."), err)
}

func (s Catalog) LockItem(ctx context.Context, id domain.ID) (*catalog.Item, error) {
	return one[catalog.Item](ctx, "item", s.locked(ctx, "items").Where("id = ?", id))
}

func (s Catalog) Item(ctx context.Context, id domain.ID) (*catalog.Item, error) {
	return one[catalog.Item](ctx, "item", s.from(ctx, "items").Where("id = ?", id))
}

func (s Catalog) ItemsByID(ctx context.Context, ids []domain.ID) ([]*catalog.Item, error) {
	return all[*catalog.Item](ctx, s.from(ctx, "items").Where("id IN (?)", bun.List(ids)))
}

func (s Catalog) Descriptions(ctx context.Context, items []domain.ID) (map[domain.ID]string, error) {
	rows, err := all[descriptionRow](ctx, s.from(ctx, "item_descriptions").Where("item_id IN (?)", bun.List(items)))
	descriptions := make(map[domain.ID]string, len(rows))
	for _, row := range rows {
		descriptions[row.ItemID] = row.HTML
	}
	return descriptions, err
}

func (s Catalog) LockItems(ctx context.Context, ids []domain.ID) ([]*catalog.Item, error) {
	return all[*catalog.Item](ctx, s.locked(ctx, "items").Where("id IN (?)", bun.List(ids)).Order("id"))
}

func (s Catalog) ItemsAfter(ctx context.Context, after domain.ID, limit int) ([]*catalog.Item, error) {
	return all[*catalog.Item](ctx, s.from(ctx, "items").Where("id > ?", int64(after)).Order("id").Limit(int64(limit)))
}

// Audit checks each item's summary against its variants, and that search can find it.
func (s Catalog) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"item %s (%s): its listed price or state does not follow from its variants",
		`SELECT i.id, i.title FROM items i LEFT JOIN (
			SELECT item_id, MIN(price) AS lowest, MIN(CASE WHEN on_sale THEN price END) AS lowest_on_sale
			FROM variants GROUP BY item_id
		) v ON v.item_id = i.id
		WHERE i.price <> COALESCE(v.lowest_on_sale, v.lowest, -1) OR i.listed <> (i.on_sale AND v.lowest_on_sale IS NOT NULL)`,
	}, rule{
		"item %s (%s): it is not in the search index",
		`SELECT id, title FROM items WHERE NOT EXISTS (SELECT 1 FROM item_search WHERE ` + string(s.searchKey()) + ` = items.id)`,
	})
}
