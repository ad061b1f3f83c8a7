package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

const homeBanners = 5

func (query) Home(context.Context) (*model.Home, error) { return &model.Home{}, nil }

type homeResolver struct{ *Resolver }

func (r *Resolver) Home() generated.HomeResolver { return homeResolver{r} }

func (r homeResolver) Banners(ctx context.Context, _ *model.Home) ([]*model.Banner, error) {
	return query(r).Banners(ctx, new(homeBanners))
}

func (r homeResolver) Categories(ctx context.Context, _ *model.Home) ([]*model.Category, error) {
	return query(r).Categories(ctx)
}

func (r homeResolver) RecommendedGuide(ctx context.Context, _ *model.Home) (*model.Article, error) {
	guide, err := r.Community.Content.RecommendedGuide(ctx)
	return model.One(model.Articles, guide), err
}

func (r homeResolver) HotArticles(ctx context.Context, _ *model.Home, first *int) ([]*model.Article, error) {
	page, err := r.Community.Content.PublishedArticles(ctx, content.Query{Sort: content.Popular}, firstPage(first))
	return model.Articles(page.Entries), err
}

func (r homeResolver) HotItems(ctx context.Context, _ *model.Home, first *int) ([]*model.Item, error) {
	page, err := r.Core.Catalog.Items(ctx, catalog.Query{Listed: new(true), Sort: catalog.Popular}, firstPage(first))
	return model.Items(page.Entries), err
}

func (r homeResolver) FlashSales(ctx context.Context, _ *model.Home, first *int) ([]*model.FlashSale, error) {
	page, err := r.Promotions.Sales.Coming(ctx, firstPage(first))
	return model.FlashSales(page.Entries), err
}

func (r homeResolver) Coupons(ctx context.Context, _ *model.Home, first *int) ([]*model.Coupon, error) {
	page, err := r.Promotions.Coupons.Open(ctx, false, firstPage(first))
	return model.Coupons(page.Entries), err
}

// firstPage asks for the top of a list. A null size is the default one.
func firstPage(size *int) domain.PageRequest {
	request := domain.PageRequest{First: domain.DefaultPageSize}
	assign(&request.First, size)
	return request
}
