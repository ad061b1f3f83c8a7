// Package activity records what staff change, and when.
package activity

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	keptFor          = 2 * 366 * 24 * time.Hour
	maxSubjectLength = 100
)

// Outcome is what came of an action.
type Outcome string

// The outcomes. Unknown is that of an action under way, or of one whose node died.
const (
	Unknown   Outcome = "UNKNOWN"
	Succeeded Outcome = "SUCCEEDED"
	Refused   Outcome = "REFUSED"
	Failed    Outcome = "FAILED"
)

// OutcomeOf returns the outcome of an action that ended with err, which may be nil.
func OutcomeOf(err error) Outcome {
	switch {
	case err == nil:
		return Succeeded
	case domain.Refusals(err) != nil && !domain.Is(err, domain.Unavailable):
		return Refused
	default:
		return Failed
	}
}

// Entry is one action of one member of staff.
type Entry struct {
	ID        domain.ID
	ActorID   domain.ID
	ActorRole domain.Role
	IPAddress string
	Action    string
	// Arguments is JSON, as Redact leaves it.
	Arguments string
	// Subject is the public id of what was acted on, or empty.
	Subject   string
	Outcome   Outcome
	CreatedAt time.Time
}

// Filter narrows the log. Zero fields match all.
type Filter struct {
	ActorID         domain.ID
	Action, Subject string
	// From is included and Until is not.
	From, Until time.Time
}

// Store keeps the log.
type Store interface {
	Add(ctx context.Context, entry *Entry) error
	// Conclude writes the entry's outcome and subject.
	Conclude(ctx context.Context, entry *Entry) error
	// Entries lists the newest first.
	Entries(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*Entry], error)
	Prune(ctx context.Context, before time.Time) (int, error)
}

// Service holds the use cases of the log.
type Service struct {
	domain.Runtime
	Store Store
}

// Begin records an action before it is taken, so that not even a crash leaves a change unrecorded.
func (s *Service) Begin(ctx context.Context, actor domain.Actor, action, subject string, arguments map[string]any) (*Entry, error) {
	redacted, err := Redact(arguments)
	if err != nil {
		return nil, err
	}
	entry := &Entry{
		ID: s.NewID(), ActorID: actor.ID, ActorRole: actor.Role, Action: action, Arguments: redacted,
		Subject: domain.Excerpt(subject, maxSubjectLength), Outcome: Unknown, CreatedAt: s.Now(),
	}
	if address := domain.ClientOf(ctx).Address; address.IsValid() {
		entry.IPAddress = address.WithZone("").String()
	}
	return entry, s.Store.Add(ctx, entry)
}

// Conclude records how an action ended, even if its caller has hung up.
func (s *Service) Conclude(ctx context.Context, entry *Entry) error {
	return s.Store.Conclude(context.WithoutCancel(ctx), entry)
}

// List returns a page of the log, newest first.
func (s *Service) List(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*Entry], error) {
	return s.Store.Entries(ctx, filter, page)
}

// Prune deletes the entries that are over two years old, and counts them.
func (s *Service) Prune(ctx context.Context) (int, error) {
	return s.Store.Prune(ctx, s.Now().Add(-keptFor))
}
