package memstore

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
)

const (
	maxIdleTallies = 100_000
	maxVisitors    = 500_000
)

// Tallies implements engagement.Tallies.
type Tallies struct {
	mu sync.Mutex
	// A tally is in one of the two. A pending one holds visits that are nowhere else, and is never evicted.
	pending map[domain.ID]*tally
	idle    *otter.Cache[domain.ID, *tally]
	// visitors holds when each visit, with its time left out, was last counted.
	visitors *otter.Cache[engagement.Visit, time.Time]
}

type tally struct {
	engagement.Tally
	unsettled bool
}

// NewTallies returns a store with no tallies.
func NewTallies() *Tallies {
	return &Tallies{
		pending: map[domain.ID]*tally{},
		idle: otter.Must(&otter.Options[domain.ID, *tally]{
			MaximumSize: maxIdleTallies, ExpiryCalculator: otter.ExpiryWriting[domain.ID, *tally](engagement.TallyLife),
		}),
		visitors: otter.Must(&otter.Options[engagement.Visit, time.Time]{
			MaximumSize: maxVisitors, ExpiryCalculator: otter.ExpiryWriting[engagement.Visit, time.Time](engagement.VisitWindow),
		}),
	}
}

func (s *Tallies) find(subject domain.ID) *tally {
	if t, ok := s.pending[subject]; ok {
		return t
	}
	t, ok := s.idle.GetIfPresent(subject)
	if !ok {
		t = &tally{}
		s.idle.Set(subject, t)
	}
	return t
}

func (s *Tallies) makePending(subject domain.ID) *tally {
	s.pending[subject] = s.find(subject)
	s.idle.Invalidate(subject)
	return s.pending[subject]
}

// each runs step n times under the lock, and returns the tallies as step left them.
func (s *Tallies) each(n int, step func(i int) *tally) []engagement.Tally {
	s.mu.Lock()
	defer s.mu.Unlock()
	tallies := make([]engagement.Tally, n)
	for i := range tallies {
		tallies[i] = step(i).Tally
	}
	return tallies
}

func (s *Tallies) Read(_ context.Context, subjects []domain.ID) ([]engagement.Tally, error) {
	return s.each(len(subjects), func(i int) *tally { return s.find(subjects[i]) }), nil
}

func (s *Tallies) Lease(_ context.Context, subjects []domain.ID, lease string) ([]engagement.Tally, error) {
	return s.each(len(subjects), func(i int) *tally {
		t := s.find(subjects[i])
		if t.Lease == "" {
			t.Lease = lease
		}
		return t
	}), nil
}

func (s *Tallies) Fill(_ context.Context, totals []engagement.Total, leases []string) ([]engagement.Tally, error) {
	return s.each(len(totals), func(i int) *tally {
		t := s.find(totals[i].SubjectID)
		if t.Lease == leases[i] && t.Total == nil {
			t.Total = new(totals[i])
		}
		return t
	}), nil
}

func (s *Tallies) Add(_ context.Context, subject domain.ID, lease string, change engagement.Counts) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.find(subject); t.Total != nil && t.Lease == lease {
		// Readers hold the old value, so it is replaced and not changed.
		t.Total = &engagement.Total{SubjectID: subject, Counts: t.Total.Plus(change), Batch: t.Total.Batch}
	} else {
		t.Total, t.Lease = nil, ""
	}
	return nil
}

func (s *Tallies) Visit(_ context.Context, visit engagement.Visit) (bool, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := visit.At
	visit.At = time.Time{}
	if last, ok := s.visitors.GetIfPresent(visit); ok && now.Sub(last) < engagement.VisitWindow {
		return false, nil
	}
	s.visitors.Set(visit, now)
	if t := s.makePending(visit.SubjectID); visit.Kind == engagement.Share {
		t.Open.Shares++
	} else {
		t.Open.Views++
	}
	return true, nil
}

func (s *Tallies) Pending(context.Context) ([]domain.ID, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.pending)), nil
}

func (s *Tallies) Seal(_ context.Context, totals []engagement.Total) ([]engagement.Batch, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	batches := make([]engagement.Batch, len(totals))
	for i, total := range totals {
		t := s.makePending(total.SubjectID)
		if !t.unsettled {
			t.Sealed = engagement.Batch{Number: max(t.Sealed.Number, total.Batch) + 1, Counts: t.Open}
			t.Open, t.unsettled = engagement.Counts{}, true
		}
		batches[i] = t.Sealed
	}
	return batches, nil
}

func (s *Tallies) Settle(_ context.Context, subjects []domain.ID, batches []engagement.Batch) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, subject := range subjects {
		t := s.find(subject)
		t.Total, t.Lease = nil, ""
		if t.Sealed.Number == batches[i].Number {
			t.Sealed.Counts, t.unsettled = engagement.Counts{}, false
		}
		if !t.unsettled && t.Open == (engagement.Counts{}) {
			delete(s.pending, subject)
			s.idle.Set(subject, t)
		}
	}
	return nil
}
