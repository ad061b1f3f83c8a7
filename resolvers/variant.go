package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/listing"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Variant(ctx context.Context, sku string) (*model.Variant, error) {
	variant, err := orNull(r.Core.Catalog.VariantBySKU(ctx, auth.ActorOf(ctx), sku))
	return model.One(model.Variants, variant), err
}

func (r mutation) VariantCreate(ctx context.Context, itemID string, fields generated.VariantInput) (*generated.VariantPayload, error) {
	var in input
	variant := in.variant("", &fields)
	variant.ItemID = in.id("itemId", model.ItemKind, itemID)
	return variantPayload(&in, func() (*catalog.Variant, error) {
		return r.Core.Listing.AddVariant(ctx, auth.ActorOf(ctx), variant)
	})
}

func (r mutation) VariantUpdate(ctx context.Context, id string, changes generated.VariantUpdateInput) (*generated.VariantPayload, error) {
	var in input
	target := in.id("id", model.VariantKind, id)
	price := in.optionalMoney("price", changes.Price)
	compareAt := in.optionalMoney("compareAtPrice", changes.CompareAtPrice.Value())
	return variantPayload(&in, func() (*catalog.Variant, error) {
		return r.Core.Catalog.UpdateVariant(ctx, target, func(variant *catalog.Variant) error {
			assign(&variant.SKU, changes.Sku)
			assign(&variant.Price, price)
			assign(&variant.OnSale, changes.OnSale)
			if changes.CompareAtPrice.IsSet() {
				variant.CompareAtPrice = compareAt
			}
			if changes.Options != nil {
				variant.Options = options(changes.Options)
			}
			return nil
		})
	})
}

func (r mutation) VariantDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.VariantKind, id, func(id domain.ID) error { return r.Core.Catalog.DeleteVariant(ctx, id) })
}

func (in *input) variant(prefix string, fields *generated.VariantInput) listing.Variant {
	return listing.Variant{Stock: fields.Stock, Variant: &catalog.Variant{
		SKU: fields.Sku, Options: options(fields.Options), OnSale: fields.OnSale,
		Price:          in.money(prefix+"price", fields.Price),
		CompareAtPrice: in.optionalMoney(prefix+"compareAtPrice", fields.CompareAtPrice),
	}}
}

func options(given []*generated.VariantOptionInput) []domain.Option {
	return model.Each(given, func(option *generated.VariantOptionInput) domain.Option { return domain.Option(*option) })
}

func variantPayload(in *input, useCase func() (*catalog.Variant, error)) (*generated.VariantPayload, error) {
	variant, refusals, err := attempt(in, useCase)
	return &generated.VariantPayload{Variant: model.One(model.Variants, variant), UserErrors: refusals}, err
}

type variantResolver struct{ *Resolver }

func (r *Resolver) Variant() generated.VariantResolver { return variantResolver{r} }

func itemOfVariant(variant *model.Variant) domain.ID { return variant.ItemID }

func (r variantResolver) Item(ctx context.Context, variant *model.Variant) (*model.Item, error) {
	return loadOne(ctx, variant.Batch, "item", variant, itemOfVariant, r.itemsByID())
}
