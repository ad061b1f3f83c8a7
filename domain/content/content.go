// Package content keeps what the shop publishes beside its goods: articles and banners.
package content

import (
	"context"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/pailou-shop/pailou/domain"
)

// Store keeps articles and banners. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	// LockAuthor makes the author's other new articles wait until the transaction ends.
	LockAuthor(ctx context.Context, author domain.ID) error
	CountUnpublishedNotes(ctx context.Context, author domain.ID) (int, error)
	CreateArticle(ctx context.Context, article *Article) error
	SaveArticle(ctx context.Context, article *Article) error
	SaveBody(ctx context.Context, article domain.ID, html string) error
	// LinkItems replaces the article's items.
	LinkItems(ctx context.Context, article domain.ID, items []domain.ID) error
	DeleteArticle(ctx context.Context, id domain.ID) error
	Article(ctx context.Context, id domain.ID) (*Article, error)
	LockArticle(ctx context.Context, id domain.ID) (*Article, error)
	ArticlesByID(ctx context.Context, ids []domain.ID) ([]*Article, error)
	Articles(ctx context.Context, query Query, page domain.PageRequest) (domain.Page[*Article], error)
	Bodies(ctx context.Context, articles []domain.ID) (map[domain.ID]string, error)
	LinkedItems(ctx context.Context, articles []domain.ID) (map[domain.ID][]domain.ID, error)
	// Items returns those of ids that are items, and are listed if listedOnly.
	Items(ctx context.Context, ids []domain.ID, listedOnly bool) ([]domain.ID, error)

	CreateBanner(ctx context.Context, banner *Banner) error
	SaveBanner(ctx context.Context, banner *Banner) error
	DeleteBanner(ctx context.Context, id domain.ID) error
	Banner(ctx context.Context, id domain.ID) (*Banner, error)
	LockBanner(ctx context.Context, id domain.ID) (*Banner, error)
	// Banners lists them all, newest first.
	Banners(ctx context.Context, page domain.PageRequest) (domain.Page[*Banner], error)
	// ShowingBanners lists by position those in their window whose target anyone can see.
	// It keeps to the banners among, unless that is nil.
	ShowingBanners(ctx context.Context, now time.Time, among []domain.ID, limit int) ([]*Banner, error)
	TargetExists(ctx context.Context, kind BannerKind, id domain.ID) (bool, error)
}

// Service holds the use cases of articles and banners.
type Service struct {
	domain.Runtime
	Store Store
}

// MaxURLLength bounds the address of a link or an image.
const MaxURLLength = 2000

// checkURL admits an http or https address, or a path on this site, and so nothing that can run.
func checkURL(check *domain.Check, field, address string) string {
	address = strings.TrimSpace(address)
	parsed, err := url.Parse(address)
	// Browsers read a backslash as a slash and drop tabs, so either could disguise a host.
	plain := err == nil && parsed.User == nil && !strings.ContainsFunc(address, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(`\<>"`, r)
	})
	web := plain && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Hostname() != ""
	local := plain && strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//")
	check.That(web || local, field, "Must be an http:// or https:// address, or a path that begins with one /.")
	check.That(len(address) <= MaxURLLength, field, "Must be at most %d bytes long.", MaxURLLength)
	return address
}
