package content

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Kind says who writes an article.
type Kind string

// Staff write guides. Anyone writes notes, which staff review.
const (
	Guide Kind = "GUIDE"
	Note  Kind = "NOTE"
)

// Status is where an article stands. Only a published one is public.
type Status string

// The states of an article.
const (
	Draft         Status = "DRAFT"
	PendingReview Status = "PENDING_REVIEW"
	Published     Status = "PUBLISHED"
	Rejected      Status = "REJECTED"
)

// Article is a guide or a note. Its body and items are stored apart.
type Article struct {
	ID       domain.ID
	Kind     Kind
	Status   Status
	AuthorID domain.ID
	Title    string
	Summary  string
	CoverURL string
	// Revision rises with each edit, so that a review can name the text that it read.
	Revision    int
	ReviewNote  string
	Recommended bool
	// Popularity is written by whoever counts engagement; saving an article leaves it alone.
	Popularity int64
	// Publication orders articles by when they were first published.
	Publication domain.ID
	PublishedAt *time.Time
	CreatedAt   time.Time
	UpdatedAt   time.Time
}

// VisibleTo reports whether the viewer may read the article. Staff see a note once it is handed in.
func (a *Article) VisibleTo(viewer domain.Actor) bool {
	return a.Status == Published || a.editableBy(viewer) || viewer.IsStaff() && a.Status != Draft
}

// Byline is the author whom readers are shown. A guide has none, so no staff login is made public.
func (a *Article) Byline() domain.ID {
	if a.Kind == Guide {
		return 0
	}
	return a.AuthorID
}

// A note stays its author's own words: staff can reject or delete it, but not change it.
func (a *Article) editableBy(actor domain.Actor) bool {
	if a.Kind == Guide {
		return actor.IsStaff()
	}
	return actor.ID == a.AuthorID
}

// Sort is an order of articles. The zero value is by creation, newest first.
type Sort string

// The orders of published articles.
const (
	Newest  Sort = "NEWEST"
	Popular Sort = "POPULAR"
)

// Query selects articles. Zero fields match all.
type Query struct {
	Kind   Kind
	Status Status
	// NotesBy keeps to the notes of one author.
	NotesBy     domain.ID
	ItemID      domain.ID
	Recommended bool
	// Search is a part of the title, in any case.
	Search string
	// SkipDraftNotes leaves out what only its author may see.
	SkipDraftNotes bool
	Sort           Sort
}

// Article returns an article that the viewer may read.
func (s *Service) Article(ctx context.Context, viewer domain.Actor, id domain.ID) (*Article, error) {
	article, err := s.Store.Article(ctx, id)
	if err == nil && !article.VisibleTo(viewer) {
		return nil, domain.Missing("article")
	}
	return article, err
}

// PublishedArticles lists what anyone may read.
func (s *Service) PublishedArticles(ctx context.Context, query Query, page domain.PageRequest) (domain.Page[*Article], error) {
	query.Status = Published
	return s.Store.Articles(ctx, query, page)
}

// NotesOf lists an author's own notes, in any state unless status is given.
func (s *Service) NotesOf(ctx context.Context, author domain.ID, status Status, page domain.PageRequest) (domain.Page[*Article], error) {
	return s.Store.Articles(ctx, Query{NotesBy: author, Status: status}, page)
}

// ArticlesForStaff lists what staff may read.
func (s *Service) ArticlesForStaff(ctx context.Context, query Query, page domain.PageRequest) (domain.Page[*Article], error) {
	query.SkipDraftNotes = true
	return s.Store.Articles(ctx, query, page)
}

// RecommendedGuide returns the newest guide that staff recommend, or else the newest guide, or nil.
func (s *Service) RecommendedGuide(ctx context.Context) (*Article, error) {
	for _, recommended := range []bool{true, false} {
		page, err := s.PublishedArticles(ctx, Query{Kind: Guide, Recommended: recommended, Sort: Newest}, domain.PageRequest{First: 1})
		if err != nil {
			return nil, err
		}
		if len(page.Entries) > 0 {
			return page.Entries[0], nil
		}
	}
	return nil, nil
}

// ArticlesByID returns those of the articles that exist, in any state.
func (s *Service) ArticlesByID(ctx context.Context, ids []domain.ID) ([]*Article, error) {
	return s.Store.ArticlesByID(ctx, ids)
}

// Bodies returns the articles' sanitised HTML.
func (s *Service) Bodies(ctx context.Context, articles []domain.ID) (map[domain.ID]string, error) {
	return s.Store.Bodies(ctx, articles)
}

// LinkedItems returns each article's items, listed or not, in the author's order.
func (s *Service) LinkedItems(ctx context.Context, articles []domain.ID) (map[domain.ID][]domain.ID, error) {
	return s.Store.LinkedItems(ctx, articles)
}
