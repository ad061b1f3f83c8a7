package cache

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/shop"
)

// Stock is an inventory.Store whose levels, as browsing shows them, are read once in a beat.
type Stock struct {
	inventory.Store
	levels *Shelf[domain.ID, *inventory.Level]
}

// NewStock wraps a store.
func NewStock(c *Cache, store inventory.Store) *Stock {
	return &Stock{store, Brief[domain.ID, *inventory.Level](c, "stock")}
}

func (s *Stock) Levels(ctx context.Context, variants []domain.ID) ([]*inventory.Level, error) {
	return rowsByID(ctx, s.levels, variants, s.Store.Levels, func(level *inventory.Level) domain.ID { return level.VariantID })
}

// Shop is a shop.Store that answers browsing from the cache.
type Shop struct {
	shop.Store
	settings *Shelf[string, *shop.Settings]
}

// NewShop wraps a store.
func NewShop(c *Cache, store shop.Store) *Shop {
	return &Shop{store, Lasting[string, *shop.Settings](c, "settings", catalogLife)}
}

func (s *Shop) Settings(ctx context.Context) (*shop.Settings, error) {
	if !s.settings.cache.mayLag(ctx) {
		return s.Store.Settings(ctx)
	}
	return s.settings.Get(ctx, "", s.Store.Settings)
}

// Content is a content.Store that answers the home page and the public lists from the cache.
type Content struct {
	content.Store
	cache   *Cache
	banners *Shelf[int, []*content.Banner]
	pages   pages[*content.Article]
}

// NewContent wraps a store.
func NewContent(c *Cache, store content.Store) *Content {
	return &Content{store, c, Brief[int, []*content.Banner](c, "banners"), newPages[*content.Article](c, "articles")}
}

// ShowingBanners is brief because a banner's window opens and closes by the clock.
func (s *Content) ShowingBanners(ctx context.Context, now time.Time, among []domain.ID, limit int) ([]*content.Banner, error) {
	load := func(ctx context.Context) ([]*content.Banner, error) {
		return s.Store.ShowingBanners(ctx, now, among, limit)
	}
	if !s.cache.mayLag(ctx) || among != nil {
		return load(ctx)
	}
	return s.banners.Get(ctx, limit, load)
}

func (s *Content) Articles(ctx context.Context, query content.Query, request domain.PageRequest) (domain.Page[*content.Article], error) {
	if !s.cache.mayLag(ctx) || query.Status != content.Published || query.NotesBy != 0 || query.Search != "" {
		return s.Store.Articles(ctx, query, request)
	}
	return s.pages.get(ctx, query, query.Sort == content.Popular, request,
		func(ctx context.Context, request domain.PageRequest) (domain.Page[*content.Article], error) {
			return s.Store.Articles(ctx, query, request)
		})
}
