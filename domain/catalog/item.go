package catalog

import (
	"context"
	"fmt"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of an item.
const (
	MaxTitleLength        = 250
	MaxSellingPointLength = 500
	MaxDescriptionLength  = 100_000
	MaxVariants           = 100
)

// Check trims the item's text and records what is wrong with it.
func (item *Item) Check(check *domain.Check) {
	item.Title = check.Line("title", item.Title, 1, MaxTitleLength)
	item.SellingPoint = check.Line("sellingPoint", item.SellingPoint, 0, MaxSellingPointLength)
}

// CheckDescription returns the HTML as it is stored: sanitised.
func CheckDescription(check *domain.Check, html string) string {
	return domain.SanitizeHTML(check.Text("description", html, 0, MaxDescriptionLength))
}

// CreateItem stores a new item with its variants, and gives each its id.
func (s *Service) CreateItem(ctx context.Context, item *Item, description string, variants []*Variant) error {
	var check domain.Check
	item.Check(&check)
	description = CheckDescription(&check, description)
	check.That(1 <= len(variants) && len(variants) <= MaxVariants, "variants", "An item has 1 to %d variants.", MaxVariants)
	for i, variant := range variants {
		check.Add(variantField(i), variant.Check())
	}
	if err := check.Err(); err != nil {
		return err
	}
	item.ID, item.CreatedAt, item.UpdatedAt = s.NewID(), s.Now(), s.Now()
	item.Summarize(variants)
	return s.InTx(ctx, func(ctx context.Context) error {
		if err := s.Store.CreateItem(ctx, item, description); err != nil {
			return err
		}
		for i, variant := range variants {
			variant.ID, variant.ItemID, variant.Position = s.NewID(), item.ID, i
			if err := s.Store.CreateVariant(ctx, variant); err != nil {
				return domain.At(variantField(i), err)
			}
		}
		return nil
	})
}

func variantField(i int) string { return fmt.Sprintf("variants.%d", i) }

// UpdateItem applies edit to an item, and replaces its description unless that is nil.
func (s *Service) UpdateItem(ctx context.Context, id domain.ID, description *string, edit func(*Item) error) (*Item, error) {
	return s.editItem(ctx, id, func(ctx context.Context, item *Item, variants []*Variant) ([]*Variant, error) {
		var check domain.Check
		check.Add("", edit(item))
		item.Check(&check)
		if description == nil {
			return variants, check.Err()
		}
		html := CheckDescription(&check, *description)
		if err := check.Err(); err != nil {
			return nil, err
		}
		return variants, s.Store.SaveDescription(ctx, id, html)
	})
}

// DeleteItem removes an item that nobody has ordered.
func (s *Service) DeleteItem(ctx context.Context, id domain.ID) error {
	return s.InTx(ctx, func(ctx context.Context) error {
		if _, err := s.Store.LockItem(ctx, id); err != nil {
			return err
		}
		return s.Store.DeleteItem(ctx, id)
	})
}

// editItem runs edit with the item locked, then saves the item with the summary of the
// variants that edit returns. Every change of a variant goes through here.
func (s *Service) editItem(ctx context.Context, id domain.ID, edit func(context.Context, *Item, []*Variant) ([]*Variant, error)) (*Item, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Item, error) {
		item, err := s.Store.LockItem(ctx, id)
		if err != nil {
			return nil, err
		}
		variants, err := s.Store.VariantsOf(ctx, []domain.ID{id})
		if err != nil {
			return nil, err
		}
		if variants, err = edit(ctx, item, variants); err != nil {
			return nil, err
		}
		item.Summarize(variants)
		item.UpdatedAt = s.Now()
		return item, s.Store.SaveItem(ctx, item)
	})
}
