package catalog

import (
	"context"
	"fmt"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of a variant.
const (
	MaxSKULength    = 100
	MaxOptions      = 10
	MaxOptionLength = 100
	// MinPrice keeps a slip of the finger from giving goods away.
	MinPrice domain.Money = 1
)

// Check trims the variant's text and returns what is wrong with it.
func (v *Variant) Check() error {
	var check domain.Check
	v.SKU = check.Line("sku", v.SKU, 1, MaxSKULength)
	check.Money("price", v.Price, MinPrice)
	if v.CompareAtPrice != nil {
		check.Money("compareAtPrice", *v.CompareAtPrice, MinPrice)
	}
	check.That(len(v.Options) <= MaxOptions, "options", "A variant has at most %d options.", MaxOptions)
	options := make([]domain.Option, len(v.Options))
	for i, option := range v.Options {
		field := fmt.Sprintf("options.%d.", i)
		name := check.Line(field+"name", option.Name, 1, MaxOptionLength)
		repeated := slices.ContainsFunc(options[:i], func(earlier domain.Option) bool { return earlier.Name == name })
		check.That(!repeated, field+"name", "The option %q is given twice.", name)
		options[i] = domain.Option{Name: name, Value: check.Line(field+"value", option.Value, 1, MaxOptionLength)}
	}
	v.Options = options
	return check.Err()
}

// AddVariant stores a new variant after the others of its ItemID, and gives it its id.
func (s *Service) AddVariant(ctx context.Context, variant *Variant) error {
	if err := variant.Check(); err != nil {
		return err
	}
	_, err := s.editItem(ctx, variant.ItemID, func(ctx context.Context, _ *Item, variants []*Variant) ([]*Variant, error) {
		if len(variants) >= MaxVariants {
			return nil, domain.Refuse(domain.LimitReached, "An item has at most %d variants.", MaxVariants)
		}
		variant.ID, variant.Position = s.NewID(), variants[len(variants)-1].Position+1
		return append(variants, variant), s.Store.CreateVariant(ctx, variant)
	})
	return err
}

// UpdateVariant applies edit to a variant.
func (s *Service) UpdateVariant(ctx context.Context, id domain.ID, edit func(*Variant) error) (*Variant, error) {
	var edited *Variant
	err := s.editVariant(ctx, id, func(ctx context.Context, variants []*Variant, i int) ([]*Variant, error) {
		edited = variants[i]
		if err := edit(edited); err != nil {
			return nil, err
		}
		if err := edited.Check(); err != nil {
			return nil, err
		}
		return variants, s.Store.SaveVariant(ctx, edited)
	})
	if err != nil {
		return nil, err
	}
	return edited, nil
}

// DeleteVariant removes a variant that nobody has ordered, and that is not its item's last.
func (s *Service) DeleteVariant(ctx context.Context, id domain.ID) error {
	return s.editVariant(ctx, id, func(ctx context.Context, variants []*Variant, i int) ([]*Variant, error) {
		if len(variants) == 1 {
			return nil, domain.Refuse(domain.InvalidState, "An item needs a variant. Delete the item instead.")
		}
		return slices.Delete(variants, i, i+1), s.Store.DeleteVariant(ctx, id)
	})
}

func (s *Service) editVariant(ctx context.Context, id domain.ID, edit func(ctx context.Context, variants []*Variant, i int) ([]*Variant, error)) error {
	variant, err := s.Store.Variant(ctx, id)
	if err != nil {
		return err
	}
	_, err = s.editItem(ctx, variant.ItemID, func(ctx context.Context, _ *Item, variants []*Variant) ([]*Variant, error) {
		i := slices.IndexFunc(variants, func(v *Variant) bool { return v.ID == id })
		if i < 0 {
			return nil, domain.Missing("variant")
		}
		return edit(ctx, variants, i)
	})
	return err
}
