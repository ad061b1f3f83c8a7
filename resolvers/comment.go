package resolvers

import (
	"context"
	"fmt"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

type commentPage = domain.Page[*engagement.Comment]

func (r query) Comments(ctx context.Context, subjectID string, first *int, after *string) (*model.CommentConnection, error) {
	var in input
	viewer, subject := auth.ActorOf(ctx), in.subject(subjectID)
	return orNull(paged(&in, first, after, model.CommentsFor(viewer), func(page domain.PageRequest) (commentPage, error) {
		return r.Community.Engagement.Threads(ctx, viewer, subject, page)
	}))
}

func (r query) MyComments(ctx context.Context, first *int, after *string) (*model.CommentConnection, error) {
	return r.commentPage(ctx, &input{}, first, after, engagement.CommentFilter{AuthorID: auth.ActorOf(ctx).ID})
}

func (r query) AllComments(ctx context.Context, first *int, after, subjectID, authorID *string, status *engagement.CommentStatus) (*model.CommentConnection, error) {
	var in input
	filter := engagement.CommentFilter{AuthorID: in.optionalID("authorId", model.ProfileKind, authorID), Status: orZero(status)}
	if subjectID != nil {
		filter.SubjectID = in.subject(*subjectID).ID
	}
	return r.commentPage(ctx, &in, first, after, filter)
}

func (r query) commentPage(ctx context.Context, in *input, first *int, after *string, filter engagement.CommentFilter) (*model.CommentConnection, error) {
	return paged(in, first, after, model.CommentsFor(auth.ActorOf(ctx)), func(page domain.PageRequest) (commentPage, error) {
		return r.Community.Engagement.Comments(ctx, filter, page)
	})
}

func (r mutation) CommentCreate(ctx context.Context, fields generated.CommentCreateInput) (*generated.CommentPayload, error) {
	var in input
	comment := engagement.NewComment{
		Subject: in.subject(fields.SubjectID), Body: fields.Body, Rating: fields.Rating,
		ReplyTo: in.optionalID("replyToId", model.CommentKind, fields.ReplyToID),
	}
	return commentPayload(ctx, &in, func() (*engagement.Comment, error) {
		return r.Community.Engagement.CreateComment(ctx, auth.ActorOf(ctx).ID, comment)
	})
}

func (r mutation) CommentDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.CommentKind, id, func(id domain.ID) error {
		return r.Community.Engagement.DeleteComment(ctx, auth.ActorOf(ctx).ID, id)
	})
}

func (r mutation) CommentHiddenSet(ctx context.Context, id string, hidden bool) (*generated.CommentPayload, error) {
	var in input
	target := in.id("id", model.CommentKind, id)
	return commentPayload(ctx, &in, func() (*engagement.Comment, error) { return r.Community.Engagement.HideComment(ctx, target, hidden) })
}

func commentPayload(ctx context.Context, in *input, useCase func() (*engagement.Comment, error)) (*generated.CommentPayload, error) {
	comment, refusals, err := attempt(in, useCase)
	return &generated.CommentPayload{Comment: model.One(model.CommentsFor(auth.ActorOf(ctx)), comment), UserErrors: refusals}, err
}

type commentResolver struct{ *Resolver }

func (r *Resolver) Comment() generated.CommentResolver { return commentResolver{r} }

func (r commentResolver) Author(ctx context.Context, comment *model.Comment) (*model.Profile, error) {
	return loadProfile(ctx, r.Resolver, comment.Batch, "author", comment, func(c *model.Comment) domain.ID { return c.AuthorID })
}

func (r commentResolver) Addressee(ctx context.Context, comment *model.Comment) (*model.Profile, error) {
	return loadProfile(ctx, r.Resolver, comment.Batch, "addressee", comment, func(c *model.Comment) domain.ID { return c.AddresseeID })
}

func (r commentResolver) Subject(ctx context.Context, comment *model.Comment) (model.Engageable, error) {
	return loadSubject(ctx, r.Resolver, comment.Batch, comment, func(c *model.Comment) engagement.Subject { return c.Of })
}

// Replies reads the same page of every thread at once, and makes one batch of all their replies.
func (r commentResolver) Replies(ctx context.Context, comment *model.Comment, first *int, after *string) (*model.CommentConnection, error) {
	request := domain.PageRequest{First: firstPage(first).First, After: orZero(after)}
	threads, err := model.Load(comment.Batch, fmt.Sprint("replies", request), func(openers []*model.Comment) (map[domain.ID]*model.CommentConnection, error) {
		pages, err := r.Community.Engagement.Replies(ctx, model.Each(openers, func(c *model.Comment) domain.ID { return c.Key }), request)
		return model.ConnectEach(pages, model.CommentsFor(auth.ActorOf(ctx))), err
	})
	return threads[comment.Key], err
}
