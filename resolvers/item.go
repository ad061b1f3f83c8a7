package resolvers

import (
	"context"
	"fmt"
	"slices"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/listing"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Items(ctx context.Context, first *int, after, categoryID, search, minPrice, maxPrice *string, inStock *bool, sort *catalog.Sort) (*model.ItemConnection, error) {
	var in input
	wanted := in.itemQuery(categoryID, search, minPrice, maxPrice, inStock)
	wanted.Sort = orZero(sort)
	return r.itemPage(ctx, &in, first, after, wanted)
}

func (r query) AllItems(ctx context.Context, first *int, after, categoryID, search *string, listed, inStock *bool, sort *catalog.Sort) (*model.ItemConnection, error) {
	var in input
	wanted := in.itemQuery(categoryID, search, nil, nil, inStock)
	wanted.Listed, wanted.Sort = listed, orZero(sort)
	return r.itemPage(ctx, &in, first, after, wanted)
}

func (r query) CategoryCounts(ctx context.Context, categoryID, search, minPrice, maxPrice *string, inStock *bool) ([]*generated.CategoryCount, error) {
	var in input
	wanted := in.itemQuery(categoryID, search, minPrice, maxPrice, inStock)
	if err := in.Err(); err != nil {
		return nil, err
	}
	counts, err := r.Core.Catalog.CategoryCounts(ctx, wanted)
	return model.Each(counts, func(count catalog.CategoryCount) *generated.CategoryCount {
		return &generated.CategoryCount{Category: model.One(model.Categories, count.Category), Count: count.Count}
	}), err
}

// itemQuery selects among the items that customers see.
func (in *input) itemQuery(categoryID, search, minPrice, maxPrice *string, inStock *bool) catalog.Query {
	return catalog.Query{
		CategoryID: in.optionalID("categoryId", model.CategoryKind, categoryID), Search: orZero(search),
		MinPrice: in.optionalMoney("minPrice", minPrice), MaxPrice: in.optionalMoney("maxPrice", maxPrice),
		Listed: new(true), InStock: inStock,
	}
}

func (r query) itemPage(ctx context.Context, in *input, first *int, after *string, wanted catalog.Query) (*model.ItemConnection, error) {
	return paged(in, first, after, model.Items, func(page domain.PageRequest) (domain.Page[*catalog.Item], error) {
		return r.Core.Catalog.Items(ctx, wanted, page)
	})
}

func (r query) Item(ctx context.Context, id string) (*model.Item, error) {
	return lookUp(model.ItemKind, id, model.Items, func(id domain.ID) (*catalog.Item, error) {
		return r.Core.Catalog.Item(ctx, auth.ActorOf(ctx), id)
	})
}

func (r mutation) ItemCreate(ctx context.Context, fields generated.ItemCreateInput) (*generated.ItemPayload, error) {
	var in input
	item := &catalog.Item{
		Title: fields.Title, SellingPoint: orZero(fields.SellingPoint), OnSale: fields.OnSale, Images: r.imageAddresses(fields.ImageUrls),
		CategoryID: in.optionalID("categoryId", model.CategoryKind, fields.CategoryID),
	}
	variants := make([]listing.Variant, len(fields.Variants))
	for i, variant := range fields.Variants {
		variants[i] = in.variant(fmt.Sprintf("variants.%d.", i), variant)
	}
	return itemPayload(&in, func() (*catalog.Item, error) {
		return r.Core.Listing.CreateItem(ctx, auth.ActorOf(ctx), item, orZero(fields.Description), variants)
	})
}

func (r mutation) ItemUpdate(ctx context.Context, id string, changes generated.ItemUpdateInput) (*generated.ItemPayload, error) {
	var in input
	target := in.id("id", model.ItemKind, id)
	category := in.optionalID("categoryId", model.CategoryKind, changes.CategoryID.Value())
	return itemPayload(&in, func() (*catalog.Item, error) {
		return r.Core.Catalog.UpdateItem(ctx, target, changes.Description, func(item *catalog.Item) error {
			assign(&item.Title, changes.Title)
			assign(&item.SellingPoint, changes.SellingPoint)
			assign(&item.OnSale, changes.OnSale)
			if changes.ImageUrls != nil {
				item.Images = r.imageAddresses(changes.ImageUrls)
			}
			if changes.CategoryID.IsSet() {
				item.CategoryID = category
			}
			return nil
		})
	})
}

func (r mutation) ItemDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.ItemKind, id, func(id domain.ID) error { return r.Core.Catalog.DeleteItem(ctx, id) })
}

func itemPayload(in *input, useCase func() (*catalog.Item, error)) (*generated.ItemPayload, error) {
	item, refusals, err := attempt(in, useCase)
	return &generated.ItemPayload{Item: model.One(model.Items, item), UserErrors: refusals}, err
}

type itemResolver struct{ *Resolver }

func (r *Resolver) Item() generated.ItemResolver { return itemResolver{r} }

func (r itemResolver) Description(ctx context.Context, item *model.Item) (string, error) {
	descriptions, err := model.Load(item.Batch, "description", func(items []*model.Item) (map[domain.ID]string, error) {
		return r.Core.Catalog.Descriptions(ctx, model.Each(items, idOfItem))
	})
	return descriptions[item.Item.ID], err
}

func (r itemResolver) Category(ctx context.Context, item *model.Item) (*model.Category, error) {
	tree, err := model.Load(item.Batch, "category", func(items []*model.Item) (*catalog.Tree, error) {
		return r.Core.Catalog.Tree(ctx, model.Each(items, func(item *model.Item) domain.ID { return item.CategoryID })...)
	})
	if err != nil {
		return nil, err
	}
	return model.One(model.Categories, tree.Find(item.CategoryID)), nil
}

func (r itemResolver) Variants(ctx context.Context, item *model.Item) ([]*model.Variant, error) {
	variants, err := r.AllVariants(ctx, item)
	return slices.DeleteFunc(slices.Clone(variants), func(variant *model.Variant) bool { return !variant.OnSale }), err
}

func (r itemResolver) AllVariants(ctx context.Context, item *model.Item) ([]*model.Variant, error) {
	return loadMany(ctx, item.Batch, "variants", item, idOfItem, fetcher[*model.Variant]{wrapping(r.Core.Catalog.VariantsOf, model.Variants), itemOfVariant})
}
