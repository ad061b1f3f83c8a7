package app

import (
	"context"
	_ "embed"
	"encoding/json"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/listing"
)

//go:embed demo_catalog.json
var demoCatalog []byte

// demoItem is an entry of demo_catalog.json. Its prices are in fen.
type demoItem struct {
	Category                                  []string
	Title, SellingPoint, Picture, Description string
	Variants                                  []listing.Variant
}

func (a *App) demoCatalog(ctx context.Context, demo *demoShop) error {
	var items []demoItem
	if err := json.Unmarshal(demoCatalog, &items); err != nil {
		return err
	}
	for _, sample := range items {
		category, err := a.demoCategory(ctx, demo, sample.Category)
		if err != nil {
			return err
		}
		for _, variant := range sample.Variants {
			variant.OnSale, demo.variants[variant.SKU] = true, variant.Variant
		}
		item := &catalog.Item{
			Title: sample.Title, SellingPoint: sample.SellingPoint, Images: []string{demoPicture(sample.Picture)}, CategoryID: category, OnSale: true,
		}
		if _, err := a.API.Core.Listing.CreateItem(ctx, demo.staff, item, sample.Description, sample.Variants); err != nil {
			return err
		}
	}
	return nil
}

func (a *App) demoCategory(ctx context.Context, demo *demoShop, path []string) (domain.ID, error) {
	var parent domain.ID
	for _, name := range path {
		if demo.categories[name] == 0 {
			created, err := a.API.Core.Catalog.CreateCategory(ctx, name, parent)
			if err != nil {
				return 0, err
			}
			demo.categories[name] = created.ID
		}
		parent = demo.categories[name]
	}
	return parent, nil
}
