package webhook

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Event is a kind of message, such as ORDER_PAID.
type Event string

// Ping is sent only when an admin asks for it.
const Ping Event = "PING"

// Type is the event's name in a message: order.paid.
func (e Event) Type() string { return strings.Replace(strings.ToLower(string(e)), "_", ".", 1) }

// News is something that happened. Data is called only if a receiver wants to hear of it.
type News struct {
	Event Event
	Data  func(ctx context.Context) (any, error)
}

// Announce queues news for its receivers in the caller's transaction, so that a delivery exists
// if and only if that commits.
func (s *Service) Announce(ctx context.Context, news []News) error {
	if len(news) == 0 {
		return nil
	}
	webhooks, err := s.store.Webhooks(ctx)
	if err != nil {
		return err
	}
	var deliveries []*Delivery
	for _, item := range news {
		var body string
		for _, webhook := range webhooks {
			if !slices.Contains(webhook.Events, item.Event) {
				continue
			}
			if body == "" {
				if body, err = s.compose(ctx, item); err != nil {
					return err
				}
			}
			deliveries = append(deliveries, s.newDelivery(webhook, item.Event, body))
		}
	}
	return s.queue(ctx, deliveries...)
}

// Ping queues a message that says nothing, to try a receiver out.
func (s *Service) Ping(ctx context.Context, id domain.ID) (*Delivery, error) {
	webhook, err := s.store.Webhook(ctx, id)
	if err != nil {
		return nil, err
	}
	body, err := s.compose(ctx, News{Ping, func(context.Context) (any, error) { return struct{}{}, nil }})
	if err != nil {
		return nil, err
	}
	delivery := s.newDelivery(webhook, Ping, body)
	return delivery, s.queue(ctx, delivery)
}

func (s *Service) compose(ctx context.Context, news News) (string, error) {
	data, err := news.Data(ctx)
	if err != nil {
		return "", err
	}
	body, err := json.Marshal(struct {
		Type      string    `json:"type"`
		Timestamp time.Time `json:"timestamp"`
		Data      any       `json:"data"`
	}{news.Event.Type(), s.Now(), data})
	return string(body), err
}

func (s *Service) newDelivery(webhook *Webhook, event Event, body string) *Delivery {
	now := s.Now()
	return &Delivery{ID: s.NewID(), WebhookID: webhook.ID, Event: event, Body: body, Status: Pending, DueAt: &now, CreatedAt: now, UpdatedAt: now}
}

func (s *Service) queue(ctx context.Context, deliveries ...*Delivery) error {
	if len(deliveries) == 0 {
		return nil
	}
	s.AfterCommit(ctx, func(context.Context) { s.Wake() })
	return s.store.AddDeliveries(ctx, deliveries)
}
