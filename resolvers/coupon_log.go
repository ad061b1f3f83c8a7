package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) CouponLog(ctx context.Context, first *int, after, couponID, customerID *string) (*model.CouponLogEntryConnection, error) {
	var in input
	filter := coupon.LogFilter{
		CouponID:   in.optionalID("couponId", model.CouponNodeKind, couponID),
		CustomerID: in.optionalID("customerId", model.UserKind, customerID),
	}
	return paged(&in, first, after, model.CouponLogEntries, func(page domain.PageRequest) (domain.Page[*coupon.LogEntry], error) {
		return r.Promotions.Coupons.Log(ctx, filter, page)
	})
}

type couponLogEntryResolver struct{ *Resolver }

func (r *Resolver) CouponLogEntry() generated.CouponLogEntryResolver {
	return couponLogEntryResolver{r}
}

func (r couponLogEntryResolver) Coupon(ctx context.Context, entry *model.CouponLogEntry) (*model.Coupon, error) {
	return loadOne(ctx, entry.Batch, "coupon", entry, func(entry *model.CouponLogEntry) domain.ID { return entry.CouponID }, r.couponsByID())
}

func (r couponLogEntryResolver) Customer(ctx context.Context, entry *model.CouponLogEntry) (*model.User, error) {
	return loadOne(ctx, entry.Batch, "customer", entry, func(entry *model.CouponLogEntry) domain.ID { return entry.CustomerID }, r.usersByID())
}

func (r couponLogEntryResolver) Actor(ctx context.Context, entry *model.CouponLogEntry) (*model.User, error) {
	return loadOne(ctx, entry.Batch, "actor", entry, func(entry *model.CouponLogEntry) domain.ID { return entry.ActorID }, r.usersByID())
}
