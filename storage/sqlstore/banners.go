package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/content"
)

func (s Content) CreateBanner(ctx context.Context, banner *content.Banner) error {
	return s.revising(ctx, func(ctx context.Context) error {
		return s.insert(ctx, "banners", banner)
	})
}

func (s Content) SaveBanner(ctx context.Context, banner *content.Banner) error {
	return s.revising(ctx, func(ctx context.Context) error {
		return s.update(ctx, "banners", banner.ID, banner)
	})
}

func (s Content) DeleteBanner(ctx context.Context, id domain.ID) error {
	return s.revising(ctx, func(ctx context.Context) error {
		deleted, err := s.guarded(ctx, "DELETE FROM banners WHERE id = ?", id)
		if err == nil && !deleted {
			return domain.Missing("banner")
		}
		return err
	})
}

func (s Content) Banner(ctx context.Context, id domain.ID) (*content.Banner, error) {
	return one[content.Banner](ctx, "banner", s.from(ctx, "banners").Where("id = ?", id))
}

func (s Content) LockBanner(ctx context.Context, id domain.ID) (*content.Banner, error) {
	return one[content.Banner](ctx, "banner", s.locked(ctx, "banners").Where("id = ?", id))
}

func (s Content) Banners(ctx context.Context, page domain.PageRequest) (domain.Page[*content.Banner], error) {
	return newestFirst("banners", func(b *content.Banner) domain.ID { return b.ID }).
		page(ctx, page, func(ctx context.Context) *bun.SelectQuery { return s.from(ctx, "banners") })
}

func (s Content) ShowingBanners(ctx context.Context, now time.Time, among []domain.ID, limit int) ([]*content.Banner, error) {
	query := s.from(ctx, "banners").
		Where("(starts_at IS NULL OR starts_at <= ?0) AND (ends_at IS NULL OR ends_at > ?0)", now).
		Where("kind = ? OR EXISTS (SELECT 1 FROM categories c WHERE c.id = target_id) OR "+isPublic("target_id"), content.ToLink)
	if among != nil {
		query = query.Where("id IN (?)", bun.List(among))
	}
	return all[*content.Banner](ctx, query.Order("position", "id").Limit(int64(limit)))
}

func (s Content) TargetExists(ctx context.Context, kind content.BannerKind, id domain.ID) (bool, error) {
	tables := map[content.BannerKind]string{content.ToItem: "items", content.ToCategory: "categories", content.ToArticle: "articles"}
	return s.from(ctx, tables[kind]).Where("id = ?", id).Exists(ctx)
}
