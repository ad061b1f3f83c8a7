// Package catalog keeps what the shop sells: categories, items and their variants.
package catalog

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Item is a product. Its description is stored apart, since lists never need it.
type Item struct {
	ID           domain.ID
	Title        string
	SellingPoint string
	CategoryID   domain.ID
	OnSale       bool
	// Images holds addresses, the main one first: links, or the paths of uploads.
	Images []string
	// Popularity follows from recent engagement. Saving an item leaves it alone.
	Popularity int64
	// Listed and Price follow from the variants; see Summarize.
	Listed    bool
	Price     domain.Money
	CreatedAt time.Time
	UpdatedAt time.Time
}

// Variant is a form of an item that can be bought.
type Variant struct {
	ID             domain.ID
	ItemID         domain.ID
	SKU            string
	Options        []domain.Option
	Price          domain.Money
	CompareAtPrice *domain.Money
	OnSale         bool
	Position       int
}

// Summarize sets what lists sort and filter by. An item is listed when it and at least one
// variant are on sale. Its price is the lowest on sale, or failing that the lowest of all.
func (item *Item) Summarize(variants []*Variant) {
	var cheapest *Variant
	for _, v := range variants {
		if cheapest == nil || v.OnSale && !cheapest.OnSale || v.OnSale == cheapest.OnSale && v.Price < cheapest.Price {
			cheapest = v
		}
	}
	item.Price, item.Listed = cheapest.Price, item.OnSale && cheapest.OnSale
}

// Store keeps the catalogue. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	// LockTree makes other edits of the tree wait for this transaction.
	LockTree(ctx context.Context) error
	// Tree returns a private tree inside a transaction. Outside one it may return a shared and
	// slightly old tree, but not one from before any of the wanted categories was created.
	Tree(ctx context.Context, wanted []domain.ID) (*Tree, error)
	CreateCategories(ctx context.Context, categories []Category) error
	SaveCategory(ctx context.Context, category Category) error
	// DeleteCategory returns INVALID_STATE while anything refers to it.
	DeleteCategory(ctx context.Context, id domain.ID) error

	CreateItem(ctx context.Context, item *Item, description string) error
	SaveItem(ctx context.Context, item *Item) error
	SaveDescription(ctx context.Context, item domain.ID, description string) error
	// DeleteItem takes its variants along, and returns INVALID_STATE if one was ever ordered.
	DeleteItem(ctx context.Context, id domain.ID) error
	LockItem(ctx context.Context, id domain.ID) (*Item, error)
	Item(ctx context.Context, id domain.ID) (*Item, error)
	ItemsByID(ctx context.Context, ids []domain.ID) ([]*Item, error)
	Descriptions(ctx context.Context, items []domain.ID) (map[domain.ID]string, error)
	LockItems(ctx context.Context, ids []domain.ID) ([]*Item, error)
	// ItemsAfter lists up to limit items by id, listed or not.
	ItemsAfter(ctx context.Context, after domain.ID, limit int) ([]*Item, error)
	Items(ctx context.Context, selection Selection, page domain.PageRequest) (domain.Page[*Item], error)
	// CountByCategory counts the selected items that stand directly in each category.
	CountByCategory(ctx context.Context, selection Selection) (map[domain.ID]int, error)
	// Index replaces the terms by which each item is found.
	Index(ctx context.Context, terms map[domain.ID][]string) error
	// SaveBatch returns TAKEN if a new variant's SKU exists.
	SaveBatch(ctx context.Context, batch *Batch) error
	// Settle prepares the database for queries after many writes.
	Settle(ctx context.Context) error

	// CreateVariant and SaveVariant return TAKEN if another variant has the SKU.
	CreateVariant(ctx context.Context, variant *Variant) error
	SaveVariant(ctx context.Context, variant *Variant) error
	DeleteVariant(ctx context.Context, id domain.ID) error
	Variant(ctx context.Context, id domain.ID) (*Variant, error)
	VariantBySKU(ctx context.Context, sku string) (*Variant, error)
	VariantsBySKU(ctx context.Context, skus []string) ([]*Variant, error)
	// MostOptions returns the largest number of options that a variant has.
	MostOptions(ctx context.Context) (int, error)
	VariantsByID(ctx context.Context, ids []domain.ID) ([]*Variant, error)
	// VariantsOf lists the items' variants by position.
	VariantsOf(ctx context.Context, items []domain.ID) ([]*Variant, error)
}

// Service holds the use cases of the catalogue.
type Service struct {
	domain.Runtime
	Store Store
}
