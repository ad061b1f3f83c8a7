package engagement_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

const tea domain.ID = 42

var errCut = errors.New("the node died here")

// rig is the counters on real stores, with a way to step in between any two calls to them.
type rig struct {
	*engagement.Counters
	t     testing.TB
	rows  sqlstore.Engagement
	ids   sequence
	hooks sync.Map
}

type sequence struct{ atomic.Int64 }

func (s *sequence) NewID() domain.ID { return domain.ID(s.Add(1)) }

func newRig(t testing.TB, tallies engagement.Tallies) *rig {
	db := storagetest.Open(t)
	r := &rig{t: t, rows: sqlstore.Engagement{DB: db}}
	r.Counters = &engagement.Counters{
		Runtime: domain.Runtime{Transactor: db, IDs: &r.ids, Now: time.Now, Zone: time.UTC},
		Store:   hookedStore{sqlstore.Counters{DB: db}, r},
		Tallies: hookedTallies{tallies, r},
		Locks:   &memstore.Locks{},
	}
	return r
}

// onTwins runs a test on each kind of tallies, and ends it with the audit.
func onTwins(t *testing.T, test func(*testing.T, *rig)) {
	storagetest.Twins(t,
		func() engagement.Tallies { return memstore.NewTallies() },
		func(client *redisstore.Client) engagement.Tallies { return redisstore.Tallies{Client: client} },
		func(t *testing.T, tallies engagement.Tallies) {
			r := newRig(t, tallies)
			test(t, r)
			found, err := r.rows.Audit(t.Context())
			require.NoError(t, err)
			require.Empty(t, found)
		})
}

// before runs hook ahead of the next call of that name. An error keeps the call from being made.
func (r *rig) before(call string, hook func() error) { r.hooks.Store(call, hook) }

func (r *rig) reach(call string) error {
	if hook, ok := r.hooks.LoadAndDelete(call); ok {
		return hook.(func() error)()
	}
	return nil
}

func (r *rig) like(subject domain.ID) {
	require.NoError(r.t, r.Change(r.t.Context(), subject, func(ctx context.Context) (engagement.Counts, error) {
		_, err := r.rows.AddReaction(ctx, &engagement.Reaction{
			ID: r.NewID(), CustomerID: r.NewID(), Kind: engagement.Like, SubjectKind: engagement.Item, SubjectID: subject, CreatedAt: r.Now(),
		})
		return engagement.Counts{Likes: 1}, err
	}))
}

func (r *rig) view(subject domain.ID) {
	require.True(r.t, r.Visit(r.t.Context(), domain.Actor{ID: r.NewID()}, subject, engagement.View))
}

func (r *rig) flush() int {
	flushed, err := r.Flush(r.t.Context(), domain.Shard{})
	require.NoError(r.t, err)
	return flushed
}

func (r *rig) shown(subject domain.ID) engagement.Counts {
	counts, err := r.Counts(r.t.Context(), []domain.ID{subject})
	require.NoError(r.t, err)
	return counts[subject]
}

// settled flushes until nothing waits, and requires the counts both as shown and in SQL alone.
func (r *rig) settled(want engagement.Counts) {
	r.t.Helper()
	r.flush()
	r.flush()
	require.Zero(r.t, r.flush())
	require.Equal(r.t, want, r.shown(tea))
	stored, err := r.Store.Totals(r.t.Context(), []domain.ID{tea})
	require.NoError(r.t, err)
	require.Equal(r.t, want, stored[0].Counts)
}

type hookedStore struct {
	engagement.CounterStore
	rig *rig
}

func (s hookedStore) AddScores(ctx context.Context, day engagement.Day, scores map[domain.ID]int64) error {
	if err := s.rig.reach("commit"); err != nil {
		return err
	}
	return s.CounterStore.AddScores(ctx, day, scores)
}

type hookedTallies struct {
	engagement.Tallies
	rig *rig
}

func (s hookedTallies) Fill(ctx context.Context, totals []engagement.Total, leases []string) ([]engagement.Tally, error) {
	if err := s.rig.reach("fill"); err != nil {
		return nil, err
	}
	return s.Tallies.Fill(ctx, totals, leases)
}

func (s hookedTallies) Add(ctx context.Context, subject domain.ID, lease string, change engagement.Counts) error {
	if err := s.rig.reach("add"); err != nil {
		return err
	}
	return s.Tallies.Add(ctx, subject, lease, change)
}

func (s hookedTallies) Seal(ctx context.Context, totals []engagement.Total) ([]engagement.Batch, error) {
	if err := s.rig.reach("seal"); err != nil {
		return nil, err
	}
	batches, err := s.Tallies.Seal(ctx, totals)
	return batches, errors.Join(err, s.rig.reach("store"))
}

func (s hookedTallies) Settle(ctx context.Context, subjects []domain.ID, batches []engagement.Batch) error {
	if err := s.rig.reach("settle"); err != nil {
		return err
	}
	return s.Tallies.Settle(ctx, subjects, batches)
}
