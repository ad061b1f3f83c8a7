package webhook

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	keptAttempts    = 20
	maxDetailLength = 500
	maxRetryAfter   = 24 * time.Hour
)

// retryGaps follow each failure in turn, and span three days.
var retryGaps = [...]time.Duration{
	5 * time.Second, time.Minute, 5 * time.Minute, 30 * time.Minute,
	2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

// attempt sends a claimed delivery once, and records what came of it.
func (s *Service) attempt(ctx context.Context, webhook *Webhook, secrets []string, delivery *Delivery) error {
	at, began := s.Now(), time.Now()
	reply := s.sender.Send(ctx, Request{
		URL: webhook.URL, Secrets: secrets, MessageID: delivery.MessageID(), Body: []byte(delivery.Body),
	})
	if reply.Status == 0 && ctx.Err() != nil {
		// This node is stopping, which is not the receiver's fault.
		delivery.DueAt = &at
	} else {
		delivery.note(Attempt{at, int(time.Since(began).Milliseconds()), reply.Status, domain.Excerpt(reply.Detail, maxDetailLength)})
		delivery.settle(reply, s.Now())
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), SendTimeout)
	defer cancel()
	if reply.Status == http.StatusGone {
		// A receiver that was replaced in the meantime does not speak for the new one.
		_, err := s.Update(ctx, webhook.ID, func(w *Webhook) { w.Paused = w.Paused || w.URL == webhook.URL })
		if err != nil && !domain.Is(err, domain.NotFound) {
			return err
		}
	}
	return s.store.Release(ctx, delivery)
}

func (d *Delivery) note(attempt Attempt) {
	d.Attempts = append(d.Attempts[max(0, len(d.Attempts)+1-keptAttempts):], attempt)
}

func (d *Delivery) settle(reply Reply, now time.Time) {
	d.UpdatedAt = now
	switch {
	case reply.Accepted():
		d.Status, d.DueAt = Delivered, nil
	case d.Failures >= len(retryGaps):
		d.Status, d.DueAt = Failed, nil
	default:
		gap := max(retryGaps[d.Failures], min(reply.RetryAfter, maxRetryAfter))
		// Up to a tenth more, so that what failed together does not come back together.
		d.DueAt = new(now.Add(gap + rand.N(gap/10)).Truncate(time.Microsecond))
		d.Failures++
	}
}
