package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/activity"
)

// Activities implements activity.Store.
type Activities struct{ *DB }

func (s Activities) Add(ctx context.Context, entry *activity.Entry) error {
	return s.insert(ctx, "activities", entry)
}

func (s Activities) Conclude(ctx context.Context, entry *activity.Entry) error {
	return s.update(ctx, "activities", entry.ID, entry, "outcome", "subject")
}

func (s Activities) Entries(ctx context.Context, filter activity.Filter, page domain.PageRequest) (domain.Page[*activity.Entry], error) {
	return newestFirst("activities", func(e *activity.Entry) domain.ID { return e.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "activities")
		if filter.ActorID != 0 {
			query = query.Where("actor_id = ?", filter.ActorID)
		}
		if filter.Action != "" {
			query = query.Where("action = ?", filter.Action)
		}
		if filter.Subject != "" {
			query = query.Where("subject = ?", filter.Subject)
		}
		if !filter.From.IsZero() {
			query = query.Where("created_at >= ?", filter.From)
		}
		if !filter.Until.IsZero() {
			query = query.Where("created_at < ?", filter.Until)
		}
		return query
	})
}

func (s Activities) Prune(ctx context.Context, before time.Time) (int, error) {
	return s.prune(ctx, "activities", "created_at < ?", before)
}
