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
	if err := s.insert(ctx, "items", item); err != nil {
		return missingCategory(err)
	}
	return s.SaveDescription(ctx, item.ID, description)
}

func (s Catalog) SaveItem(ctx context.Context, item *catalog.Item) error {
	return missingCategory(s.update(ctx, "items", item.ID, item))
}

func missingCategory(err error) error {
	return brokenLink.becomes(domain.At("categoryId", domain.Missing("category")), err)
}

func (s Catalog) SaveDescription(ctx context.Context, item domain.ID, description string) error {
	return s.upsert(ctx, "item_descriptions", &descriptionRow{item, description}, "item_id", "html")
}

func (s Catalog) DeleteItem(ctx context.Context, id domain.ID) error {
	return stillReferred(s.exec(ctx, "DELETE FROM items WHERE id = ?", id))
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

func (s Catalog) Items(ctx context.Context, wanted catalog.Query, categories []domain.ID, page domain.PageRequest) (domain.Page[*catalog.Item], error) {
	return itemOrder(wanted.Sort).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "items")
		if wanted.Listed != nil {
			query = query.Where("listed = ?", *wanted.Listed)
		}
		if categories != nil {
			query = query.Where("category_id IN (?)", bun.List(categories))
		}
		if wanted.MinPrice != nil {
			query = query.Where("price >= ?", *wanted.MinPrice)
		}
		if wanted.MaxPrice != nil {
			query = query.Where("price <= ?", *wanted.MaxPrice)
		}
		return query
	})
}

func itemOrder(sort catalog.Sort) keyset[*catalog.Item] {
	if sort != catalog.PriceAsc && sort != catalog.PriceDesc {
		return newestFirst("items", func(item *catalog.Item) domain.ID { return item.ID })
	}
	return keyset[*catalog.Item]{
		name: "items " + string(sort), column: "price", descending: sort == catalog.PriceDesc,
		position: func(item *catalog.Item) (int64, domain.ID) { return int64(item.Price), item.ID },
	}
}

// Audit checks each item's summary against its variants.
func (s Catalog) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"item %s (%s): its listed price or state does not follow from its variants",
		`SELECT i.id, i.title FROM items i LEFT JOIN (
			SELECT item_id, MIN(price) AS lowest, MIN(CASE WHEN on_sale THEN price END) AS lowest_on_sale
			FROM variants GROUP BY item_id
		) v ON v.item_id = i.id
		WHERE i.price <> COALESCE(v.lowest_on_sale, v.lowest, -1) OR i.listed <> (i.on_sale AND v.lowest_on_sale IS NOT NULL)`,
	})
}
