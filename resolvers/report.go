package resolvers

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) SalesDays(ctx context.Context, days int) ([]*model.SalesDay, error) {
	return r.Reports.Days(ctx, days)
}

func (r query) BestSellers(ctx context.Context, days, first int) ([]*model.BestSeller, error) {
	sellers, err := r.Reports.BestSellers(ctx, days, first)
	return model.BestSellers(sellers), err
}

func (r query) LowStock(ctx context.Context, atMost, first int) ([]*model.Variant, error) {
	ids, err := r.Reports.LowStock(ctx, atMost, first)
	if err != nil || len(ids) == 0 {
		return []*model.Variant{}, err
	}
	variants, err := r.Core.Catalog.VariantsByID(ctx, ids)
	ranked := model.Variants(variants)
	slices.SortFunc(ranked, func(a, b *model.Variant) int {
		return slices.Index(ids, a.Variant.ID) - slices.Index(ids, b.Variant.ID)
	})
	return ranked, err
}

type bestSellerResolver struct{ *Resolver }

func (r *Resolver) BestSeller() generated.BestSellerResolver { return bestSellerResolver{r} }

func (r bestSellerResolver) Item(ctx context.Context, seller *model.BestSeller) (*model.Item, error) {
	return loadOne(ctx, seller.Batch, "item", seller, func(seller *model.BestSeller) domain.ID { return seller.ItemID }, r.itemsByID())
}
