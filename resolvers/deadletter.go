package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
	"github.com/pailou-shop/pailou/jobs/outbox"
)

func (r query) DeadLetters(ctx context.Context, first *int, after *string) (*model.DeadLetterConnection, error) {
	return paged(&input{}, first, after, model.DeadLetters, func(page domain.PageRequest) (domain.Page[*outbox.Message], error) {
		return r.Operations.Outbox.DeadLetters(ctx, page)
	})
}

func (r mutation) DeadLetterRetry(ctx context.Context, id string) (*generated.RetryPayload, error) {
	var in input
	letter := in.id("id", model.DeadLetterKind, id)
	return retryPayload(&in, func() (int, error) { return 1, r.Operations.Outbox.Retry(ctx, letter) })
}

func (r mutation) DeadLetterRetryAll(ctx context.Context) (*generated.RetryPayload, error) {
	return retryPayload(&input{}, func() (int, error) { return r.Operations.Outbox.RetryAll(ctx) })
}

func (r mutation) DeadLetterDiscard(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.DeadLetterKind, id, func(id domain.ID) error { return r.Operations.Outbox.Discard(ctx, id) })
}

func retryPayload(in *input, useCase func() (int, error)) (*generated.RetryPayload, error) {
	count, refusals, err := attempt(in, func() (*int, error) {
		count, err := useCase()
		return &count, err
	})
	return &generated.RetryPayload{Count: count, UserErrors: refusals}, err
}
