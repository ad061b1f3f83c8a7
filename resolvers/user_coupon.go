package resolvers

import (
	"context"
	"fmt"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) MyCoupons(ctx context.Context, first *int, after *string, status *coupon.HeldStatus) (*model.UserCouponConnection, error) {
	return paged(&input{}, first, after, model.UserCoupons, func(page domain.PageRequest) (domain.Page[*coupon.Held], error) {
		return r.Promotions.Coupons.ListHeld(ctx, auth.ActorOf(ctx).ID, orZero(status), page)
	})
}

func (r mutation) CouponClaim(ctx context.Context, id string) (*generated.UserCouponPayload, error) {
	return takingCoupon(ctx, id, r.Promotions.Coupons.Claim)
}

func (r mutation) CouponBuy(ctx context.Context, id string) (*generated.UserCouponPayload, error) {
	return takingCoupon(ctx, id, r.Promotions.Perks.Buy)
}

func takingCoupon(ctx context.Context, id string, take func(context.Context, domain.Actor, domain.ID) (*coupon.Held, error)) (*generated.UserCouponPayload, error) {
	var in input
	target := in.id("id", model.CouponNodeKind, id)
	held, refusals, err := attempt(&in, func() (*coupon.Held, error) { return take(ctx, auth.ActorOf(ctx), target) })
	return &generated.UserCouponPayload{UserCoupon: model.One(model.UserCoupons, held), UserErrors: refusals}, err
}

func (r mutation) CouponGrant(ctx context.Context, id string, userIDs []string) (*generated.CouponGrantPayload, error) {
	var in input
	target, users := in.id("id", model.CouponNodeKind, id), make([]domain.ID, len(userIDs))
	for i, user := range userIDs {
		users[i] = in.id(fmt.Sprint("userIds.", i), model.UserKind, user)
	}
	granted, refusals, err := attempt(&in, func() ([]*coupon.Held, error) {
		return r.Promotions.Perks.Grant(ctx, auth.ActorOf(ctx), target, users)
	})
	return &generated.CouponGrantPayload{UserCoupons: model.UserCoupons(granted), UserErrors: refusals}, err
}

func (r orderResolver) UserCoupon(ctx context.Context, o *model.Order) (*model.UserCoupon, error) {
	return loadOne(ctx, o.Batch, "userCoupon", o, func(o *model.Order) domain.ID { return o.UserCouponID }, fetcher[*model.UserCoupon]{
		wrapping(r.Promotions.Coupons.HeldByID, model.UserCoupons), func(held *model.UserCoupon) domain.ID { return held.Held.ID },
	})
}

type userCouponResolver struct{ *Resolver }

func (r *Resolver) UserCoupon() generated.UserCouponResolver { return userCouponResolver{r} }

func (r userCouponResolver) Coupon(ctx context.Context, held *model.UserCoupon) (*model.Coupon, error) {
	return loadOne(ctx, held.Batch, "coupon", held, func(held *model.UserCoupon) domain.ID { return held.CouponID }, r.couponsByID())
}

func (r userCouponResolver) Status(_ context.Context, held *model.UserCoupon) (coupon.HeldStatus, error) {
	return held.StatusAt(r.Now()), nil
}
