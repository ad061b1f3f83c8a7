package webhook

import (
	"context"
	"strconv"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const keptFor = 30 * 24 * time.Hour

// MessageID is the webhook-id header, by which a receiver knows a repeat.
func (d *Delivery) MessageID() string { return "msg_" + strconv.FormatInt(int64(d.ID), 10) }

// Delivery returns one delivery.
func (s *Service) Delivery(ctx context.Context, id domain.ID) (*Delivery, error) {
	return s.store.Delivery(ctx, id)
}

// Deliveries lists a webhook's deliveries, newest first. An empty status matches all.
func (s *Service) Deliveries(ctx context.Context, webhook domain.ID, status Status, page domain.PageRequest) (domain.Page[*Delivery], error) {
	return s.store.Deliveries(ctx, webhook, status, page)
}

// Replay sends a message again now, with a full set of retries.
func (s *Service) Replay(ctx context.Context, id domain.ID) (*Delivery, error) {
	defer s.Wake()
	if err := s.store.Replay(ctx, id, s.Now()); err != nil {
		return nil, err
	}
	return s.store.Delivery(ctx, id)
}

// ReplayFailed replays all of a webhook's failed deliveries, and counts them.
func (s *Service) ReplayFailed(ctx context.Context, webhook domain.ID) (int, error) {
	defer s.Wake()
	if _, err := s.store.Webhook(ctx, webhook); err != nil {
		return 0, err
	}
	return s.store.ReplayFailed(ctx, webhook, s.Now())
}

// Prune deletes the deliveries that nothing has happened to for 30 days, and counts them.
func (s *Service) Prune(ctx context.Context) (int, error) {
	return s.store.Prune(ctx, s.Now().Add(-keptFor))
}
