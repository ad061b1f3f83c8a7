package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

func (s Catalog) CreateVariant(ctx context.Context, variant *catalog.Variant) error {
	return takenSKU(variant, s.insert(ctx, "variants", variant))
}

func (s Catalog) SaveVariant(ctx context.Context, variant *catalog.Variant) error {
	return takenSKU(variant, s.update(ctx, "variants", variant.ID, variant))
}

func takenSKU(variant *catalog.Variant, err error) error {
	return duplicateKey.becomes(domain.RefuseField(domain.Taken, "sku", "Another variant has the SKU %s.", variant.SKU), err)
}

func (s Catalog) DeleteVariant(ctx context.Context, id domain.ID) error {
	return stillReferred(s.exec(ctx, "DELETE FROM variants WHERE id = ?", id))
}

func (s Catalog) Variant(ctx context.Context, id domain.ID) (*catalog.Variant, error) {
	return one[catalog.Variant](ctx, "variant", s.from(ctx, "variants").Where("id = ?", id))
}

func (s Catalog) VariantBySKU(ctx context.Context, sku string) (*catalog.Variant, error) {
	return one[catalog.Variant](ctx, "variant", s.from(ctx, "variants").Where("sku = ?", sku))
}

func (s Catalog) VariantsBySKU(ctx context.Context, skus []string) ([]*catalog.Variant, error) {
	return all[*catalog.Variant](ctx, s.from(ctx, "variants").Where("sku IN (?)", bun.List(skus)))
}

func (s Catalog) MostOptions(ctx context.Context) (most int, err error) {
	kinds, err := all[catalog.Variant](ctx, s.from(ctx, "variants").Distinct().Column("options"))
	for _, kind := range kinds {
		most = max(most, len(kind.Options))
	}
	return most, err
}

func (s Catalog) VariantsByID(ctx context.Context, ids []domain.ID) ([]*catalog.Variant, error) {
	return all[*catalog.Variant](ctx, s.from(ctx, "variants").Where("id IN (?)", bun.List(ids)))
}

func (s Catalog) VariantsOf(ctx context.Context, items []domain.ID) ([]*catalog.Variant, error) {
	return all[*catalog.Variant](ctx, s.from(ctx, "variants").Where("item_id IN (?)", bun.List(items)).Order("position", "id"))
}
