// Package engagement keeps what visitors do with items and articles: likes, favourites,
// comments, shares and views.
package engagement

import (
	"context"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

// SubjectKind says whether a subject is an item or an article.
type SubjectKind string

// The kinds of subject.
const (
	Item    SubjectKind = "ITEM"
	Article SubjectKind = "ARTICLE"
)

// Subject is what is engaged with. No item shares its id with an article.
type Subject struct {
	Kind SubjectKind
	ID   domain.ID
}

// Store keeps reactions and comments. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	// IsPublic reports whether the subject is a listed item or a published article.
	IsPublic(ctx context.Context, subject Subject) (bool, error)
	// HasBought reports whether the customer paid for the item, in an order not wholly refunded.
	HasBought(ctx context.Context, customer, item domain.ID) (bool, error)

	// AddReaction and RemoveReaction report whether they changed anything.
	AddReaction(ctx context.Context, reaction *Reaction) (bool, error)
	RemoveReaction(ctx context.Context, reaction *Reaction) (bool, error)
	ReactionsTo(ctx context.Context, customer domain.ID, subjects []domain.ID) ([]*Reaction, error)
	// Reactions lists those to public subjects, newest first. An empty of matches both kinds.
	Reactions(ctx context.Context, customer domain.ID, kind ReactionKind, of SubjectKind, page domain.PageRequest) (domain.Page[*Reaction], error)

	// CreateComment returns TAKEN for an author's second rating of one item.
	CreateComment(ctx context.Context, comment *Comment) error
	SaveComment(ctx context.Context, comment *Comment) error
	Comment(ctx context.Context, id domain.ID) (*Comment, error)
	LockComment(ctx context.Context, id domain.ID) (*Comment, error)
	// Threads lists, newest first, the comments that open a thread in which something is visible.
	Threads(ctx context.Context, subject domain.ID, page domain.PageRequest) (domain.Page[*Comment], error)
	// Replies gives each thread's page of visible replies, oldest first.
	Replies(ctx context.Context, threads []domain.ID, page domain.PageRequest) (map[domain.ID]domain.Page[*Comment], error)
	// Comments lists those that were not deleted, newest first.
	Comments(ctx context.Context, filter CommentFilter, page domain.PageRequest) (domain.Page[*Comment], error)
	// Ratings leaves out the items that no visible comment rates.
	Ratings(ctx context.Context, items []domain.ID) (map[domain.ID]*Rating, error)

	// Orphans lists up to limit subjects that are gone but still have counts.
	Orphans(ctx context.Context, limit int) ([]domain.ID, error)
	// Forget deletes everything about the subjects.
	Forget(ctx context.Context, subjects []domain.ID) error
}

// Service holds the use cases of engagement.
type Service struct {
	domain.Runtime
	Store    Store
	Counters *Counters
}

// RecordVisit counts a view or a share, and reports false for a repeat by the same visitor.
func (s *Service) RecordVisit(ctx context.Context, visitor domain.Actor, subject Subject, kind VisitKind) (bool, error) {
	if err := s.requirePublic(ctx, subject); err != nil {
		return false, err
	}
	return s.Counters.Visit(ctx, visitor, subject.ID, kind), nil
}

// Age takes the days that are no longer recent out of popularity, and deletes the engagement
// of items and articles that are gone. It counts the subjects.
func (s *Service) Age(ctx context.Context) (int, error) {
	cooled, err := s.Counters.cool(ctx)
	if err != nil {
		return cooled, err
	}
	pruned, err := drain(ctx, s, s.Store.Orphans, s.Store.Forget)
	return cooled + pruned, err
}

// drain handles batch after batch, each in a transaction, until next has none left.
func drain(ctx context.Context, tx domain.Transactor, next func(context.Context, int) ([]domain.ID, error), handle func(context.Context, []domain.ID) error) (int, error) {
	for handled := 0; ; {
		subjects, err := next(ctx, batchSize)
		if err != nil || len(subjects) == 0 {
			return handled, err
		}
		if err := tx.InTx(ctx, func(ctx context.Context) error { return handle(ctx, subjects) }); err != nil {
			return handled, err
		}
		handled += len(subjects)
	}
}

func (s *Service) requirePublic(ctx context.Context, subject Subject) error {
	public, err := s.Store.IsPublic(ctx, subject)
	if err == nil && !public {
		return domain.At("subjectId", domain.Missing(strings.ToLower(string(subject.Kind))))
	}
	return err
}
