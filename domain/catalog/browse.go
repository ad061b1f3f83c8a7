package catalog

import (
	"context"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

// Item returns a listed item to anyone, and any item to staff.
func (s *Service) Item(ctx context.Context, viewer domain.Actor, id domain.ID) (*Item, error) {
	item, err := s.Store.Item(ctx, id)
	if err == nil && !item.Listed && !viewer.IsStaff() {
		return nil, domain.Missing("item")
	}
	return item, err
}

// Variant returns a variant on sale to anyone, and any variant to staff.
func (s *Service) Variant(ctx context.Context, viewer domain.Actor, id domain.ID) (*Variant, error) {
	variant, err := s.Store.Variant(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.visible(ctx, viewer, variant)
}

// VariantBySKU is Variant by SKU.
func (s *Service) VariantBySKU(ctx context.Context, viewer domain.Actor, sku string) (*Variant, error) {
	variant, err := s.Store.VariantBySKU(ctx, strings.TrimSpace(sku))
	if err != nil {
		return nil, err
	}
	return s.visible(ctx, viewer, variant)
}

func (s *Service) visible(ctx context.Context, viewer domain.Actor, variant *Variant) (*Variant, error) {
	if !variant.OnSale && !viewer.IsStaff() {
		return nil, domain.Missing("variant")
	}
	if _, err := s.Item(ctx, viewer, variant.ItemID); err != nil {
		return nil, err
	}
	return variant, nil
}

// ItemsByID returns those of the items that exist, listed or not.
func (s *Service) ItemsByID(ctx context.Context, ids []domain.ID) ([]*Item, error) {
	return s.Store.ItemsByID(ctx, ids)
}

// VariantsByID returns those of the variants that exist, on sale or not.
func (s *Service) VariantsByID(ctx context.Context, ids []domain.ID) ([]*Variant, error) {
	return s.Store.VariantsByID(ctx, ids)
}

// VariantsOf returns the items' variants, on sale or not, by position.
func (s *Service) VariantsOf(ctx context.Context, items []domain.ID) ([]*Variant, error) {
	return s.Store.VariantsOf(ctx, items)
}

// Descriptions returns the items' sanitised HTML.
func (s *Service) Descriptions(ctx context.Context, items []domain.ID) (map[domain.ID]string, error) {
	return s.Store.Descriptions(ctx, items)
}
