package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/jobs/outbox"
)

// Outbox implements outbox.Store.
type Outbox struct{ *DB }

func (s Outbox) Add(ctx context.Context, messages []*outbox.Message) error {
	return s.insert(ctx, "outbox", &messages)
}

func (s Outbox) Claim(ctx context.Context, claim domain.ID, now, until time.Time, limit int) ([]*outbox.Message, error) {
	due, err := all[domain.ID](ctx, s.from(ctx, "outbox").Column("id").
		Where("dead = FALSE AND due_at <= ?", now).Order("due_at").Limit(int64(limit)))
	if err != nil || len(due) == 0 {
		return nil, err
	}
	err = s.exec(ctx, "UPDATE outbox SET claim = ?, due_at = ?, attempts = attempts + 1 WHERE id IN (?) AND NOT dead AND due_at <= ?",
		claim, until, bun.List(due), now)
	if err != nil {
		return nil, err
	}
	return all[*outbox.Message](ctx, s.from(ctx, "outbox").Where("id IN (?) AND claim = ?", bun.List(due), claim).Order("id"))
}

func (s Outbox) Acknowledge(ctx context.Context, id domain.ID) error {
	return s.exec(ctx, "DELETE FROM outbox WHERE id = ?", id)
}

func (s Outbox) Postpone(ctx context.Context, m *outbox.Message) error {
	return s.exec(ctx, "UPDATE outbox SET claim = NULL, due_at = ?, dead = ?, last_error = ? WHERE id = ? AND claim = ?",
		m.DueAt, m.Dead, m.LastError, m.ID, m.Claim)
}

func (s Outbox) Busy(ctx context.Context, now time.Time) (bool, error) {
	return s.from(ctx, "outbox").Where("dead = FALSE AND (due_at <= ? OR claim IS NOT NULL)", now).Exists(ctx)
}

func (s Outbox) DeadLetters(ctx context.Context, page domain.PageRequest) (domain.Page[*outbox.Message], error) {
	return newestFirst("dead letters", func(m *outbox.Message) domain.ID { return m.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "outbox").Where("dead = TRUE")
	})
}

func (s Outbox) Revive(ctx context.Context, id domain.ID, now time.Time) (int, error) {
	return s.affected(ctx, "UPDATE outbox SET dead = FALSE, attempts = 0, due_at = ? WHERE dead = TRUE AND id = COALESCE(?, id)", now, id)
}

func (s Outbox) Discard(ctx context.Context, id domain.ID) (bool, error) {
	return s.guarded(ctx, "DELETE FROM outbox WHERE id = ? AND dead = TRUE", id)
}
