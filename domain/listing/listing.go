// Package listing puts new goods in the catalogue together with their stock.
package listing

import (
	"context"
	"fmt"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/inventory"
)

// Variant is a new variant and its opening stock, which is nil if untracked.
type Variant struct {
	*catalog.Variant
	Stock *int
}

// Service creates goods.
type Service struct {
	domain.Runtime
	Catalog *catalog.Service
	Stock   *inventory.Service
}

// CreateItem stores an item, its variants and their stock, or nothing.
func (s *Service) CreateItem(ctx context.Context, staff domain.Actor, item *catalog.Item, description string, variants []Variant) (*catalog.Item, error) {
	bare := make([]*catalog.Variant, len(variants))
	for i, variant := range variants {
		bare[i] = variant.Variant
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*catalog.Item, error) {
		if err := s.Catalog.CreateItem(ctx, item, description, bare); err != nil {
			return nil, err
		}
		for i, variant := range variants {
			if err := s.Stock.Open(ctx, staff, variant.ID, variant.Stock); err != nil {
				return nil, domain.At(fmt.Sprintf("variants.%d", i), err)
			}
		}
		return item, nil
	})
}

// AddVariant stores one more variant of an item, and its stock.
func (s *Service) AddVariant(ctx context.Context, staff domain.Actor, variant Variant) (*catalog.Variant, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*catalog.Variant, error) {
		if err := s.Catalog.AddVariant(ctx, variant.Variant); err != nil {
			return nil, err
		}
		return variant.Variant, s.Stock.Open(ctx, staff, variant.ID, variant.Stock)
	})
}
