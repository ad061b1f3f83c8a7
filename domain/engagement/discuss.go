package engagement

import (
	"cmp"
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of a comment.
const (
	MaxCommentLength = 2000
	MaxRating        = 5
)

// NewComment is what a customer writes. ReplyTo is zero unless it answers another comment.
type NewComment struct {
	Subject Subject
	ReplyTo domain.ID
	Body    string
	Rating  *int
}

// CreateComment adds a visible comment to a public subject.
func (s *Service) CreateComment(ctx context.Context, author domain.ID, in NewComment) (*Comment, error) {
	var check domain.Check
	comment := &Comment{
		ID: s.NewID(), SubjectKind: in.Subject.Kind, SubjectID: in.Subject.ID, AuthorID: author, Status: Visible,
		Body: check.Text("body", in.Body, 1, MaxCommentLength), Rating: in.Rating, CreatedAt: s.Now(),
	}
	if in.Rating != nil {
		check.Range("rating", *in.Rating, 1, MaxRating)
		check.That(in.Subject.Kind == Item && in.ReplyTo == 0, "rating", "Only a comment on an item carries a rating, and a reply never does.")
	}
	err := check.Err()
	if err == nil {
		err = s.requirePublic(ctx, in.Subject)
	}
	if err == nil && in.Subject.Kind == Item {
		comment.Bought, err = s.Store.HasBought(ctx, author, in.Subject.ID)
	}
	if err == nil && in.ReplyTo != 0 {
		err = domain.At("replyToId", s.joinThread(ctx, comment, in.ReplyTo))
	}
	if err != nil {
		return nil, err
	}
	return comment, s.Counters.Change(ctx, in.Subject.ID, func(ctx context.Context) (Counts, error) {
		if err := s.Store.CreateComment(ctx, comment); err != nil {
			return Counts{}, err
		}
		return s.countComment(ctx, comment, 1)
	})
}

func (s *Service) joinThread(ctx context.Context, reply *Comment, to domain.ID) error {
	answered, err := s.Store.Comment(ctx, to)
	if err != nil {
		return err
	}
	if answered.SubjectID != reply.SubjectID || answered.Status != Visible {
		return domain.Missing("comment")
	}
	reply.ThreadID = cmp.Or(answered.ThreadID, answered.ID)
	if answered.ThreadID != 0 {
		reply.AddresseeID = answered.AuthorID
	}
	return nil
}

// DeleteComment erases the author's own comment. The replies to it stay.
func (s *Service) DeleteComment(ctx context.Context, author, id domain.ID) error {
	_, err := s.editComment(ctx, id, func(comment *Comment) error {
		if comment.AuthorID != author {
			return domain.Missing("comment")
		}
		comment.Status, comment.Body, comment.Rating = Deleted, "", nil
		return nil
	})
	return err
}

// HideComment sets whether a comment is hidden from everyone but its author and staff.
func (s *Service) HideComment(ctx context.Context, id domain.ID, hidden bool) (*Comment, error) {
	return s.editComment(ctx, id, func(comment *Comment) error {
		if comment.Status = Visible; hidden {
			comment.Status = Hidden
		}
		return nil
	})
}

func (s *Service) editComment(ctx context.Context, id domain.ID, edit func(*Comment) error) (*Comment, error) {
	comment, err := s.Store.Comment(ctx, id)
	if err != nil {
		return nil, err
	}
	err = s.Counters.Change(ctx, comment.SubjectID, func(ctx context.Context) (_ Counts, err error) {
		if comment, err = s.Store.LockComment(ctx, id); err != nil {
			return Counts{}, err
		}
		if comment.Status == Deleted {
			return Counts{}, domain.Missing("comment")
		}
		before := comment.Status.weight()
		if err := edit(comment); err != nil {
			return Counts{}, err
		}
		if err := s.Store.SaveComment(ctx, comment); err != nil {
			return Counts{}, err
		}
		return s.countComment(ctx, comment, comment.Status.weight()-before)
	})
	return comment, err
}

func (s CommentStatus) weight() int {
	if s == Visible {
		return 1
	}
	return 0
}

// countComment moves the thread's count of replies by step, and returns the change to the subject's counts.
func (s *Service) countComment(ctx context.Context, comment *Comment, step int) (Counts, error) {
	change := Counts{Comments: int64(step)}
	if comment.ThreadID == 0 || step == 0 {
		return change, nil
	}
	opener, err := s.Store.LockComment(ctx, comment.ThreadID)
	if err != nil {
		return Counts{}, err
	}
	opener.ReplyCount += step
	return change, s.Store.SaveComment(ctx, opener)
}
