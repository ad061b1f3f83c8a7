// Package outbox stores events with the transaction that caused them, and delivers each to
// its consumers at least once.
package outbox

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Message is one event on its way to one consumer.
type Message struct {
	ID       domain.ID
	Topic    string
	Consumer string
	Payload  string
	Attempts int
	// Claim marks the batch that is delivering the message, and DueAt is then when it lapses.
	Claim     domain.ID
	DueAt     time.Time
	Dead      bool
	LastError string
	CreatedAt time.Time
}

// Store keeps messages until they are acknowledged.
type Store interface {
	Add(ctx context.Context, messages []*Message) error
	// Claim takes up to limit due messages, counts an attempt on each, and hides them until then.
	Claim(ctx context.Context, claim domain.ID, now, until time.Time, limit int) ([]*Message, error)
	Acknowledge(ctx context.Context, id domain.ID) error
	// Postpone saves a failed message and frees it, unless its claim has passed to another.
	Postpone(ctx context.Context, message *Message) error
	// Busy reports whether any message is due or being delivered.
	Busy(ctx context.Context, now time.Time) (bool, error)

	// DeadLetters lists the newest first.
	DeadLetters(ctx context.Context, page domain.PageRequest) (domain.Page[*Message], error)
	// Revive makes a dead letter due with no attempts, or every one if id is zero, and counts them.
	Revive(ctx context.Context, id domain.ID, now time.Time) (int, error)
	// Discard deletes a dead letter, and reports whether there was one.
	Discard(ctx context.Context, id domain.ID) (bool, error)
}

type subscriber struct {
	wants  func(domain.Event) bool
	handle func(ctx context.Context, payload []byte) error
}

// Outbox implements domain.Publisher.
type Outbox struct {
	store     Store
	runtime   domain.Runtime
	log       *slog.Logger
	consumers map[string]map[string]subscriber
	taps      []Tap
	wake      chan struct{}
}

// New returns an outbox with no consumers.
func New(store Store, runtime domain.Runtime, log *slog.Logger) *Outbox {
	return &Outbox{store: store, runtime: runtime, log: log, consumers: map[string]map[string]subscriber{}, wake: make(chan struct{}, 1)}
}

// Subscribe adds a consumer of events of type E, before the outbox is first used. Its name is
// stored with each message. It may see an event twice, and must do no harm then.
func Subscribe[E domain.Event](o *Outbox, consumer string, handle func(context.Context, E) error) {
	SubscribeIf(o, consumer, func(E) bool { return true }, handle)
}

// SubscribeIf is Subscribe for a consumer that wants few of its topic's events. The others cost no message.
func SubscribeIf[E domain.Event](o *Outbox, consumer string, wants func(E) bool, handle func(context.Context, E) error) {
	var kind E
	if o.consumers[kind.Topic()] == nil {
		o.consumers[kind.Topic()] = map[string]subscriber{}
	}
	o.consumers[kind.Topic()][consumer] = subscriber{
		wants: func(event domain.Event) bool {
			typed, ok := event.(E)
			return !ok || wants(typed)
		},
		handle: func(ctx context.Context, payload []byte) error {
			var event E
			if err := json.Unmarshal(payload, &event); err != nil {
				return err
			}
			return handle(ctx, event)
		},
	}
}

// Tap sees events inside the transaction that publishes them, and fails it by returning an error.
// It suits a feature that keeps a queue of its own.
type Tap func(ctx context.Context, events []domain.Event) error

// AddTap adds a tap, before the outbox is first used.
func (o *Outbox) AddTap(tap Tap) { o.taps = append(o.taps, tap) }

// Publish stores one message for each consumer, so that one's failure repeats nothing for another.
func (o *Outbox) Publish(ctx context.Context, events ...domain.Event) error {
	for _, tap := range o.taps {
		if err := tap(ctx, events); err != nil {
			return err
		}
	}
	var messages []*Message
	now := o.runtime.Now()
	for _, event := range events {
		payload, err := json.Marshal(event)
		if err != nil {
			return err
		}
		for consumer, subscriber := range o.consumers[event.Topic()] {
			if !subscriber.wants(event) {
				continue
			}
			messages = append(messages, &Message{
				ID: o.runtime.NewID(), Topic: event.Topic(), Consumer: consumer, Payload: string(payload), DueAt: now, CreatedAt: now,
			})
		}
	}
	if len(messages) == 0 {
		return nil
	}
	if err := o.store.Add(ctx, messages); err != nil {
		return err
	}
	o.runtime.AfterCommit(ctx, func(context.Context) { o.Wake() })
	return nil
}

// Wake makes the worker look for due messages now rather than at its next poll.
func (o *Outbox) Wake() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

// Busy reports whether any message is due or being delivered, on any node.
func (o *Outbox) Busy(ctx context.Context) (bool, error) {
	return o.store.Busy(ctx, o.runtime.Now())
}
