package resolvers

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

type articlePage = domain.Page[*content.Article]

func (r query) Articles(ctx context.Context, first *int, after *string, kind *content.Kind, itemID, authorID *string, sort *content.Sort) (*model.ArticleConnection, error) {
	var in input
	wanted := content.Query{
		Kind: orZero(kind), Sort: cmp.Or(orZero(sort), content.Newest),
		ItemID: in.optionalID("itemId", model.ItemKind, itemID), NotesBy: in.optionalID("authorId", model.ProfileKind, authorID),
	}
	return paged(&in, first, after, model.Articles, func(page domain.PageRequest) (articlePage, error) {
		return r.Community.Content.PublishedArticles(ctx, wanted, page)
	})
}

func (r query) AllArticles(ctx context.Context, first *int, after *string, kind *content.Kind, status *content.Status, search *string) (*model.ArticleConnection, error) {
	var in input
	wanted := content.Query{Kind: orZero(kind), Status: orZero(status), Search: in.Line("search", orZero(search), 0, content.MaxTitleLength)}
	return paged(&in, first, after, model.Articles, func(page domain.PageRequest) (articlePage, error) {
		return r.Community.Content.ArticlesForStaff(ctx, wanted, page)
	})
}

func (r query) MyNotes(ctx context.Context, first *int, after *string, status *content.Status) (*model.ArticleConnection, error) {
	return paged(&input{}, first, after, model.Articles, func(page domain.PageRequest) (articlePage, error) {
		return r.Community.Content.NotesOf(ctx, auth.ActorOf(ctx).ID, orZero(status), page)
	})
}

func (r query) Article(ctx context.Context, id string) (*model.Article, error) {
	return lookUp(model.ArticleNode, id, model.Articles, func(id domain.ID) (*content.Article, error) {
		return r.Community.Content.Article(ctx, auth.ActorOf(ctx), id)
	})
}

func (r mutation) ArticleCreate(ctx context.Context, fields generated.ArticleCreateInput) (*generated.ArticlePayload, error) {
	var in input
	edit := content.Edit{
		Title: &fields.Title, Summary: fields.Summary, Body: &fields.Body, CoverURL: fields.CoverURL,
		ItemIDs: in.linkedItems(fields.ItemIds), Draft: &fields.Draft,
	}
	return articlePayload(&in, func() (*content.Article, error) {
		return r.Community.Content.CreateArticle(ctx, auth.ActorOf(ctx), fields.Kind, edit)
	})
}

func (r mutation) ArticleUpdate(ctx context.Context, id string, changes generated.ArticleUpdateInput) (*generated.ArticlePayload, error) {
	var in input
	target := in.id("id", model.ArticleNode, id)
	edit := content.Edit{
		Title: changes.Title, Summary: changes.Summary, Body: changes.Body, ItemIDs: in.linkedItems(changes.ItemIds), Draft: changes.Draft,
	}
	if changes.CoverURL.IsSet() {
		edit.CoverURL = new(orZero(changes.CoverURL.Value()))
	}
	return articlePayload(&in, func() (*content.Article, error) {
		return r.Community.Content.UpdateArticle(ctx, auth.ActorOf(ctx), target, edit)
	})
}

// linkedItems keeps a list that was left out apart from an empty one.
func (in *input) linkedItems(texts []string) *[]domain.ID {
	if texts == nil {
		return nil
	}
	ids := make([]domain.ID, len(texts))
	for i, text := range texts {
		ids[i] = in.id(fmt.Sprintf("itemIds.%d", i), model.ItemKind, text)
	}
	return &ids
}

func (r mutation) ArticleDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.ArticleNode, id, func(id domain.ID) error { return r.Community.Content.DeleteArticle(ctx, auth.ActorOf(ctx), id) })
}

func (r mutation) ArticleReview(ctx context.Context, id string, approve bool, note *string, revision *int) (*generated.ArticlePayload, error) {
	var in input
	target := in.id("id", model.ArticleNode, id)
	return articlePayload(&in, func() (*content.Article, error) {
		return r.Community.Content.ReviewNote(ctx, auth.ActorOf(ctx), target, content.Review{Approve: approve, Note: orZero(note), Revision: revision})
	})
}

func (r mutation) ArticleRecommendedSet(ctx context.Context, id string, recommended bool) (*generated.ArticlePayload, error) {
	var in input
	target := in.id("id", model.ArticleNode, id)
	return articlePayload(&in, func() (*content.Article, error) {
		return r.Community.Content.Recommend(ctx, auth.ActorOf(ctx), target, recommended)
	})
}

func articlePayload(in *input, useCase func() (*content.Article, error)) (*generated.ArticlePayload, error) {
	article, refusals, err := attempt(in, useCase)
	return &generated.ArticlePayload{Article: model.One(model.Articles, article), UserErrors: refusals}, err
}

type articleResolver struct{ *Resolver }

func (r *Resolver) Article() generated.ArticleResolver { return articleResolver{r} }

func idOfArticle(article *model.Article) domain.ID { return article.Article.ID }

func (r articleResolver) Body(ctx context.Context, article *model.Article) (string, error) {
	bodies, err := model.Load(article.Batch, "body", func(articles []*model.Article) (map[domain.ID]string, error) {
		return r.Community.Content.Bodies(ctx, model.Each(articles, idOfArticle))
	})
	return bodies[article.Article.ID], err
}

func (r articleResolver) Author(ctx context.Context, article *model.Article) (*model.Profile, error) {
	return loadProfile(ctx, r.Resolver, article.Batch, "author", article, (*model.Article).Byline)
}

func (r articleResolver) ReviewNote(ctx context.Context, article *model.Article) (*string, error) {
	if !auth.ActorOf(ctx).MaySee(article.AuthorID) {
		return nil, nil
	}
	return model.Optional(article.ReviewNote), nil
}

func (r articleResolver) Items(ctx context.Context, article *model.Article) ([]*model.Item, error) {
	linked, err := model.Load(article.Batch, "items", func(articles []*model.Article) (map[domain.ID][]*model.Item, error) {
		links, err := r.Community.Content.LinkedItems(ctx, model.Each(articles, idOfArticle))
		if err != nil {
			return nil, err
		}
		items, err := r.visibleItems(ctx, slices.Concat(slices.Collect(maps.Values(links))...))
		linked := map[domain.ID][]*model.Item{}
		for article, ids := range links {
			for _, id := range ids {
				if item := items[id]; item != nil {
					linked[article] = append(linked[article], item)
				}
			}
		}
		return linked, err
	})
	return linked[article.Article.ID], err
}
