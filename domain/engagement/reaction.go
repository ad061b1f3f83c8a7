package engagement

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// ReactionKind is a mark that a customer puts on a subject at most once.
type ReactionKind string

// The kinds of reaction.
const (
	Like     ReactionKind = "LIKE"
	Favorite ReactionKind = "FAVORITE"
)

// Reaction is one customer's like or favourite of one subject.
type Reaction struct {
	ID          domain.ID
	CustomerID  domain.ID
	Kind        ReactionKind
	SubjectKind SubjectKind
	SubjectID   domain.ID
	CreatedAt   time.Time
}

// React sets whether the customer has this reaction. Setting it as it stands changes nothing.
func (s *Service) React(ctx context.Context, customer domain.ID, subject Subject, kind ReactionKind, on bool) error {
	if err := s.requirePublic(ctx, subject); err != nil {
		return err
	}
	reaction := &Reaction{ID: s.NewID(), CustomerID: customer, Kind: kind, SubjectKind: subject.Kind, SubjectID: subject.ID, CreatedAt: s.Now()}
	write, step := s.Store.AddReaction, int64(1)
	if !on {
		write, step = s.Store.RemoveReaction, -1
	}
	return s.Counters.Change(ctx, subject.ID, func(ctx context.Context) (Counts, error) {
		changed, err := write(ctx, reaction)
		switch {
		case !changed:
			return Counts{}, err
		case kind == Like:
			return Counts{Likes: step}, err
		default:
			return Counts{Favorites: step}, err
		}
	})
}

// ReactionsTo returns the customer's reactions to any of the subjects.
func (s *Service) ReactionsTo(ctx context.Context, customer domain.ID, subjects []domain.ID) ([]*Reaction, error) {
	return s.Store.ReactionsTo(ctx, customer, subjects)
}

// Reactions lists the customer's likes or favourites of what is still public, newest first.
func (s *Service) Reactions(ctx context.Context, customer domain.ID, kind ReactionKind, of SubjectKind, page domain.PageRequest) (domain.Page[*Reaction], error) {
	return s.Store.Reactions(ctx, customer, kind, of, page)
}

// Subject returns what the reaction is to.
func (r *Reaction) Subject() Subject { return Subject{Kind: r.SubjectKind, ID: r.SubjectID} }
