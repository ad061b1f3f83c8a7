package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain/checkout"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Quote(ctx context.Context, lines []*generated.LineInput, userCouponID *string) (*model.Quote, error) {
	var in input
	wanted, userCoupon := in.lines(lines), in.optionalID("userCouponId", model.UserCouponKind, userCouponID)
	if err := in.Err(); err != nil {
		return nil, err
	}
	quote, err := r.Core.Checkout.Quote(ctx, auth.ActorOf(ctx), wanted, userCoupon)
	return model.One(model.Quotes, quote), err
}

func (r mutation) OrderPlace(ctx context.Context, fields generated.OrderPlaceInput) (*generated.OrderPayload, error) {
	var in input
	request := checkout.Request{
		AddressID:     in.id("addressId", model.AddressKind, fields.AddressID),
		Lines:         in.lines(fields.Lines),
		UserCouponID:  in.optionalID("userCouponId", model.UserCouponKind, fields.UserCouponID),
		ExpectedTotal: in.optionalMoney("expectedTotal", fields.ExpectedTotal),
	}
	return orderPayload(&in, func() (*order.Order, error) {
		return r.Core.Checkout.Place(ctx, auth.ActorOf(ctx), fields.IdempotencyKey, request)
	})
}

type quoteResolver struct{ *Resolver }

func (r *Resolver) Quote() generated.QuoteResolver { return quoteResolver{r} }

func (r quoteResolver) CouponError(_ context.Context, quote *model.Quote) (*model.UserError, error) {
	refusals, err := userErrors(quote.CouponRefusal)
	if len(refusals) == 0 {
		return nil, err
	}
	return refusals[0], nil
}

func (r quoteResolver) Coupons(ctx context.Context, quote *model.Quote) ([]*model.CouponChoice, error) {
	return model.Load(quote.Batch, "coupons", func([]*model.Quote) ([]*model.CouponChoice, error) {
		buyer := auth.ActorOf(ctx)
		if !buyer.SignedIn() {
			return nil, nil
		}
		choices, err := r.Promotions.Coupons.Choices(ctx, buyer.ID, quote.Goods)
		return model.CouponChoices(choices), err
	})
}

func (r quoteResolver) BestCoupon(ctx context.Context, quote *model.Quote) (*model.CouponChoice, error) {
	choices, err := r.Coupons(ctx, quote)
	if len(choices) == 0 || !choices[0].Applicable {
		return nil, err
	}
	return choices[0], nil
}
