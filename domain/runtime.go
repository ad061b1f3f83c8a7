package domain

import (
	"context"
	"time"
)

// Runtime is what every service needs besides its own store.
type Runtime struct {
	Transactor
	IDs
	Publisher
	// Now is UTC, in the whole microseconds that every database keeps.
	Now func() time.Time
	// Zone decides where the shop's days begin.
	Zone *time.Location
}

// Transactor runs work in a database transaction that the context carries.
type Transactor interface {
	// InTx commits if work returns nil. A nested call joins the outer one. The outermost runs
	// work again after a deadlock, so work must make no network call and keep no state outside.
	InTx(ctx context.Context, work func(ctx context.Context) error) error
	// AfterCommit runs then once the transaction in ctx commits, or at once without one.
	// A crash can skip it: work that must happen is an Event.
	AfterCommit(ctx context.Context, then func(ctx context.Context))
}

// InTx is Transactor.InTx for work with a result. With an error the result is the zero value.
func InTx[T any](ctx context.Context, tx Transactor, work func(ctx context.Context) (T, error)) (T, error) {
	var result, none T
	err := tx.InTx(ctx, func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	if err != nil {
		return none, err
	}
	return result, nil
}

// Event is a fact that other parts of the shop act on later. It is stored as JSON, so its
// topic and field tags are a data format.
type Event interface {
	Topic() string
}

// Publisher stores events in the caller's transaction: an event exists if and only if that
// commits. Each consumer then gets it at least once, in no promised order.
type Publisher interface {
	Publish(ctx context.Context, events ...Event) error
}
