package sqlstore

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

func (s Catalog) LockTree(ctx context.Context) error {
	return s.revising(ctx, func(ctx context.Context) error {
		_, err := Shop(s).LockSettings(ctx)
		return err
	})
}

func (s Catalog) Tree(ctx context.Context, _ []domain.ID) (*catalog.Tree, error) {
	categories, err := all[catalog.Category](ctx, s.from(ctx, "categories").Order("position", "id"))
	return catalog.NewTree(categories), err
}

func (s Catalog) CreateCategories(ctx context.Context, categories []catalog.Category) error {
	return s.insert(ctx, "categories", &categories)
}

func (s Catalog) SaveCategory(ctx context.Context, category catalog.Category) error {
	return s.update(ctx, "categories", category.ID, &category)
}

func (s Catalog) DeleteCategory(ctx context.Context, id domain.ID) error {
	inUse := domain.Refuse(domain.InvalidState, "Only a category with no items, subcategories or coupons can be deleted.")
	return brokenLink.becomes(inUse, s.exec(ctx, "DELETE FROM categories WHERE id = ?", id))
}
