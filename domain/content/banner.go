package content

import (
	"context"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// BannerKind says what a banner leads to.
type BannerKind string

// The kinds of banner.
const (
	ToItem     BannerKind = "ITEM"
	ToCategory BannerKind = "CATEGORY"
	ToArticle  BannerKind = "ARTICLE"
	ToLink     BannerKind = "LINK"
)

// MaxBannerPosition bounds a banner's place in the order.
const MaxBannerPosition = 1_000_000

// Banner is a picture that leads somewhere: to URL if it is a link, and otherwise to TargetID.
type Banner struct {
	ID       domain.ID
	Title    string
	ImageURL string
	Kind     BannerKind
	TargetID domain.ID
	URL      string
	Position int
	// StartsAt is included and EndsAt is not. Nil is no bound.
	StartsAt, EndsAt *time.Time
	CreatedAt        time.Time
}

func (b *Banner) check() error {
	var check domain.Check
	b.Title = check.Line("title", b.Title, 1, MaxTitleLength)
	b.ImageURL = checkURL(&check, "imageUrl", b.ImageURL)
	check.Range("position", b.Position, 0, MaxBannerPosition)
	if b.Kind == ToLink {
		b.URL = checkURL(&check, "url", b.URL)
	} else {
		check.That(b.TargetID != 0, "targetId", "Choose the %s to lead to.", b.Kind.noun())
		check.That(b.URL == "", "url", "Only a link has a url.")
	}
	check.That(b.StartsAt == nil || b.EndsAt == nil || b.EndsAt.After(*b.StartsAt), "endsAt", "Must be after the start.")
	return check.Err()
}

func (k BannerKind) noun() string { return strings.ToLower(string(k)) }

// CreateBanner stores a banner. Its target must exist, but need not be public yet.
func (s *Service) CreateBanner(ctx context.Context, banner *Banner) (*Banner, error) {
	if err := banner.check(); err != nil {
		return nil, err
	}
	if err := s.checkTarget(ctx, banner); err != nil {
		return nil, err
	}
	banner.ID, banner.CreatedAt = s.NewID(), s.Now()
	return banner, s.Store.CreateBanner(ctx, banner)
}

// UpdateBanner applies edit to a banner, which can keep a target that is gone.
func (s *Service) UpdateBanner(ctx context.Context, id domain.ID, edit func(*Banner) error) (*Banner, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Banner, error) {
		banner, err := s.Store.LockBanner(ctx, id)
		if err != nil {
			return nil, err
		}
		before := *banner
		if err := edit(banner); err != nil {
			return nil, err
		}
		if err := banner.check(); err != nil {
			return nil, err
		}
		if banner.Kind != before.Kind || banner.TargetID != before.TargetID {
			if err := s.checkTarget(ctx, banner); err != nil {
				return nil, err
			}
		}
		return banner, s.Store.SaveBanner(ctx, banner)
	})
}

func (s *Service) checkTarget(ctx context.Context, banner *Banner) error {
	if banner.Kind == ToLink {
		return nil
	}
	exists, err := s.Store.TargetExists(ctx, banner.Kind, banner.TargetID)
	if err == nil && !exists {
		return domain.At("targetId", domain.Missing(banner.Kind.noun()))
	}
	return err
}

// DeleteBanner removes a banner.
func (s *Service) DeleteBanner(ctx context.Context, id domain.ID) error {
	return s.Store.DeleteBanner(ctx, id)
}

// Banner returns a showing banner to anyone, and any banner to staff.
func (s *Service) Banner(ctx context.Context, viewer domain.Actor, id domain.ID) (*Banner, error) {
	if viewer.IsStaff() {
		return s.Store.Banner(ctx, id)
	}
	showing, err := s.ShowingAmong(ctx, []domain.ID{id})
	if err != nil {
		return nil, err
	}
	if len(showing) == 0 {
		return nil, domain.Missing("banner")
	}
	return showing[0], nil
}

// Banners lists every banner, newest first.
func (s *Service) Banners(ctx context.Context, page domain.PageRequest) (domain.Page[*Banner], error) {
	return s.Store.Banners(ctx, page)
}

// ShowingBanners lists the first of the banners that show now.
func (s *Service) ShowingBanners(ctx context.Context, limit int) ([]*Banner, error) {
	if limit == 0 {
		return nil, nil
	}
	return s.Store.ShowingBanners(ctx, s.Now(), nil, limit)
}

// ShowingAmong returns those of the banners that show now.
func (s *Service) ShowingAmong(ctx context.Context, ids []domain.ID) ([]*Banner, error) {
	return s.Store.ShowingBanners(ctx, s.Now(), ids, len(ids))
}
