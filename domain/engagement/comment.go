package engagement

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// CommentStatus says whether a comment shows. Only visible ones are counted.
type CommentStatus string

// Staff hide a comment and can show it again. Its author deletes it for good.
const (
	Visible CommentStatus = "VISIBLE"
	Hidden  CommentStatus = "HIDDEN"
	Deleted CommentStatus = "DELETED"
)

// Comment is plain text about a subject. Threads are flat: a reply to a reply joins its thread.
type Comment struct {
	ID          domain.ID
	SubjectKind SubjectKind
	SubjectID   domain.ID
	AuthorID    domain.ID
	// ThreadID is the comment that opened the thread, and zero for that comment itself.
	ThreadID domain.ID
	// AddresseeID is the author of the reply that this one answers, if it answers a reply.
	AddresseeID domain.ID
	Status      CommentStatus
	Body        string
	Rating      *int
	// Bought is whether the author had bought the item when they wrote this.
	Bought bool
	// ReplyCount counts the visible replies in the thread that this comment opened.
	ReplyCount int
	CreatedAt  time.Time
}

// Subject returns what the comment is about.
func (c *Comment) Subject() Subject { return Subject{Kind: c.SubjectKind, ID: c.SubjectID} }

// ReadableBy reports whether the viewer may see what the comment says and who said it.
func (c *Comment) ReadableBy(viewer domain.Actor) bool {
	return c.Status == Visible || c.Status == Hidden && viewer.MaySee(c.AuthorID)
}

// CommentFilter narrows a list of comments. Zero fields match all.
type CommentFilter struct {
	SubjectID domain.ID
	AuthorID  domain.ID
	Status    CommentStatus
}

// Rating sums up the ratings of an item.
type Rating struct {
	Count int
	Stars int
}

// Average is the mean number of stars.
func (r *Rating) Average() float64 { return float64(r.Stars) / float64(r.Count) }

// Comment returns a comment that a list would show to the viewer.
func (s *Service) Comment(ctx context.Context, viewer domain.Actor, id domain.ID) (*Comment, error) {
	comment, err := s.Store.Comment(ctx, id)
	if err != nil {
		return nil, err
	}
	shown := comment.ReadableBy(viewer) || comment.ReplyCount > 0
	if shown && !viewer.MaySee(comment.AuthorID) {
		if shown, err = s.Store.IsPublic(ctx, comment.Subject()); err != nil {
			return nil, err
		}
	}
	if !shown {
		return nil, domain.Missing("comment")
	}
	return comment, nil
}

// Threads lists the threads of a public subject, and for staff those of any subject.
func (s *Service) Threads(ctx context.Context, viewer domain.Actor, subject Subject, page domain.PageRequest) (domain.Page[*Comment], error) {
	if !viewer.IsStaff() {
		if err := s.requirePublic(ctx, subject); err != nil {
			return domain.Page[*Comment]{}, err
		}
	}
	return s.Store.Threads(ctx, subject.ID, page)
}

// Replies returns the same page of each thread's visible replies, oldest first.
func (s *Service) Replies(ctx context.Context, threads []domain.ID, page domain.PageRequest) (map[domain.ID]domain.Page[*Comment], error) {
	return s.Store.Replies(ctx, threads, page)
}

// Comments lists visible and hidden comments, newest first. The caller checks access.
func (s *Service) Comments(ctx context.Context, filter CommentFilter, page domain.PageRequest) (domain.Page[*Comment], error) {
	return s.Store.Comments(ctx, filter, page)
}

// Ratings sums up the visible ratings of those items that have any.
func (s *Service) Ratings(ctx context.Context, items []domain.ID) (map[domain.ID]*Rating, error) {
	return s.Store.Ratings(ctx, items)
}
