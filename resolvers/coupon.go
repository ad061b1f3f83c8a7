package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Coupons(ctx context.Context, first *int, after *string, forPoints bool) (*model.CouponConnection, error) {
	return paged(&input{}, first, after, model.Coupons, func(page domain.PageRequest) (domain.Page[*coupon.Coupon], error) {
		return r.Promotions.Coupons.Open(ctx, forPoints, page)
	})
}

func (r query) AllCoupons(ctx context.Context, first *int, after *string, kind *coupon.Kind, status *coupon.Status) (*model.CouponConnection, error) {
	return paged(&input{}, first, after, model.Coupons, func(page domain.PageRequest) (domain.Page[*coupon.Coupon], error) {
		return r.Promotions.Coupons.List(ctx, coupon.Filter{Kind: orZero(kind), Status: orZero(status)}, page)
	})
}

func (r mutation) CouponCreate(ctx context.Context, fields generated.CouponCreateInput) (*generated.CouponPayload, error) {
	var in input
	terms := in.couponTerms(fields)
	return couponPayload(&in, func() (*coupon.Coupon, error) { return r.Promotions.Coupons.Create(ctx, auth.ActorOf(ctx), terms) })
}

func (r mutation) CouponUpdate(ctx context.Context, id string, fields generated.CouponCreateInput) (*generated.CouponPayload, error) {
	var in input
	target, terms := in.id("id", model.CouponNodeKind, id), in.couponTerms(fields)
	return couponPayload(&in, func() (*coupon.Coupon, error) {
		return r.Promotions.Coupons.Revise(ctx, auth.ActorOf(ctx), target, terms)
	})
}

func (r mutation) CouponReview(ctx context.Context, id string, approve bool, note *string, revision *int) (*generated.CouponPayload, error) {
	var in input
	target := in.id("id", model.CouponNodeKind, id)
	return couponPayload(&in, func() (*coupon.Coupon, error) {
		return r.Promotions.Coupons.Review(ctx, auth.ActorOf(ctx), target, approve, orZero(revision), orZero(note))
	})
}

func (r mutation) CouponWithdraw(ctx context.Context, id string, note *string) (*generated.CouponPayload, error) {
	var in input
	target := in.id("id", model.CouponNodeKind, id)
	return couponPayload(&in, func() (*coupon.Coupon, error) {
		return r.Promotions.Coupons.Withdraw(ctx, auth.ActorOf(ctx), target, orZero(note))
	})
}

func (in *input) couponTerms(fields generated.CouponCreateInput) coupon.Terms {
	terms := coupon.Terms{
		Title: fields.Title, Kind: fields.Kind, Quantity: fields.Quantity, ValidDays: fields.ValidDays,
		ClaimFrom: fields.ClaimFrom, ClaimUntil: fields.ClaimUntil, UsableOn: fields.UsableOn, PointsPrice: orZero(fields.PointsPrice),
		Amount:   orZero(in.optionalMoney("amount", fields.Amount)),
		MinSpend: in.money("minSpend", fields.MinSpend),
		// A percentage with two decimals reads as money does.
		BasisPointsOff: int64(orZero(in.optionalMoney("percentOff", fields.PercentOff))),
		CategoryID:     in.optionalID("categoryId", model.CategoryKind, fields.CategoryID),
	}
	if terms.Kind == coupon.Discount {
		terms.MaxDiscount = coupon.DefaultCap
	}
	assign(&terms.MaxDiscount, in.optionalMoney("maxDiscount", fields.MaxDiscount))
	return terms
}

func couponPayload(in *input, useCase func() (*coupon.Coupon, error)) (*generated.CouponPayload, error) {
	changed, refusals, err := attempt(in, useCase)
	return &generated.CouponPayload{Coupon: model.One(model.Coupons, changed), UserErrors: refusals}, err
}

func idOfCoupon(c *model.Coupon) domain.ID { return c.Coupon.ID }

func (r *Resolver) couponsByID() fetcher[*model.Coupon] {
	return fetcher[*model.Coupon]{wrapping(r.Promotions.Coupons.ByID, model.Coupons), idOfCoupon}
}

type couponResolver struct{ *Resolver }

func (r *Resolver) Coupon() generated.CouponResolver { return couponResolver{r} }

func (r couponResolver) Category(ctx context.Context, c *model.Coupon) (*model.Category, error) {
	category, err := orNull(r.Core.Catalog.Category(ctx, c.CategoryID))
	return model.One(model.Categories, category), err
}

func (r couponResolver) ClaimedByMe(ctx context.Context, c *model.Coupon) (bool, error) {
	actor := auth.ActorOf(ctx)
	if !actor.SignedIn() {
		return false, nil
	}
	own, err := loadOne(ctx, c.Batch, "own", c, idOfCoupon, fetcher[*coupon.Held]{
		func(ctx context.Context, ids []domain.ID) ([]*coupon.Held, error) {
			return r.Promotions.Coupons.HeldOf(ctx, actor.ID, ids)
		},
		func(held *coupon.Held) domain.ID { return held.CouponID },
	})
	return own != nil, err
}
