package webhook

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	// laneWidth is how many messages one node sends to one receiver at a time. Receivers share
	// no slots, so a slow one delays no other.
	laneWidth    = 4
	pollInterval = 500 * time.Millisecond
	// A claim outlasts an attempt, so only the deliveries of a dead node are taken over.
	claimSpan = 2 * SendTimeout
)

type lane chan struct{}

// Run sends what is due until ctx ends, and then hands back what it was sending.
func (s *Service) Run(ctx context.Context) {
	var sending sync.WaitGroup
	defer sending.Wait()
	lanes := map[domain.ID]lane{}
	for failing := false; ; {
		err := s.dispatch(ctx, lanes, &sending)
		if err != nil && !failing && ctx.Err() == nil {
			s.log.ErrorContext(ctx, "this node is failing to send webhooks", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		case <-time.After(pollInterval):
		}
	}
}

// Wake makes Run look for due deliveries now rather than at its next poll.
func (s *Service) Wake() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Service) dispatch(ctx context.Context, lanes map[domain.ID]lane, sending *sync.WaitGroup) error {
	due, err := s.store.Due(ctx, s.Now())
	for _, webhook := range due {
		if lanes[webhook.ID] == nil {
			lanes[webhook.ID] = make(lane, laneWidth)
		}
		slots := lanes[webhook.ID]
		free := laneWidth - len(slots)
		if free == 0 {
			continue
		}
		// A node that cannot sign claims nothing, and so leaves the deliveries to one that can.
		secrets, failure := s.signingSecrets(ctx, webhook)
		if failure != nil {
			return failure
		}
		now := s.Now()
		deliveries, failure := s.store.Claim(ctx, webhook.ID, s.NewID(), now, now.Add(claimSpan), free)
		err = errors.Join(err, failure)
		for _, delivery := range deliveries {
			slots <- struct{}{}
			sending.Go(func() {
				if err := s.attempt(ctx, webhook, secrets, delivery); err != nil {
					s.log.ErrorContext(ctx, "recording a webhook delivery failed; it will be repeated", "error", err)
				}
				<-slots
				s.Wake()
			})
		}
	}
	return err
}
