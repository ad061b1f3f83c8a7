package catalog

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog/search"
)

// Goods is an item with all that belongs to it, as files hold it.
type Goods struct {
	Item
	Description string
	Variants    []*Variant
}

// Clone returns a copy whose fields and variants can be set without changing g.
func (g *Goods) Clone() *Goods {
	clone := *g
	clone.Variants = make([]*Variant, len(g.Variants))
	for i, variant := range g.Variants {
		clone.Variants[i] = new(*variant)
	}
	return &clone
}

// Variant returns the variant with this SKU, or nil.
func (g *Goods) Variant(sku string) *Variant {
	if i := slices.IndexFunc(g.Variants, func(v *Variant) bool { return v.SKU == sku }); i >= 0 {
		return g.Variants[i]
	}
	return nil
}

// Document returns what search finds of the goods.
func (g *Goods) Document() search.Document {
	document := search.Document{Names: []string{g.Title}, Details: []string{g.SellingPoint}, Description: g.Description}
	for _, variant := range g.Variants {
		document.Names = append(document.Names, variant.SKU)
		for _, option := range variant.Options {
			document.Details = append(document.Details, option.Value)
		}
	}
	return document
}

func (s *Service) index(ctx context.Context, goods *Goods) error {
	return s.Store.Index(ctx, map[domain.ID][]string{goods.ID: goods.Document().Terms()})
}

// GoodsAfter lists up to limit goods by id, on sale or not.
func (s *Service) GoodsAfter(ctx context.Context, after domain.ID, limit int) ([]*Goods, error) {
	items, err := s.Store.ItemsAfter(ctx, after, limit)
	if err != nil {
		return nil, err
	}
	return s.complete(ctx, items)
}

// GoodsWith returns the goods that have any of the SKUs.
func (s *Service) GoodsWith(ctx context.Context, skus []string) ([]*Goods, error) {
	return s.goodsWith(ctx, skus, s.Store.ItemsByID)
}

// LockGoodsWith is GoodsWith for goods that the caller's transaction will revise.
func (s *Service) LockGoodsWith(ctx context.Context, skus []string) ([]*Goods, error) {
	return s.goodsWith(ctx, skus, s.Store.LockItems)
}

func (s *Service) goodsWith(ctx context.Context, skus []string, read func(context.Context, []domain.ID) ([]*Item, error)) ([]*Goods, error) {
	if len(skus) == 0 {
		return nil, nil
	}
	variants, err := s.Store.VariantsBySKU(ctx, skus)
	if err != nil || len(variants) == 0 {
		return nil, err
	}
	ids := make([]domain.ID, len(variants))
	for i, variant := range variants {
		ids[i] = variant.ItemID
	}
	items, err := read(ctx, ids)
	if err != nil {
		return nil, err
	}
	return s.complete(ctx, items)
}

func (s *Service) complete(ctx context.Context, items []*Item) ([]*Goods, error) {
	if len(items) == 0 {
		return nil, nil
	}
	ids, all, byID := make([]domain.ID, len(items)), make([]*Goods, len(items)), make(map[domain.ID]*Goods, len(items))
	for i, item := range items {
		ids[i], all[i] = item.ID, &Goods{Item: *item}
		byID[item.ID] = all[i]
	}
	descriptions, err := s.Store.Descriptions(ctx, ids)
	if err != nil {
		return nil, err
	}
	variants, err := s.Store.VariantsOf(ctx, ids)
	if err != nil {
		return nil, err
	}
	for _, variant := range variants {
		goods := byID[variant.ItemID]
		goods.Description, goods.Variants = descriptions[goods.ID], append(goods.Variants, variant)
	}
	return all, nil
}

// MostOptions returns the largest number of options that a variant has.
func (s *Service) MostOptions(ctx context.Context) (int, error) { return s.Store.MostOptions(ctx) }
