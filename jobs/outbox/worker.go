package outbox

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	workers      = 8
	pollInterval = 500 * time.Millisecond
	// A claim outlasts a delivery, so only the messages of a dead node are taken over.
	deliveryTimeout = 30 * time.Second
	claimSpan       = deliveryTimeout + 10*time.Second
	// MaxAttempts spans about eight hours. After it a message is kept as a dead letter.
	MaxAttempts = 20
	maxBackoff  = time.Hour

	maxErrorLength = 1000
)

// Run delivers messages until ctx ends, and then waits for the deliveries under way.
func (o *Outbox) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	slots := make(chan struct{}, workers)
	for {
		for _, message := range o.claim(ctx, workers-len(slots)) {
			slots <- struct{}{}
			running.Go(func() {
				o.deliver(context.WithoutCancel(ctx), message)
				<-slots
				o.Wake()
			})
		}
		select {
		case <-ctx.Done():
			return
		case <-o.wake:
		case <-time.After(pollInterval):
		}
	}
}

func (o *Outbox) claim(ctx context.Context, limit int) []*Message {
	if limit == 0 {
		return nil
	}
	now := o.runtime.Now()
	messages, err := o.store.Claim(ctx, o.runtime.NewID(), now, now.Add(claimSpan), limit)
	if err != nil && ctx.Err() == nil {
		o.log.ErrorContext(ctx, "reading the outbox failed", "error", err)
	}
	return messages
}

func (o *Outbox) deliver(ctx context.Context, message *Message) {
	err := o.handle(ctx, message)
	if err == nil {
		err = o.store.Acknowledge(ctx, message.ID)
	} else {
		o.log.WarnContext(ctx, "an event's consumer failed", "topic", message.Topic, "consumer", message.Consumer, "attempt", message.Attempts, "error", err)
		message.LastError, message.Dead = domain.Excerpt(err.Error(), maxErrorLength), message.Attempts >= MaxAttempts
		message.DueAt = o.runtime.Now().Add(min(time.Second<<min(message.Attempts-1, MaxAttempts), maxBackoff))
		err = o.store.Postpone(ctx, message)
	}
	if err != nil {
		o.log.ErrorContext(ctx, "recording a delivery failed; it will be repeated", "topic", message.Topic, "error", err)
	}
}

func (o *Outbox) handle(ctx context.Context, message *Message) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	handle := o.consumers[message.Topic][message.Consumer].handle
	if handle == nil {
		return errors.New("this release has no such consumer")
	}
	ctx, cancel := context.WithTimeout(ctx, deliveryTimeout)
	defer cancel()
	return handle(ctx, []byte(message.Payload))
}
