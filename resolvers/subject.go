package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/graph/model"
)

func (in *input) subject(text string) engagement.Subject {
	kind, id := model.ParseID(text)
	if kind == model.ArticleNode {
		return engagement.Subject{Kind: engagement.Article, ID: id}
	}
	in.That(kind == model.ItemKind, "subjectId", "Must be an id of the type Item or Article.")
	return engagement.Subject{Kind: engagement.Item, ID: id}
}

// visibleItems returns those of the items that the caller may see.
func (r *Resolver) visibleItems(ctx context.Context, ids []domain.ID) (map[domain.ID]*model.Item, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	items, err := r.itemsByID().fetch(ctx, ids)
	visible := make(map[domain.ID]*model.Item, len(items))
	for _, item := range items {
		if item.Listed || auth.ActorOf(ctx).IsStaff() {
			visible[item.Item.ID] = item
		}
	}
	return visible, err
}

// visibleSubjects returns those of the subjects that the caller may see, in a statement for each kind.
func (r *Resolver) visibleSubjects(ctx context.Context, subjects []engagement.Subject) (map[domain.ID]model.Engageable, error) {
	ids := map[engagement.SubjectKind][]domain.ID{}
	for _, subject := range subjects {
		ids[subject.Kind] = append(ids[subject.Kind], subject.ID)
	}
	visible := make(map[domain.ID]model.Engageable, len(subjects))
	items, err := r.visibleItems(ctx, ids[engagement.Item])
	for id, item := range items {
		visible[id] = item
	}
	if err != nil || ids[engagement.Article] == nil {
		return visible, err
	}
	articles, err := r.Community.Content.ArticlesByID(ctx, ids[engagement.Article])
	for _, article := range model.Articles(articles) {
		if article.VisibleTo(auth.ActorOf(ctx)) {
			visible[article.Article.ID] = article
		}
	}
	return visible, err
}

// loadSubject returns owner's item or article, or nil if the caller may not see it.
func loadSubject[T any](ctx context.Context, r *Resolver, batch *model.Batch[T], owner T, subjectOf func(T) engagement.Subject) (model.Engageable, error) {
	subjects, err := model.Load(batch, "subject", func(members []T) (map[domain.ID]model.Engageable, error) {
		return r.visibleSubjects(ctx, model.Each(members, subjectOf))
	})
	return subjects[subjectOf(owner).ID], err
}

func loadProfile[T any](ctx context.Context, r *Resolver, batch *model.Batch[T], name string, owner T, idOf func(T) domain.ID) (*model.Profile, error) {
	user, err := loadOne(ctx, batch, name, owner, idOf, fetcher[*account.User]{
		r.Core.Accounts.UsersByID, func(user *account.User) domain.ID { return user.ID },
	})
	if user == nil {
		return nil, err
	}
	return model.ProfileOf(user), nil
}

func (userResolver) Profile(_ context.Context, user *model.User) (*model.Profile, error) {
	return model.ProfileOf(user.User), nil
}
