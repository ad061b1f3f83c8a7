// Package admission turns away, without touching SQL, those who cannot get one of a few units.
// It only ever spares work: the quota in SQL decides who gets a unit.
package admission

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/pailou-shop/pailou/domain"
)

const (
	// Patience is how long an admitted request may go unreported. After that its node is taken
	// for dead, and the gate is read from SQL again.
	Patience = 10 * time.Second
	// Life bounds how long a gate that missed a message, as in a failover, can stay wrong.
	Life = 10 * time.Minute
	// MaxQuantity bounds what a gate has to read and remember. A larger offer has none.
	MaxQuantity = 100_000
)

// Ticket is one request for units. A retry has the same UserID and Key.
type Ticket struct {
	UserID   domain.ID
	Key      string
	Quantity int
}

// Record is an offer as SQL has it. A ticket whose units came back has a Quantity of zero.
type Record struct {
	Quantity, PerUser int
	// From is included and Until is not.
	From, Until time.Time
	Tickets     []Ticket
}

// Verdict is a gate's answer.
type Verdict string

// The verdicts.
const (
	// Admitted sets the units aside until Confirm or Abandon.
	Admitted Verdict = "admitted"
	// Known is for a ticket that was admitted before. It passes, and takes no more units.
	Known Verdict = "known"
	// Unloaded asks for Load.
	Unloaded     Verdict = "unloaded"
	NotActive    Verdict = "not-active"
	LimitReached Verdict = "limit-reached"
	SoldOut      Verdict = "sold-out"
)

// Gates keeps the gates. Each method is atomic.
type Gates interface {
	// Admit judges a ticket. With Unloaded comes the epoch to pass to Load.
	Admit(ctx context.Context, gate string, ticket Ticket, now time.Time) (verdict Verdict, epoch string, err error)
	// Load opens a gate, unless it was reset or had units released since the epoch was given out,
	// in which case the record may be stale. Tickets confirmed meanwhile are kept.
	Load(ctx context.Context, gate, epoch string, record *Record) error
	// Confirm records a commit, whether or not the gate remembers admitting the ticket.
	Confirm(ctx context.Context, gate string, ticket Ticket) error
	// Abandon forgets a ticket that was admitted and not confirmed.
	Abandon(ctx context.Context, gate string, ticket Ticket) error
	// Release frees a ticket's units, and leaves it Known. A repeat changes nothing.
	Release(ctx context.Context, gate string, ticket Ticket) error
	Reset(ctx context.Context, gate string) error
}

// Offer is something limited.
type Offer struct {
	Gate string
	// Read returns nil for an offer that needs no gate.
	Read func(ctx context.Context) (*Record, error)
	// Refusal words NotActive, LimitReached or SoldOut.
	Refusal func(Verdict) error
}

// Keeper lets requests through the gates.
type Keeper struct {
	Gates Gates
	Now   func() time.Time

	loading singleflight.Group
}

// Through runs take, a whole transaction, unless the gate turns the ticket away. take reports
// whether the ticket now holds its units. While the gates fail, everyone passes.
func (k *Keeper) Through(ctx context.Context, offer Offer, ticket Ticket, take func() (holds bool, err error)) error {
	verdict := k.admit(ctx, offer, ticket)
	if verdict == NotActive || verdict == LimitReached || verdict == SoldOut {
		return offer.Refusal(verdict)
	}
	holds, err := take()
	if verdict == Unloaded {
		return err
	}

	// A report that is lost is made good when its ticket outlasts Patience.
	switch ctx := context.WithoutCancel(ctx); {
	case err == nil && holds:
		_ = k.Gates.Confirm(ctx, offer.Gate, ticket)
	case verdict == Known:
	case domain.Is(err, domain.SoldOut) || err != nil && domain.Refusals(err) == nil:
		// The gate knew less than SQL, or nobody knows whether the commit went through.
		_ = k.Gates.Reset(ctx, offer.Gate)
	default:
		_ = k.Gates.Abandon(ctx, offer.Gate, ticket)
	}
	return err
}

// admit returns Unloaded if there is no gate to ask.
func (k *Keeper) admit(ctx context.Context, offer Offer, ticket Ticket) Verdict {
	verdict, epoch, err := k.Gates.Admit(ctx, offer.Gate, ticket, k.Now())
	if err == nil && verdict == Unloaded {
		_, err, _ = k.loading.Do(offer.Gate+epoch, func() (any, error) {
			record, err := offer.Read(ctx)
			if record == nil || err != nil {
				return nil, err
			}
			return nil, k.Gates.Load(ctx, offer.Gate, epoch, record)
		})
		if err == nil {
			verdict, _, err = k.Gates.Admit(ctx, offer.Gate, ticket, k.Now())
		}
	}
	if err != nil {
		return Unloaded
	}
	return verdict
}
