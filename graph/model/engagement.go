package model

import (
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/engagement"
)

const (
	CommentKind Kind = "Comment"
	ProfileKind Kind = "Profile"
)

type (
	SubjectKind        = engagement.SubjectKind
	Rating             = engagement.Rating
	CommentStatus      = engagement.CommentStatus
	CommentConnection  = Connection[*Comment]
	CommentEdge        = Edge[*Comment]
	ReactionConnection = Connection[*Reaction]
	ReactionEdge       = Edge[*Reaction]
)

// Engageable is an item or an article.
type Engageable interface {
	Node
	Subject() engagement.Subject
}

func (i *Item) Subject() engagement.Subject {
	return engagement.Subject{Kind: engagement.Item, ID: i.Item.ID}
}

type Engagement struct {
	SubjectID                                 domain.ID
	Likes, Favorites, Comments, Shares, Views int
	Batch                                     *Batch[*Engagement]
}

// Engagements puts the counts of many subjects in one batch.
func Engagements(subjects []domain.ID, counts map[domain.ID]engagement.Counts) []*Engagement {
	return Batched(subjects, func(subject domain.ID, batch *Batch[*Engagement]) *Engagement {
		c := counts[subject]
		return &Engagement{subject, int(c.Likes), int(c.Favorites), int(c.Comments), int(c.Shares), int(c.Views), batch}
	})
}

// Profile copies what is public, so that no field can reach the rest of an account.
type Profile struct {
	ID       string
	Username string
}

func ProfileOf(user *account.User) *Profile {
	return &Profile{ID: ProfileKind.ID(user.ID), Username: user.Username}
}

type Reaction struct {
	Of        engagement.Subject
	CreatedAt time.Time
	Batch     *Batch[*Reaction]
}

func Reactions(reactions []*engagement.Reaction) []*Reaction {
	return Batched(reactions, func(r *engagement.Reaction, batch *Batch[*Reaction]) *Reaction {
		return &Reaction{r.Subject(), r.CreatedAt, batch}
	})
}

// Comment is a comment as one viewer may see it.
type Comment struct {
	Key                   domain.ID
	Of                    engagement.Subject
	Status                CommentStatus
	Body                  *string
	Rating                *int
	VerifiedPurchase      bool
	AuthorID, AddresseeID domain.ID
	ThreadID              *string
	ReplyCount            int
	CreatedAt             time.Time
	Batch                 *Batch[*Comment]
}

// CommentsFor leaves out the words and the author of each comment that the viewer may not read.
func CommentsFor(viewer domain.Actor) func([]*engagement.Comment) []*Comment {
	return func(comments []*engagement.Comment) []*Comment {
		return Batched(comments, func(c *engagement.Comment, batch *Batch[*Comment]) *Comment {
			shown := &Comment{Key: c.ID, Of: c.Subject(), Status: c.Status, ReplyCount: c.ReplyCount, CreatedAt: c.CreatedAt, Batch: batch}
			if c.ThreadID != 0 {
				shown.ThreadID = new(CommentKind.ID(c.ThreadID))
			}
			if c.ReadableBy(viewer) {
				shown.Body, shown.Rating, shown.VerifiedPurchase = &c.Body, c.Rating, c.Bought
				shown.AuthorID, shown.AddresseeID = c.AuthorID, c.AddresseeID
			}
			return shown
		})
	}
}

func (c *Comment) ID() string { return CommentKind.ID(c.Key) }
