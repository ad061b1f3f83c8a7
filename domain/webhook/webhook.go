package webhook

import (
	"context"
	"log/slog"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Webhook is a receiver, and what it wants to hear of.
type Webhook struct {
	ID          domain.ID
	URL         string
	Description string
	Events      []Event
	// Paused webhooks gather their deliveries, and send them once resumed.
	Paused bool
	// Seed gives the signing secret together with the shop's own, so the database alone does not.
	Seed string
	// OldSeed is the one that was replaced. It signs too until OldSeedUntil.
	OldSeed      string
	OldSeedUntil *time.Time
	CreatedAt    time.Time
}

// Status says how a delivery stands.
type Status string

// The states of a delivery.
const (
	Pending   Status = "PENDING"
	Delivered Status = "DELIVERED"
	Failed    Status = "FAILED"
)

// Delivery is one message on its way to one receiver. Every attempt sends the same id and body.
type Delivery struct {
	ID        domain.ID
	WebhookID domain.ID
	Event     Event
	Body      string
	Status    Status
	// Failures counts from the start or the last replay.
	Failures int
	// Attempts are the latest, oldest first.
	Attempts []Attempt
	// Claim marks the batch that is sending the message, and DueAt is then when it lapses.
	Claim domain.ID
	// DueAt is set while the delivery is pending.
	DueAt     *time.Time
	CreatedAt time.Time
	UpdatedAt time.Time
}

// Attempt is a line of the delivery log. It is stored as JSON.
type Attempt struct {
	At         time.Time `json:"at"`
	DurationMs int       `json:"durationMs"`
	// Status is the HTTP status, or 0 if there was no answer.
	Status int    `json:"status"`
	Detail string `json:"detail"`
}

// Store keeps webhooks and their deliveries. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	// Create refuses with false if there are limit webhooks already.
	Create(ctx context.Context, webhook *Webhook, limit int) (bool, error)
	Save(ctx context.Context, webhook *Webhook) error
	Delete(ctx context.Context, id domain.ID) error
	Webhook(ctx context.Context, id domain.ID) (*Webhook, error)
	Lock(ctx context.Context, id domain.ID) (*Webhook, error)
	// Webhooks lists the oldest first.
	Webhooks(ctx context.Context) ([]*Webhook, error)
	// Due lists the webhooks that are not paused and have a delivery due.
	Due(ctx context.Context, now time.Time) ([]*Webhook, error)

	AddDeliveries(ctx context.Context, deliveries []*Delivery) error
	// Delivery treats those of a deleted webhook as gone.
	Delivery(ctx context.Context, id domain.ID) (*Delivery, error)
	// Deliveries lists the newest first. An empty status matches all.
	Deliveries(ctx context.Context, webhook domain.ID, status Status, page domain.PageRequest) (domain.Page[*Delivery], error)
	// Claim takes up to limit of a webhook's due deliveries, and hides them until then.
	Claim(ctx context.Context, webhook, claim domain.ID, now, until time.Time, limit int) ([]*Delivery, error)
	// Release saves a delivery and frees it, unless its claim has passed to another.
	Release(ctx context.Context, delivery *Delivery) error
	// Replay makes a delivery due with no failures, unless it is being sent.
	Replay(ctx context.Context, id domain.ID, now time.Time) error
	// ReplayFailed is Replay for all of a webhook's failed deliveries, and counts them.
	ReplayFailed(ctx context.Context, webhook domain.ID, now time.Time) (int, error)
	// Prune deletes the deliveries that were last touched before then.
	Prune(ctx context.Context, before time.Time) (int, error)
}

// Service holds the use cases of webhooks.
type Service struct {
	domain.Runtime
	store  Store
	sender Sender
	keys   Keys
	log    *slog.Logger
	wake   chan struct{}
}

// New returns a Service.
func New(rt domain.Runtime, store Store, sender Sender, keys Keys, log *slog.Logger) *Service {
	return &Service{Runtime: rt, store: store, sender: sender, keys: keys, log: log, wake: make(chan struct{}, 1)}
}
