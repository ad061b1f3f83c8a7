package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/shop"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r mutation) StockAdjust(ctx context.Context, variantID string, delta int, reason string) (*generated.VariantPayload, error) {
	return r.changingStock(ctx, variantID, func(staff domain.Actor, variant domain.ID) error {
		return r.Core.Stock.Adjust(ctx, staff, variant, delta, reason)
	})
}

func (r mutation) StockSet(ctx context.Context, variantID string, onHand *int, reason string) (*generated.VariantPayload, error) {
	return r.changingStock(ctx, variantID, func(staff domain.Actor, variant domain.ID) error {
		return r.Core.Stock.Count(ctx, staff, variant, onHand, reason)
	})
}

func (r mutation) changingStock(ctx context.Context, variantID string, change func(staff domain.Actor, variant domain.ID) error) (*generated.VariantPayload, error) {
	var in input
	staff, variant := auth.ActorOf(ctx), in.id("variantId", model.VariantKind, variantID)
	return variantPayload(&in, func() (*catalog.Variant, error) {
		if err := change(staff, variant); err != nil {
			return nil, err
		}
		return r.Core.Catalog.Variant(ctx, staff, variant)
	})
}

func (r variantResolver) Stock(ctx context.Context, variant *model.Variant) (*inventory.Level, error) {
	return loadOne(ctx, variant.Batch, "stock", variant, idOfVariant, fetcher[*inventory.Level]{
		r.Core.Stock.Levels, func(level *inventory.Level) domain.ID { return level.VariantID },
	})
}

func (r variantResolver) InStock(ctx context.Context, variant *model.Variant) (bool, error) {
	level, err := r.Stock(ctx, variant)
	return level != nil && level.Covers(1), err
}

func (r variantResolver) Available(ctx context.Context, variant *model.Variant) (*int, error) {
	settings, err := model.Load(variant.Batch, "settings", func([]*model.Variant) (*shop.Settings, error) {
		return r.Core.Shop.Settings(ctx)
	})
	if err != nil || !settings.ShowStock && !auth.ActorOf(ctx).IsStaff() {
		return nil, err
	}
	level, err := r.Stock(ctx, variant)
	if level == nil {
		return nil, err
	}
	return level.Available(), nil
}

func (r variantResolver) StockHistory(ctx context.Context, variant *model.Variant, first *int, after *string) (*model.StockAdjustmentConnection, error) {
	return paged(&input{}, first, after, model.StockAdjustments, func(page domain.PageRequest) (domain.Page[*inventory.Adjustment], error) {
		return r.Core.Stock.History(ctx, variant.Variant.ID, page)
	})
}

type stockAdjustmentResolver struct{ *Resolver }

func (r *Resolver) StockAdjustment() generated.StockAdjustmentResolver {
	return stockAdjustmentResolver{r}
}

func (r stockAdjustmentResolver) Actor(ctx context.Context, change *model.StockAdjustment) (*model.User, error) {
	return loadOne(ctx, change.Batch, "actor", change, func(change *model.StockAdjustment) domain.ID { return change.ActorID }, r.usersByID())
}
