package outbox

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// DeadLetters lists the messages that ran out of attempts, newest first.
func (o *Outbox) DeadLetters(ctx context.Context, page domain.PageRequest) (domain.Page[*Message], error) {
	return o.store.DeadLetters(ctx, page)
}

// Retry gives a dead letter a full set of attempts, starting now.
func (o *Outbox) Retry(ctx context.Context, id domain.ID) error {
	if id == 0 {
		return domain.Missing("dead letter")
	}
	revived, err := o.revive(ctx, id)
	if err == nil && revived == 0 {
		return domain.Missing("dead letter")
	}
	return err
}

// RetryAll is Retry for every dead letter, and counts them.
func (o *Outbox) RetryAll(ctx context.Context) (int, error) { return o.revive(ctx, 0) }

func (o *Outbox) revive(ctx context.Context, id domain.ID) (int, error) {
	defer o.Wake()
	return o.store.Revive(ctx, id, o.runtime.Now())
}

// Discard gives up on a dead letter for good.
func (o *Outbox) Discard(ctx context.Context, id domain.ID) error {
	found, err := o.store.Discard(ctx, id)
	if err == nil && !found {
		return domain.Missing("dead letter")
	}
	return err
}
