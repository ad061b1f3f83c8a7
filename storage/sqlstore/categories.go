package sqlstore

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

func (s Catalog) TreeRevision(ctx context.Context) (revision int64, err error) {
	err = s.from(ctx, "shop").Column("tree_revision").Scan(ctx, &revision)
	return revision, err
}

func (s Catalog) ReviseTree(ctx context.Context) error {
	return s.exec(ctx, "UPDATE shop SET tree_revision = tree_revision + 1")
}

func (s Catalog) Categories(ctx context.Context) ([]catalog.Category, error) {
	return all[catalog.Category](ctx, s.from(ctx, "categories").Order("position", "id"))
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
