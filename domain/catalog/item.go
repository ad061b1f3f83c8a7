package catalog

import (
	"context"
	"fmt"
	"net/url"
	"path"
	"strings"
	"unicode"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of an item.
const (
	MaxTitleLength        = 250
	MaxSellingPointLength = 500
	MaxDescriptionLength  = 100_000
	MaxVariants           = 100
	MaxImages             = 100
	MaxImageAddressLength = 1000
)

// Check trims the item's text and records what is wrong with it.
func (item *Item) Check(check *domain.Check) {
	item.Title = check.Line("title", item.Title, 1, MaxTitleLength)
	item.SellingPoint = check.Line("sellingPoint", item.SellingPoint, 0, MaxSellingPointLength)
	check.That(len(item.Images) <= MaxImages, "imageUrls", "An item has at most %d images.", MaxImages)
	images := make([]string, len(item.Images))
	for i, address := range item.Images {
		field := fmt.Sprintf("imageUrls.%d", i)
		images[i] = check.Line(field, address, 0, MaxImageAddressLength)
		check.That(isImageAddress(images[i]), field, "%.60q must be a link that begins with https:// or http://, or an uploaded image.", address)
	}
	item.Images = images
}

func isImageAddress(address string) bool {
	link, err := url.Parse(address)
	if err != nil || strings.ContainsFunc(address, unicode.IsSpace) {
		return false
	}
	if link.Scheme == "http" || link.Scheme == "https" {
		return link.Host != ""
	}
	return strings.HasPrefix(address, "/images/") && address == path.Clean(link.Path)
}

// CheckDescription returns the HTML as it is stored: sanitised.
func CheckDescription(check *domain.Check, html string) string {
	var own domain.Check
	if html = own.Text("description", html, 0, MaxDescriptionLength); own.Err() == nil {
		// Escaping lengthens it, and what is stored must be accepted when it is sent back.
		html = own.Text("description", domain.SanitizeHTML(html), 0, MaxDescriptionLength)
	}
	check.Add("", own.Err())
	return html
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
		return s.index(ctx, &Goods{Item: *item, Description: description, Variants: variants})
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
		if err := s.Store.SaveItem(ctx, item); err != nil {
			return nil, err
		}
		descriptions, err := s.Store.Descriptions(ctx, []domain.ID{id})
		if err != nil {
			return nil, err
		}
		return item, s.index(ctx, &Goods{Item: *item, Description: descriptions[id], Variants: variants})
	})
}
