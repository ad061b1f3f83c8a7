package content

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// MaxReviewNoteLength bounds what a reviewer tells the author.
const MaxReviewNoteLength = 500

// Review is a verdict on a note.
type Review struct {
	Approve bool
	Note    string
	// Revision, unless nil, is the one that the reviewer read.
	Revision *int
}

// ReviewNote publishes or rejects a note. A later review overrules an earlier one, which is how
// a published note is taken down.
func (s *Service) ReviewNote(ctx context.Context, staff domain.Actor, id domain.ID, review Review) (*Article, error) {
	var check domain.Check
	note := check.Text("note", review.Note, 0, MaxReviewNoteLength)
	if err := check.Err(); err != nil {
		return nil, err
	}
	return s.withArticle(ctx, staff, id, func(ctx context.Context, article *Article) error {
		switch {
		case article.Kind != Note || article.Status == Draft:
			return domain.Refuse(domain.InvalidState, "Only a note that was handed in is reviewed.")
		case review.Revision != nil && *review.Revision != article.Revision:
			return domain.RefuseField(domain.InvalidState, "revision", "The author has changed this note since. Read it again.")
		case review.Approve:
			s.publish(article)
		default:
			article.Status = Rejected
		}
		article.ReviewNote = note
		return s.Store.SaveArticle(ctx, article)
	})
}

// Recommend sets whether the home page may feature a guide.
func (s *Service) Recommend(ctx context.Context, staff domain.Actor, id domain.ID, recommended bool) (*Article, error) {
	return s.withArticle(ctx, staff, id, func(ctx context.Context, article *Article) error {
		if article.Kind != Guide {
			return domain.Refuse(domain.InvalidState, "Only a guide can be recommended.")
		}
		article.Recommended = recommended
		return s.Store.SaveArticle(ctx, article)
	})
}

// publish keeps the first date, so that editing does not lift an article to the top of the list.
func (s *Service) publish(article *Article) {
	article.Status = Published
	if article.PublishedAt == nil {
		article.Publication, article.PublishedAt = s.NewID(), new(s.Now())
	}
}
