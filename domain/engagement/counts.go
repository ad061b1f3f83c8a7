package engagement

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Counts are a subject's five counts, or a change to them.
type Counts struct {
	Likes, Favorites, Comments, Shares, Views int64
}

// Plus returns the sum.
func (c Counts) Plus(d Counts) Counts {
	return Counts{c.Likes + d.Likes, c.Favorites + d.Favorites, c.Comments + d.Comments, c.Shares + d.Shares, c.Views + d.Views}
}

// score weighs each deed by the effort that it takes.
func (c Counts) score() int64 {
	return c.Views + 3*c.Shares + 5*c.Likes + 8*c.Favorites + 10*c.Comments
}

// Total is what SQL knows of a subject's counts.
type Total struct {
	SubjectID domain.ID
	Counts
	// Batch is the number of the last batch of visits that the counts include.
	Batch int64
}

// Batch is a numbered lot of one subject's views and shares on its way to SQL.
type Batch struct {
	Number int64
	Counts
}

// Tally is what the fast store holds for one subject.
type Tally struct {
	// Total is a copy from SQL plus the changes since, or nil.
	Total *Total
	// Lease names this copy from before it is read from SQL until it is dropped.
	Lease string
	// Open holds the visits that no flush has taken, and Sealed those that one has yet to settle.
	Open   Counts
	Sealed Batch
}

// over adds to a total the visits that it does not include.
func (t Tally) over(total Total) Counts {
	counts := total.Plus(t.Open)
	if t.Sealed.Number > total.Batch {
		counts = counts.Plus(t.Sealed.Counts)
	}
	return counts
}

// VisitKind is a deed that is counted but leaves no row.
type VisitKind string

// The kinds of visit.
const (
	View  VisitKind = "view"
	Share VisitKind = "share"
)

const (
	// VisitWindow is how long a visitor's repeats of a view or a share go uncounted.
	VisitWindow = 30 * time.Minute
	// TallyLife is how long a tally with nothing to flush is kept.
	TallyLife = 10 * time.Minute
)

// Visit is one view or share.
type Visit struct {
	SubjectID domain.ID
	Kind      VisitKind
	Visitor   string
	At        time.Time
}

// Tallies is the fast, shared side of the counters. Each method is atomic for each subject, and
// answers in the order of its subjects.
type Tallies interface {
	Read(ctx context.Context, subjects []domain.ID) ([]Tally, error)
	// Lease gives the lease to each subject that has none, and returns the tallies.
	Lease(ctx context.Context, subjects []domain.ID, lease string) ([]Tally, error)
	// Fill stores each total whose lease still stands, unless one is there, and returns the tallies.
	Fill(ctx context.Context, totals []Total, leases []string) ([]Tally, error)
	// Add applies a change to the copy that has this lease. Any other copy may or may not include
	// the change already, so it is dropped, with its lease.
	Add(ctx context.Context, subject domain.ID, lease string, change Counts) error
	// Visit counts a visit and makes its subject pending, unless it is a repeat within VisitWindow.
	Visit(ctx context.Context, visit Visit) (bool, error)
	// Pending lists the subjects that await Settle.
	Pending(ctx context.Context) ([]domain.ID, error)
	// Seal makes each subject pending and returns its sealed batch. Unless one is still unsettled,
	// that is its open visits, numbered above both its last batch and its total's.
	Seal(ctx context.Context, totals []Total) ([]Batch, error)
	// Settle empties each sealed batch that still has this number, and drops the subject's copy.
	// A subject with no visits left is no longer pending.
	Settle(ctx context.Context, subjects []domain.ID, batches []Batch) error
}

// CounterStore is the SQL side of the counters.
type CounterStore interface {
	// Journal notes a change, in the transaction that changes the rows. It locks nothing, so
	// likes of one subject do not queue.
	Journal(ctx context.Context, id, subject domain.ID, change Counts) error
	// Totals returns stored totals plus their journal, as of one moment, for those that have either.
	Totals(ctx context.Context, subjects []domain.ID) ([]Total, error)
	// Journaled lists the subjects that have changes in the journal.
	Journaled(ctx context.Context) ([]domain.ID, error)
	// LockTotals returns the stored totals of subjects, given in order, and starts any that is missing.
	LockTotals(ctx context.Context, subjects []domain.ID) ([]Total, error)
	// TakeJournal deletes changes of locked subjects, and returns their sums.
	TakeJournal(ctx context.Context, subjects []domain.ID) (map[domain.ID]Counts, error)
	SaveTotals(ctx context.Context, totals []Total) error

	// AddScores adds to the scores of locked subjects on a day.
	AddScores(ctx context.Context, day Day, scores map[domain.ID]int64) error
	// Rank drops the locked subjects' scores from before a day, and sets their popularity to the rest.
	Rank(ctx context.Context, subjects []domain.ID, since Day) error
	// ScoredBefore lists in order up to limit subjects that have a score from before a day.
	ScoredBefore(ctx context.Context, day Day, limit int) ([]domain.ID, error)
	// Active lists up to limit subjects by their scores, highest first.
	Active(ctx context.Context, limit int) ([]domain.ID, error)
}

// Locks lets nodes take turns.
type Locks interface {
	// Hold waits for the lock, and runs work with a context that ends before the lock lapses.
	Hold(ctx context.Context, name string, work func(ctx context.Context) error) error
}
