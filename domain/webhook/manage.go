package webhook

import (
	"context"
	"net/url"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

const (
	maxWebhooks          = 20
	maxURLLength         = 2000
	maxDescriptionLength = 200
)

// Create registers a receiver.
func (s *Service) Create(ctx context.Context, address, description string, events []Event) (*Issued, error) {
	webhook := &Webhook{ID: s.NewID(), URL: address, Description: description, Events: events, CreatedAt: s.Now()}
	if err := webhook.tidy(); err != nil {
		return nil, err
	}
	return s.issue(ctx, func(seed string) (*Webhook, error) {
		webhook.Seed = seed
		return webhook, s.InTx(ctx, func(ctx context.Context) error {
			created, err := s.store.Create(ctx, webhook, maxWebhooks)
			if err == nil && !created {
				return domain.Refuse(domain.LimitReached, "A shop can have at most %d webhooks.", maxWebhooks)
			}
			return err
		})
	})
}

// Update changes a webhook. Deliveries that are still pending go to its new URL.
func (s *Service) Update(ctx context.Context, id domain.ID, edit func(*Webhook)) (*Webhook, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Webhook, error) {
		webhook, err := s.store.Lock(ctx, id)
		if err != nil {
			return nil, err
		}
		edit(webhook)
		if err := webhook.tidy(); err != nil {
			return nil, err
		}
		s.AfterCommit(ctx, func(context.Context) { s.Wake() })
		return webhook, s.store.Save(ctx, webhook)
	})
}

// Delete removes a webhook. What it had not sent is never sent.
func (s *Service) Delete(ctx context.Context, id domain.ID) error {
	if _, err := s.store.Webhook(ctx, id); err != nil {
		return err
	}
	return s.store.Delete(ctx, id)
}

// Webhook returns one webhook.
func (s *Service) Webhook(ctx context.Context, id domain.ID) (*Webhook, error) {
	return s.store.Webhook(ctx, id)
}

// Webhooks lists them all, oldest first.
func (s *Service) Webhooks(ctx context.Context) ([]*Webhook, error) { return s.store.Webhooks(ctx) }

func (w *Webhook) tidy() error {
	var check domain.Check
	if w.URL = check.Line("url", w.URL, 1, maxURLLength); check.Err() == nil {
		target, err := url.Parse(w.URL)
		web := err == nil && (target.Scheme == "https" || target.Scheme == "http") && target.Hostname() != ""
		check.That(web, "url", "Must be an address such as https://erp.example.com/pailou.")
		check.That(!web || target.User == nil, "url", "Must not hold a user name or password. The signature proves who is calling.")
	}
	w.Description = check.Line("description", w.Description, 0, maxDescriptionLength)
	w.Events = slices.Compact(slices.Sorted(slices.Values(w.Events)))
	check.That(len(w.Events) > 0, "events", "Choose at least one event.")
	return check.Err()
}
