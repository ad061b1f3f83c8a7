package engagement

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strconv"

	"github.com/pailou-shop/pailou/domain"
)

// Counters keeps the five counts of every subject.
//
// Likes, favourites and comments are journaled in SQL with their rows, so no fault of the fast
// store can lose one. Views and shares wait in the fast store alone until they are flushed.
type Counters struct {
	domain.Runtime
	Store   CounterStore
	Tallies Tallies
	Locks   Locks
}

// Counts returns the subjects' counts, in one round trip if they are all loaded. Otherwise it
// takes three, and one statement. While the fast store fails, SQL answers alone.
func (c *Counters) Counts(ctx context.Context, subjects []domain.ID) (map[domain.ID]Counts, error) {
	counts := make(map[domain.ID]Counts, len(subjects))
	tallies, err := c.Tallies.Read(ctx, subjects)
	if err != nil {
		totals, err := c.totals(ctx, subjects)
		for _, total := range totals {
			counts[total.SubjectID] = total.Counts
		}
		return counts, err
	}
	var missing []domain.ID
	for i, tally := range tallies {
		if tally.Total == nil {
			missing = append(missing, subjects[i])
		} else {
			counts[subjects[i]] = tally.over(*tally.Total)
		}
	}
	if len(missing) == 0 {
		return counts, nil
	}
	return counts, c.load(ctx, missing, counts)
}

// load copies totals from SQL. The lease is taken first, and any change that the statement could
// have missed revokes it, so a slow load never stores an old value.
func (c *Counters) load(ctx context.Context, subjects []domain.ID, into map[domain.ID]Counts) error {
	tallies, unshared := c.Tallies.Lease(ctx, subjects, rand.Text())
	totals, err := c.totals(ctx, subjects)
	if err != nil {
		return err
	}
	if unshared == nil {
		leases := make([]string, len(tallies))
		for i, tally := range tallies {
			leases[i] = tally.Lease
		}
		tallies, unshared = c.Tallies.Fill(ctx, totals, leases)
	}
	for i, total := range totals {
		switch {
		case unshared != nil:
			into[total.SubjectID] = total.Counts
		case tallies[i].Total != nil:
			into[total.SubjectID] = tallies[i].over(*tallies[i].Total)
		default:
			into[total.SubjectID] = tallies[i].over(total)
		}
	}
	return nil
}

// totals answers for every subject, in their order.
func (c *Counters) totals(ctx context.Context, subjects []domain.ID) ([]Total, error) {
	stored, err := c.Store.Totals(ctx, subjects)
	found := make(map[domain.ID]Total, len(stored))
	for _, total := range stored {
		found[total.SubjectID] = total
	}
	totals := make([]Total, len(subjects))
	for i, subject := range subjects {
		totals[i] = found[subject]
		totals[i].SubjectID = subject
	}
	return totals, err
}

// Change runs write in a transaction of its own, and counts the change that it returns.
// If the fast store misses the news, the next flush finds it in the journal and mends the copy.
func (c *Counters) Change(ctx context.Context, subject domain.ID, write func(context.Context) (Counts, error)) error {
	// Only a copy made before the transaction began is sure to lack its change.
	var lease string
	if before, err := c.Tallies.Read(ctx, []domain.ID{subject}); err == nil && before[0].Total != nil {
		lease = before[0].Lease
	}
	return c.InTx(ctx, func(ctx context.Context) error {
		change, err := write(ctx)
		if err != nil || change == (Counts{}) {
			return err
		}
		c.AfterCommit(ctx, func(ctx context.Context) { _ = c.Tallies.Add(ctx, subject, lease, change) })
		return c.Store.Journal(ctx, c.NewID(), subject, change)
	})
}

// Visit reports whether it counted the visit: not if it is a repeat, or the fast store fails.
// A guest is known by network and browser.
func (c *Counters) Visit(ctx context.Context, visitor domain.Actor, subject domain.ID, kind VisitKind) bool {
	visit := Visit{SubjectID: subject, Kind: kind, Visitor: strconv.FormatInt(int64(visitor.ID), 10), At: c.Now()}
	if !visitor.SignedIn() {
		client := domain.ClientOf(ctx)
		sum := sha256.Sum256([]byte(client.Network() + " " + client.UserAgent))
		visit.Visitor = base64.RawURLEncoding.EncodeToString(sum[:12])
	}
	counted, err := c.Tallies.Visit(ctx, visit)
	return counted && err == nil
}

const maxWarmed = 10_000

// WarmUp loads the counts of the most active subjects, on one node at a time. It leaves alone
// any that are loaded, and returns how many subjects it went through.
func (c *Counters) WarmUp(ctx context.Context) (warmed int, err error) {
	err = c.Locks.Hold(ctx, "warm-counters", func(ctx context.Context) error {
		active, err := c.Store.Active(ctx, maxWarmed)
		if err != nil {
			return err
		}
		for subjects := range slices.Chunk(active, batchSize) {
			if _, err := c.Counts(ctx, subjects); err != nil {
				return err
			}
			warmed += len(subjects)
		}
		return nil
	})
	return warmed, err
}
