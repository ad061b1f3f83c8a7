package content

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of articles.
const (
	MaxTitleLength      = 200
	MaxSummaryLength    = 500
	MaxBodyLength       = 100_000
	MaxLinkedItems      = 20
	MaxUnpublishedNotes = 20
)

// Edit holds what an author changes. A nil field stays as it is.
type Edit struct {
	Title, Summary, Body, CoverURL *string
	ItemIDs                        *[]domain.ID
	// Draft holds the article back if true, and hands it in if false.
	Draft *bool
}

// CreateArticle stores an article, whose edit has a title and a body. Unless it is a draft,
// a guide is published at once and a note awaits review.
func (s *Service) CreateArticle(ctx context.Context, author domain.Actor, kind Kind, edit Edit) (*Article, error) {
	if kind == Guide && !author.IsStaff() {
		return nil, domain.Refuse(domain.Forbidden, "Only staff write guides.")
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*Article, error) {
		if kind == Note {
			if err := s.admitNote(ctx, author.ID); err != nil {
				return nil, err
			}
		}
		article := &Article{ID: s.NewID(), Kind: kind, AuthorID: author.ID, CreatedAt: s.Now()}
		return article, s.write(ctx, author, article, edit, s.Store.CreateArticle)
	})
}

// UpdateArticle edits an article. A note that was handed in goes back to review, so that no
// word is public that staff have not read.
func (s *Service) UpdateArticle(ctx context.Context, author domain.Actor, id domain.ID, edit Edit) (*Article, error) {
	return s.withArticle(ctx, author, id, func(ctx context.Context, article *Article) error {
		if !article.editableBy(author) {
			return notYours(author)
		}
		if edit == (Edit{}) {
			return nil
		}
		return s.write(ctx, author, article, edit, s.Store.SaveArticle)
	})
}

// DeleteArticle removes an article for its author or for staff.
func (s *Service) DeleteArticle(ctx context.Context, actor domain.Actor, id domain.ID) error {
	_, err := s.withArticle(ctx, actor, id, func(ctx context.Context, article *Article) error {
		if !article.editableBy(actor) && !actor.IsStaff() {
			return notYours(actor)
		}
		return s.Store.DeleteArticle(ctx, id)
	})
	return err
}

func notYours(actor domain.Actor) error {
	if actor.IsStaff() {
		return domain.Refuse(domain.InvalidState, "Only its author edits a note. Reject it, and say what should change.")
	}
	return domain.Missing("article of yours")
}

func (s *Service) withArticle(ctx context.Context, actor domain.Actor, id domain.ID, work func(context.Context, *Article) error) (*Article, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Article, error) {
		article, err := s.Store.LockArticle(ctx, id)
		if err != nil {
			return nil, err
		}
		if !article.VisibleTo(actor) {
			return nil, domain.Missing("article")
		}
		return article, work(ctx, article)
	})
}

func (s *Service) admitNote(ctx context.Context, author domain.ID) error {
	if err := s.Store.LockAuthor(ctx, author); err != nil {
		return err
	}
	waiting, err := s.Store.CountUnpublishedNotes(ctx, author)
	if err == nil && waiting >= MaxUnpublishedNotes {
		return domain.Refuse(domain.LimitReached, "You have %d unpublished notes. Delete one, or wait for a review.", waiting)
	}
	return err
}

func (s *Service) write(ctx context.Context, author domain.Actor, article *Article, edit Edit, save func(context.Context, *Article) error) error {
	var check domain.Check
	body := edit.apply(&check, article)
	if edit.ItemIDs != nil {
		check.Add("itemIds", s.checkItems(ctx, author, *edit.ItemIDs))
	}
	if err := check.Err(); err != nil {
		return err
	}
	switch {
	case edit.Draft != nil && *edit.Draft, edit.Draft == nil && article.Status == Draft:
		article.Status = Draft
	case article.Kind == Guide:
		s.publish(article)
	default:
		article.Status = PendingReview
	}
	article.Revision++
	article.UpdatedAt = s.Now()
	if err := save(ctx, article); err != nil {
		return err
	}
	if edit.Body != nil {
		if err := s.Store.SaveBody(ctx, article.ID, body); err != nil {
			return err
		}
	}
	if edit.ItemIDs == nil {
		return nil
	}
	return s.Store.LinkItems(ctx, article.ID, *edit.ItemIDs)
}

// apply copies the edit's text to the article, and returns its body as it is stored.
func (e Edit) apply(check *domain.Check, article *Article) (body string) {
	if e.Title != nil {
		article.Title = check.Line("title", *e.Title, 1, MaxTitleLength)
	}
	if e.Summary != nil {
		article.Summary = check.Line("summary", *e.Summary, 0, MaxSummaryLength)
	}
	if e.CoverURL != nil {
		if article.CoverURL = strings.TrimSpace(*e.CoverURL); article.CoverURL != "" {
			checkURL(check, "coverUrl", article.CoverURL)
		}
	}
	if e.Body != nil {
		var own domain.Check
		if html := own.Text("body", *e.Body, 1, MaxBodyLength); own.Err() == nil {
			body = strings.TrimSpace(domain.SanitizeHTML(html))
			own.That(body != "", "body", "Nothing is left once scripts and styles are removed.")
		}
		check.Add("", own.Err())
	}
	return body
}

func (s *Service) checkItems(ctx context.Context, author domain.Actor, ids []domain.ID) error {
	if len(ids) > MaxLinkedItems {
		return domain.Refuse(domain.Invalid, "An article links at most %d items.", MaxLinkedItems)
	}
	if len(ids) == 0 {
		return nil
	}
	found, err := s.Store.Items(ctx, ids, !author.IsStaff())
	if err != nil {
		return err
	}
	var check domain.Check
	for i, id := range ids {
		if !slices.Contains(found, id) {
			check.Add(fmt.Sprint(i), domain.Missing("item"))
		} else {
			check.That(slices.Index(ids, id) == i, fmt.Sprint(i), "This item is already linked.")
		}
	}
	return check.Err()
}
