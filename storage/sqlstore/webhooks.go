package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/webhook"
)

// Webhooks implements webhook.Store.
type Webhooks struct{ *DB }

func (s Webhooks) Create(ctx context.Context, w *webhook.Webhook, limit int) (bool, error) {
	// The shop's one row makes those who count take turns.
	if _, err := all[int](ctx, s.locked(ctx, "shop").Column("id")); err != nil {
		return false, err
	}
	if existing, err := count(ctx, s.from(ctx, "webhooks")); err != nil || existing >= limit {
		return false, err
	}
	return true, s.insert(ctx, "webhooks", w)
}

func (s Webhooks) Save(ctx context.Context, w *webhook.Webhook) error {
	return s.update(ctx, "webhooks", w.ID, w)
}

func (s Webhooks) Delete(ctx context.Context, id domain.ID) error {
	return s.exec(ctx, "DELETE FROM webhooks WHERE id = ?", id)
}

func (s Webhooks) Webhook(ctx context.Context, id domain.ID) (*webhook.Webhook, error) {
	return one[webhook.Webhook](ctx, "webhook", s.from(ctx, "webhooks").Where("id = ?", id))
}

func (s Webhooks) Lock(ctx context.Context, id domain.ID) (*webhook.Webhook, error) {
	return one[webhook.Webhook](ctx, "webhook", s.locked(ctx, "webhooks").Where("id = ?", id))
}

func (s Webhooks) Webhooks(ctx context.Context) ([]*webhook.Webhook, error) {
	return all[*webhook.Webhook](ctx, s.from(ctx, "webhooks").Order("id"))
}

func (s Webhooks) Due(ctx context.Context, now time.Time) ([]*webhook.Webhook, error) {
	return all[*webhook.Webhook](ctx, s.from(ctx, "webhooks").
		Where("NOT paused AND (SELECT MIN(due_at) FROM webhook_deliveries WHERE webhook_id = webhooks.id AND due_at IS NOT NULL) <= ?", now))
}

func (s Webhooks) AddDeliveries(ctx context.Context, deliveries []*webhook.Delivery) error {
	return s.insert(ctx, "webhook_deliveries", &deliveries)
}

func (s Webhooks) Delivery(ctx context.Context, id domain.ID) (*webhook.Delivery, error) {
	return one[webhook.Delivery](ctx, "delivery", s.from(ctx, "webhook_deliveries").Where("id = ? AND webhook_id IN (SELECT id FROM webhooks)", id))
}

func (s Webhooks) Deliveries(ctx context.Context, of domain.ID, status webhook.Status, page domain.PageRequest) (domain.Page[*webhook.Delivery], error) {
	return newestFirst("webhook deliveries", func(d *webhook.Delivery) domain.ID { return d.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "webhook_deliveries").Where("webhook_id = ?", of)
		if status != "" {
			query = query.Where("status = ?", status)
		}
		return query
	})
}

func (s Webhooks) Claim(ctx context.Context, of, claim domain.ID, now, until time.Time, limit int) ([]*webhook.Delivery, error) {
	due, err := all[domain.ID](ctx, s.from(ctx, "webhook_deliveries").Column("id").
		Where("webhook_id = ? AND due_at <= ?", of, now).Order("due_at").Limit(int64(limit)))
	if err != nil || len(due) == 0 {
		return nil, err
	}
	err = s.exec(ctx, "UPDATE webhook_deliveries SET claim = ?, due_at = ? WHERE id IN (?) AND due_at <= ?", claim, until, bun.List(due), now)
	if err != nil {
		return nil, err
	}
	return all[*webhook.Delivery](ctx, s.from(ctx, "webhook_deliveries").Where("id IN (?) AND claim = ?", bun.List(due), claim).Order("id"))
}

func (s Webhooks) Release(ctx context.Context, d *webhook.Delivery) error {
	freed := *d
	freed.Claim = 0
	_, err := s.write(ctx).NewUpdate().Model(&freed).ModelTableExpr("webhook_deliveries").
		Column("status", "failures", "attempts", "claim", "due_at", "updated_at").Where("id = ? AND claim = ?", d.ID, d.Claim).Exec(ctx)
	return err
}

const replayDeliveries = "UPDATE webhook_deliveries SET status = 'PENDING', failures = 0, due_at = ?0, updated_at = ?0 WHERE "

func (s Webhooks) Replay(ctx context.Context, id domain.ID, now time.Time) error {
	return s.exec(ctx, replayDeliveries+"id = ?1 AND claim IS NULL", now, id)
}

func (s Webhooks) ReplayFailed(ctx context.Context, of domain.ID, now time.Time) (int, error) {
	return s.affected(ctx, replayDeliveries+"webhook_id = ?1 AND status = 'FAILED'", now, of)
}

func (s Webhooks) Prune(ctx context.Context, before time.Time) (int, error) {
	return s.prune(ctx, "webhook_deliveries", "updated_at < ?", before)
}
