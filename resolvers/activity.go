package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/activity"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
	"github.com/pailou-shop/pailou/graph/scalar"
)

func (r query) ActivityLog(ctx context.Context, first *int, after *string, given *generated.ActivityFilter) (*model.ActivityConnection, error) {
	var in input
	fields := orZero(given)
	filter := activity.Filter{
		Action: orZero(fields.Action), Subject: orZero(fields.SubjectID),
		ActorID: in.optionalID("filter.actorId", model.UserKind, fields.ActorID),
	}
	if fields.From != nil {
		filter.From = scalar.StartOfDay(*fields.From, r.Zone)
	}
	if fields.To != nil {
		filter.Until = scalar.StartOfDay(fields.To.AddDate(0, 0, 1), r.Zone)
	}
	return paged(&in, first, after, model.Activities, func(page domain.PageRequest) (domain.Page[*activity.Entry], error) {
		return r.Operations.Activity.List(ctx, filter, page)
	})
}

type activityResolver struct{ *Resolver }

func (r *Resolver) Activity() generated.ActivityResolver { return activityResolver{r} }

func (r activityResolver) Actor(ctx context.Context, entry *model.Activity) (*model.User, error) {
	return loadOne(ctx, entry.Batch, "actor", entry, func(entry *model.Activity) domain.ID { return entry.ActorID }, r.usersByID())
}
