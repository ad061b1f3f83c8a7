package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/checkout"
	"github.com/pailou-shop/pailou/domain/flashsale"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

// flashSaleFor shows a sale to those who may see its variant.
func (r *Resolver) flashSaleFor(ctx context.Context, viewer domain.Actor, id domain.ID) (*flashsale.Sale, error) {
	sale, err := r.Promotions.Sales.Sale(ctx, id)
	if err == nil {
		_, err = r.Core.Catalog.Variant(ctx, viewer, sale.VariantID)
	}
	return sale, err
}

func (r query) FlashSale(ctx context.Context, id string) (*model.FlashSale, error) {
	return lookUp(model.FlashSaleKind, id, model.FlashSales, func(id domain.ID) (*flashsale.Sale, error) {
		return r.flashSaleFor(ctx, auth.ActorOf(ctx), id)
	})
}

func (r query) FlashSales(ctx context.Context, first *int, after *string) (*model.FlashSaleConnection, error) {
	return paged(&input{}, first, after, model.FlashSales, func(page domain.PageRequest) (domain.Page[*flashsale.Sale], error) {
		return r.Promotions.Sales.Coming(ctx, page)
	})
}

func (r query) AllFlashSales(ctx context.Context, first *int, after *string) (*model.FlashSaleConnection, error) {
	return paged(&input{}, first, after, model.FlashSales, func(page domain.PageRequest) (domain.Page[*flashsale.Sale], error) {
		return r.Promotions.Sales.All(ctx, page)
	})
}

func (r mutation) FlashSaleCreate(ctx context.Context, terms generated.FlashSaleCreateInput) (*generated.FlashSalePayload, error) {
	var in input
	sale := &flashsale.Sale{
		VariantID: in.id("variantId", model.VariantKind, terms.VariantID), Price: in.money("price", terms.Price),
		Quantity: terms.Quantity, PerUserLimit: terms.PerUserLimit, StartsAt: terms.StartsAt, EndsAt: terms.EndsAt,
	}
	return flashSalePayload(&in, func() (*flashsale.Sale, error) { return r.Promotions.Sales.Create(ctx, sale) })
}

func (r mutation) FlashSaleEnd(ctx context.Context, id string) (*generated.FlashSalePayload, error) {
	var in input
	sale := in.id("id", model.FlashSaleKind, id)
	return flashSalePayload(&in, func() (*flashsale.Sale, error) { return r.Promotions.Sales.End(ctx, sale) })
}

func (r mutation) FlashSaleOrder(ctx context.Context, fields generated.FlashSaleOrderInput) (*generated.OrderPayload, error) {
	var in input
	request := checkout.FlashRequest{
		FlashSaleID: in.id("flashSaleId", model.FlashSaleKind, fields.FlashSaleID),
		AddressID:   in.id("addressId", model.AddressKind, fields.AddressID),
		Quantity:    fields.Quantity,
	}
	return orderPayload(&in, func() (*order.Order, error) {
		return r.Core.Checkout.PlaceFlash(ctx, auth.ActorOf(ctx), fields.IdempotencyKey, request)
	})
}

func flashSalePayload(in *input, useCase func() (*flashsale.Sale, error)) (*generated.FlashSalePayload, error) {
	sale, refusals, err := attempt(in, useCase)
	return &generated.FlashSalePayload{FlashSale: model.One(model.FlashSales, sale), UserErrors: refusals}, err
}

type flashSaleResolver struct{ *Resolver }

func (r *Resolver) FlashSale() generated.FlashSaleResolver { return flashSaleResolver{r} }

func (r flashSaleResolver) Variant(ctx context.Context, sale *model.FlashSale) (*model.Variant, error) {
	return loadOne(ctx, sale.Batch, "variant", sale, func(sale *model.FlashSale) domain.ID { return sale.VariantID }, r.variantsByID())
}
