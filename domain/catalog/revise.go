package catalog

import (
	"context"
	"reflect"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Revision takes goods from one checked state to the next. It removes no variant.
type Revision struct {
	// Before is locked, or nil for new goods.
	Before, After *Goods
	// Terms may hold After's search terms, which are slow to make while locks are held.
	Terms []string
}

// Batch is what many revisions write.
type Batch struct {
	NewItems, ChangedItems       []*Item
	NewVariants, ChangedVariants []*Variant
	Descriptions                 map[domain.ID]string
	Terms                        map[domain.ID][]string
}

// Revise writes what the revisions change, in a few statements of the caller's transaction.
// It gives new items and variants their ids, in order.
func (s *Service) Revise(ctx context.Context, revisions []Revision) error {
	batch := &Batch{Descriptions: map[domain.ID]string{}, Terms: map[domain.ID][]string{}}
	for _, revision := range revisions {
		s.addRevision(batch, revision)
	}
	return s.Store.SaveBatch(ctx, batch)
}

func (s *Service) addRevision(batch *Batch, revision Revision) {
	before, after := revision.Before, revision.After
	if before != nil && sameGoods(before, after) {
		return
	}
	after.Summarize(after.Variants)
	after.UpdatedAt = s.Now()
	if before == nil {
		before, after.ID, after.CreatedAt = &Goods{}, s.NewID(), after.UpdatedAt
		batch.NewItems = append(batch.NewItems, &after.Item)
	} else {
		batch.ChangedItems = append(batch.ChangedItems, &after.Item)
	}
	position := 0
	for i, variant := range after.Variants {
		if i >= len(before.Variants) {
			variant.ID, variant.ItemID, variant.Position = s.NewID(), after.ID, position
			batch.NewVariants = append(batch.NewVariants, variant)
		} else if !sameVariant(before.Variants[i], variant) {
			batch.ChangedVariants = append(batch.ChangedVariants, variant)
		}
		position = variant.Position + 1
	}
	if after.Description != before.Description {
		batch.Descriptions[after.ID] = after.Description
	}
	if revision.Terms != nil {
		batch.Terms[after.ID] = revision.Terms
	} else if document := after.Document(); !reflect.DeepEqual(document, before.Document()) {
		batch.Terms[after.ID] = document.Terms()
	}
}

func sameGoods(a, b *Goods) bool {
	return a.Title == b.Title && a.SellingPoint == b.SellingPoint && a.CategoryID == b.CategoryID && a.OnSale == b.OnSale &&
		slices.Equal(a.Images, b.Images) && a.Description == b.Description && slices.EqualFunc(a.Variants, b.Variants, sameVariant)
}

func sameVariant(a, b *Variant) bool {
	return a.SKU == b.SKU && a.Price == b.Price && reflect.DeepEqual(a.CompareAtPrice, b.CompareAtPrice) &&
		a.OnSale == b.OnSale && slices.Equal(a.Options, b.Options)
}

// Settle prepares the database for queries after many revisions.
func (s *Service) Settle(ctx context.Context) error { return s.Store.Settle(ctx) }
