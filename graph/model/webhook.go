package model

import (
	"time"

	"github.com/pailou-shop/pailou/domain/webhook"
)

const (
	WebhookKind         Kind = "Webhook"
	WebhookDeliveryKind Kind = "WebhookDelivery"
)

type (
	WebhookEvent              = webhook.Event
	WebhookDeliveryStatus     = webhook.Status
	WebhookDeliveryConnection = Connection[*WebhookDelivery]
	WebhookDeliveryEdge       = Edge[*WebhookDelivery]
)

type Webhook struct{ *webhook.Webhook }

func Webhooks(webhooks []*webhook.Webhook) []*Webhook {
	return Each(webhooks, func(w *webhook.Webhook) *Webhook { return &Webhook{w} })
}

func (w *Webhook) ID() string { return WebhookKind.ID(w.Webhook.ID) }

type WebhookDelivery struct{ *webhook.Delivery }

func WebhookDeliveries(deliveries []*webhook.Delivery) []*WebhookDelivery {
	return Each(deliveries, func(delivery *webhook.Delivery) *WebhookDelivery { return &WebhookDelivery{delivery} })
}

func (d *WebhookDelivery) ID() string                { return WebhookDeliveryKind.ID(d.Delivery.ID) }
func (d *WebhookDelivery) NextAttemptAt() *time.Time { return d.DueAt }

func (d *WebhookDelivery) Attempts() []*WebhookAttempt {
	return Each(d.Delivery.Attempts, func(attempt webhook.Attempt) *WebhookAttempt { return &WebhookAttempt{attempt} })
}

type WebhookAttempt struct{ webhook.Attempt }

func (a *WebhookAttempt) StatusCode() *int { return Optional(a.Status) }
