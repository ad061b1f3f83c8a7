package resolvers

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) MyLikes(ctx context.Context, first *int, after *string, of *engagement.SubjectKind) (*model.ReactionConnection, error) {
	return r.reactionPage(ctx, first, after, engagement.Like, of)
}

func (r query) MyFavorites(ctx context.Context, first *int, after *string, of *engagement.SubjectKind) (*model.ReactionConnection, error) {
	return r.reactionPage(ctx, first, after, engagement.Favorite, of)
}

func (r query) reactionPage(ctx context.Context, first *int, after *string, kind engagement.ReactionKind, of *engagement.SubjectKind) (*model.ReactionConnection, error) {
	return paged(&input{}, first, after, model.Reactions, func(page domain.PageRequest) (domain.Page[*engagement.Reaction], error) {
		return r.Community.Engagement.Reactions(ctx, auth.ActorOf(ctx).ID, kind, orZero(of), page)
	})
}

func (r mutation) LikeSet(ctx context.Context, subjectID string, liked bool) (*generated.EngagementPayload, error) {
	return r.react(ctx, subjectID, engagement.Like, liked)
}

func (r mutation) FavoriteSet(ctx context.Context, subjectID string, favorited bool) (*generated.EngagementPayload, error) {
	return r.react(ctx, subjectID, engagement.Favorite, favorited)
}

func (r mutation) react(ctx context.Context, subjectID string, kind engagement.ReactionKind, on bool) (*generated.EngagementPayload, error) {
	return r.engage(ctx, subjectID, func(subject engagement.Subject) error {
		return r.Community.Engagement.React(ctx, auth.ActorOf(ctx).ID, subject, kind, on)
	})
}

func (r mutation) ViewRecord(ctx context.Context, subjectID string) (*generated.VisitPayload, error) {
	return r.visit(ctx, subjectID, engagement.View)
}

func (r mutation) ShareRecord(ctx context.Context, subjectID string) (*generated.VisitPayload, error) {
	return r.visit(ctx, subjectID, engagement.Share)
}

func (r mutation) visit(ctx context.Context, subjectID string, kind engagement.VisitKind) (*generated.VisitPayload, error) {
	var counted bool
	done, err := r.engage(ctx, subjectID, func(subject engagement.Subject) (err error) {
		counted, err = r.Community.Engagement.RecordVisit(ctx, auth.ActorOf(ctx), subject, kind)
		return err
	})
	return &generated.VisitPayload{Counted: counted, Engagement: done.Engagement, UserErrors: done.UserErrors}, err
}

// engage does something to a subject, and answers with its counts afterwards.
func (r mutation) engage(ctx context.Context, subjectID string, useCase func(engagement.Subject) error) (*generated.EngagementPayload, error) {
	var in input
	subject := in.subject(subjectID)
	after, refusals, err := attempt(&in, func() (*model.Engagement, error) {
		if err := useCase(subject); err != nil {
			return nil, err
		}
		found, err := r.engagements().fetch(ctx, []domain.ID{subject.ID})
		return found[0], err
	})
	return &generated.EngagementPayload{Engagement: after, UserErrors: refusals}, err
}

func (r *Resolver) engagements() fetcher[*model.Engagement] {
	return fetcher[*model.Engagement]{
		func(ctx context.Context, subjects []domain.ID) ([]*model.Engagement, error) {
			counts, err := r.Community.Engagement.Counters.Counts(ctx, subjects)
			return model.Engagements(subjects, counts), err
		},
		subjectOfEngagement,
	}
}

func subjectOfEngagement(e *model.Engagement) domain.ID { return e.SubjectID }

func (r itemResolver) Engagement(ctx context.Context, item *model.Item) (*model.Engagement, error) {
	return loadOne(ctx, item.Batch, "engagement", item, idOfItem, r.engagements())
}

func (r articleResolver) Engagement(ctx context.Context, article *model.Article) (*model.Engagement, error) {
	return loadOne(ctx, article.Batch, "engagement", article, idOfArticle, r.engagements())
}

type (
	engagementResolver struct{ *Resolver }
	reactionResolver   struct{ *Resolver }
)

func (r *Resolver) Engagement() generated.EngagementResolver { return engagementResolver{r} }
func (r *Resolver) Reaction() generated.ReactionResolver     { return reactionResolver{r} }

func (r engagementResolver) LikedByMe(ctx context.Context, e *model.Engagement) (bool, error) {
	return r.reactedByMe(ctx, e, engagement.Like)
}

func (r engagementResolver) FavoritedByMe(ctx context.Context, e *model.Engagement) (bool, error) {
	return r.reactedByMe(ctx, e, engagement.Favorite)
}

func (r engagementResolver) reactedByMe(ctx context.Context, e *model.Engagement, kind engagement.ReactionKind) (bool, error) {
	me := auth.ActorOf(ctx)
	if !me.SignedIn() {
		return false, nil
	}
	mine, err := loadMany(ctx, e.Batch, "mine", e, subjectOfEngagement, fetcher[*engagement.Reaction]{
		func(ctx context.Context, subjects []domain.ID) ([]*engagement.Reaction, error) {
			return r.Community.Engagement.ReactionsTo(ctx, me.ID, subjects)
		},
		func(reaction *engagement.Reaction) domain.ID { return reaction.SubjectID },
	})
	return slices.ContainsFunc(mine, func(reaction *engagement.Reaction) bool { return reaction.Kind == kind }), err
}

func (r engagementResolver) Rating(ctx context.Context, e *model.Engagement) (*engagement.Rating, error) {
	ratings, err := model.Load(e.Batch, "rating", func(all []*model.Engagement) (map[domain.ID]*engagement.Rating, error) {
		return r.Community.Engagement.Ratings(ctx, model.Each(all, subjectOfEngagement))
	})
	return ratings[e.SubjectID], err
}

func (r reactionResolver) Subject(ctx context.Context, reaction *model.Reaction) (model.Engageable, error) {
	return loadSubject(ctx, r.Resolver, reaction.Batch, reaction, func(reaction *model.Reaction) engagement.Subject { return reaction.Of })
}
