package model

import (
	"encoding/json"
	"strings"

	"github.com/pailou-shop/pailou/domain/activity"
	"github.com/pailou-shop/pailou/jobs/outbox"
)

const DeadLetterKind Kind = "DeadLetter"

type (
	DeadLetterConnection = Connection[*DeadLetter]
	DeadLetterEdge       = Edge[*DeadLetter]
)

type DeadLetter struct{ *outbox.Message }

func DeadLetters(messages []*outbox.Message) []*DeadLetter {
	return Each(messages, func(message *outbox.Message) *DeadLetter { return &DeadLetter{message} })
}

func (d *DeadLetter) ID() string { return DeadLetterKind.ID(d.Message.ID) }

// Payload shows nothing of one that cannot be read, which may be the very reason for its death.
func (d *DeadLetter) Payload() (string, error) {
	decoder := json.NewDecoder(strings.NewReader(d.Message.Payload))
	decoder.UseNumber()
	var fields map[string]any
	_ = decoder.Decode(&fields)
	return activity.Redact(fields)
}
