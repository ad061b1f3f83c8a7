package memstore

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/admission"
)

const maxGates = 10_000

// Gates implements admission.Gates.
type Gates struct {
	mu    sync.Mutex
	gates *otter.Cache[string, *gate]
}

type gate struct {
	epoch string
	// terms is nil until the gate is loaded.
	terms   *admission.Record
	held    int
	byUser  map[domain.ID]int
	tickets map[ticketID]int
	pending map[ticketID]time.Time
}

type ticketID struct {
	user domain.ID
	key  string
}

func idOf(ticket admission.Ticket) ticketID { return ticketID{ticket.UserID, ticket.Key} }

// NewGates returns gates that are all unloaded.
func NewGates() *Gates {
	return &Gates{gates: otter.Must(&otter.Options[string, *gate]{
		MaximumSize: maxGates, ExpiryCalculator: otter.ExpiryWriting[string, *gate](admission.Life),
	})}
}

func (s *Gates) with(name string, use func(*gate)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, found := s.gates.GetIfPresent(name)
	if !found {
		g = &gate{}
		g.reset()
		s.gates.Set(name, g)
	}
	use(g)
	return nil
}

func (s *Gates) Admit(_ context.Context, name string, ticket admission.Ticket, now time.Time) (verdict admission.Verdict, epoch string, err error) {
	err = s.with(name, func(g *gate) { verdict, epoch = g.admit(ticket, now), g.epoch })
	return verdict, epoch, err
}

func (s *Gates) Load(_ context.Context, name, epoch string, record *admission.Record) error {
	return s.with(name, func(g *gate) {
		if g.terms != nil || g.epoch != epoch {
			return
		}
		g.terms = record
		for _, ticket := range record.Tickets {
			g.hold(ticket)
		}
	})
}

func (s *Gates) Confirm(_ context.Context, name string, ticket admission.Ticket) error {
	return s.with(name, func(g *gate) {
		delete(g.pending, idOf(ticket))
		g.hold(ticket)
	})
}

func (s *Gates) Abandon(_ context.Context, name string, ticket admission.Ticket) error {
	return s.with(name, func(g *gate) {
		if _, pending := g.pending[idOf(ticket)]; pending {
			g.set(idOf(ticket), 0)
			delete(g.pending, idOf(ticket))
			delete(g.tickets, idOf(ticket))
		}
	})
}

func (s *Gates) Release(_ context.Context, name string, ticket admission.Ticket) error {
	return s.with(name, func(g *gate) {
		if g.terms == nil {
			g.reset()
		} else {
			g.set(idOf(ticket), 0)
		}
	})
}

func (s *Gates) Reset(_ context.Context, name string) error { return s.with(name, (*gate).reset) }

func (g *gate) reset() {
	*g = gate{epoch: rand.Text(), byUser: map[domain.ID]int{}, tickets: map[ticketID]int{}, pending: map[ticketID]time.Time{}}
}

func (g *gate) admit(ticket admission.Ticket, now time.Time) admission.Verdict {
	for _, deadline := range g.pending {
		if !now.Before(deadline) {
			g.reset()
			break
		}
	}
	switch _, known := g.tickets[idOf(ticket)]; {
	case g.terms == nil:
		return admission.Unloaded
	case known:
		return admission.Known
	case now.Before(g.terms.From) || !now.Before(g.terms.Until):
		return admission.NotActive
	case g.byUser[ticket.UserID]+ticket.Quantity > g.terms.PerUser:
		return admission.LimitReached
	case g.held+ticket.Quantity > g.terms.Quantity:
		return admission.SoldOut
	}
	g.hold(ticket)
	g.pending[idOf(ticket)] = now.Add(admission.Patience)
	return admission.Admitted
}

func (g *gate) hold(ticket admission.Ticket) {
	if _, known := g.tickets[idOf(ticket)]; !known {
		g.set(idOf(ticket), ticket.Quantity)
	}
}

func (g *gate) set(id ticketID, units int) {
	change := units - g.tickets[id]
	g.held, g.byUser[id.user], g.tickets[id] = g.held+change, g.byUser[id.user]+change, units
}
