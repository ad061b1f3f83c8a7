package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Banners(ctx context.Context, first *int) ([]*model.Banner, error) {
	banners, err := r.Community.Content.ShowingBanners(ctx, firstPage(first).First)
	return model.Banners(banners), err
}

func (r query) AllBanners(ctx context.Context, first *int, after *string) (*model.BannerConnection, error) {
	return paged(&input{}, first, after, model.Banners, func(page domain.PageRequest) (domain.Page[*content.Banner], error) {
		return r.Community.Content.Banners(ctx, page)
	})
}

func (r mutation) BannerCreate(ctx context.Context, fields generated.BannerCreateInput) (*generated.BannerPayload, error) {
	var in input
	banner := &content.Banner{
		Title: fields.Title, ImageURL: fields.ImageURL, Kind: fields.Kind, TargetID: in.bannerTarget(fields.Kind, fields.TargetID),
		URL: orZero(fields.URL), Position: fields.Position, StartsAt: fields.StartsAt, EndsAt: fields.EndsAt,
	}
	return bannerPayload(&in, func() (*content.Banner, error) { return r.Community.Content.CreateBanner(ctx, banner) })
}

func (r mutation) BannerUpdate(ctx context.Context, id string, changes generated.BannerUpdateInput) (*generated.BannerPayload, error) {
	var in input
	target := in.id("id", model.BannerNode, id)
	return bannerPayload(&in, func() (*content.Banner, error) {
		return r.Community.Content.UpdateBanner(ctx, target, func(banner *content.Banner) error {
			if changes.Kind != nil && *changes.Kind != banner.Kind {
				banner.Kind, banner.TargetID, banner.URL = *changes.Kind, 0, ""
			}
			if changes.TargetID != nil {
				banner.TargetID = in.bannerTarget(banner.Kind, changes.TargetID)
			}
			assign(&banner.Title, changes.Title)
			assign(&banner.ImageURL, changes.ImageURL)
			assign(&banner.URL, changes.URL)
			assign(&banner.Position, changes.Position)
			if changes.StartsAt.IsSet() {
				banner.StartsAt = changes.StartsAt.Value()
			}
			if changes.EndsAt.IsSet() {
				banner.EndsAt = changes.EndsAt.Value()
			}
			return in.Err()
		})
	})
}

func (in *input) bannerTarget(kind content.BannerKind, text *string) domain.ID {
	switch kind {
	case content.ToItem:
		return in.optionalID("targetId", model.ItemKind, text)
	case content.ToCategory:
		return in.optionalID("targetId", model.CategoryKind, text)
	case content.ToArticle:
		return in.optionalID("targetId", model.ArticleNode, text)
	default:
		in.That(text == nil, "targetId", "A link has a url instead of a target.")
		return 0
	}
}

func (r mutation) BannerDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.BannerNode, id, func(id domain.ID) error { return r.Community.Content.DeleteBanner(ctx, id) })
}

func bannerPayload(in *input, useCase func() (*content.Banner, error)) (*generated.BannerPayload, error) {
	banner, refusals, err := attempt(in, useCase)
	return &generated.BannerPayload{Banner: model.One(model.Banners, banner), UserErrors: refusals}, err
}

type bannerResolver struct{ *Resolver }

func (r *Resolver) Banner() generated.BannerResolver { return bannerResolver{r} }

func (r bannerResolver) Target(ctx context.Context, banner *model.Banner) (model.BannerTarget, error) {
	switch banner.Kind {
	case content.ToLink:
		return nil, nil
	case content.ToCategory:
		category, err := orNull(r.Core.Catalog.Category(ctx, banner.TargetID))
		if category == nil {
			return nil, err
		}
		return model.One(model.Categories, category), nil
	default:
		return loadSubject(ctx, r.Resolver, banner.Batch, banner, func(b *model.Banner) engagement.Subject {
			return engagement.Subject{Kind: engagement.SubjectKind(b.Kind), ID: b.TargetID}
		})
	}
}

func (r bannerResolver) Showing(ctx context.Context, banner *model.Banner) (bool, error) {
	showing, err := loadOne(ctx, banner.Batch, "showing", banner, func(b *model.Banner) domain.ID { return b.Banner.ID },
		fetcher[*content.Banner]{r.Community.Content.ShowingAmong, func(b *content.Banner) domain.ID { return b.ID }})
	return showing != nil, err
}
