// Package webhook tells other systems what happens in the shop.
package webhook

import (
	"context"
	"time"
)

// SendTimeout is how long a receiver has to answer.
const SendTimeout = 15 * time.Second

// Sender signs messages and posts them to receivers.
type Sender interface {
	Send(ctx context.Context, request Request) Reply
}

// Request is one try at handing a message to a receiver.
type Request struct {
	URL string
	// Secrets each add a signature. There are two while a secret is being replaced.
	Secrets   []string
	MessageID string
	Body      []byte
}

// Reply is what came of a Request.
type Reply struct {
	// Status is the HTTP status, or 0 if there was no answer.
	Status int
	// Detail is the start of the answer, or the reason why there was none.
	Detail     string
	RetryAfter time.Duration
}

// Accepted reports whether the receiver took the message.
func (r Reply) Accepted() bool { return r.Status >= 200 && r.Status < 300 }
