package engagement_test

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestFlushCutShortAtAnyStepNeitherLosesNorDoubles(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		var want engagement.Counts
		engage := func() {
			r.like(tea)
			r.view(tea)
			want = want.Plus(engagement.Counts{Likes: 1, Views: 1})
		}
		for _, step := range []string{"seal", "store", "commit", "settle"} {
			for _, loaded := range []bool{false, true} {
				engage()
				if loaded {
					require.Equal(t, want, r.shown(tea))
				}
				r.before(step, func() error { return errCut })
				_, err := r.Flush(t.Context(), domain.Shard{})
				require.ErrorIs(t, err, errCut)
				require.Equal(t, want, r.shown(tea), step)
				engage()
				r.settled(want)
			}
		}
	})
}

func TestFlushOvertakenAtAnyStepNeitherLosesNorDoubles(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		var want engagement.Counts
		for _, step := range []string{"seal", "store", "settle"} {
			r.view(tea)
			r.before(step, func() error {
				for range 2 {
					r.like(tea)
					r.view(tea)
					r.flush()
				}
				// The overtaken flush must not settle a later batch that is not stored yet.
				r.view(tea)
				r.before("store", func() error { return errCut })
				_, err := r.Flush(t.Context(), domain.Shard{})
				assert.ErrorIs(t, err, errCut)
				return nil
			})
			r.flush()
			want = want.Plus(engagement.Counts{Likes: 2, Views: 4})
			require.Equal(t, want, r.shown(tea), step)
			r.settled(want)
		}
	})
}

func TestSlowLoadDoesNotStoreAnOldCount(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		r.before("fill", func() error { r.like(tea); return nil })
		r.shown(tea)
		require.Equal(t, engagement.Counts{Likes: 1}, r.shown(tea))
	})
}

func TestLikeThatALoadAlreadySawIsNotAddedAgain(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		for likes := range int64(2) {
			r.before("add", func() error { r.flush(); r.shown(tea); return nil })
			r.like(tea)
			require.Equal(t, engagement.Counts{Likes: likes + 1}, r.shown(tea))
		}
	})
}

func TestFlushMendsACountThatMissedALike(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		r.shown(tea)
		r.before("add", func() error { return errCut })
		r.like(tea)
		require.Zero(t, r.shown(tea))

		r.flush()

		require.Equal(t, engagement.Counts{Likes: 1}, r.shown(tea))
	})
}

func TestLikeMovesALoadedCountWithoutALoad(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		r.shown(tea)
		r.like(tea)
		tallies, err := r.Tallies.Read(t.Context(), []domain.ID{tea})
		require.NoError(t, err)
		require.Equal(t, &engagement.Total{SubjectID: tea, Counts: engagement.Counts{Likes: 1}}, tallies[0].Total)
	})
}

func TestShardsFlushEverySubjectOnceInBatches(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		subjects := make([]domain.ID, 1202)
		for i := range subjects {
			subjects[i] = domain.ID(i+1) << domain.ShardShift
			r.view(subjects[i])
		}
		r.before("store", func() error { return errCut })
		flushed, err := r.Flush(t.Context(), domain.Shard{Index: 0, Count: 2})
		require.ErrorIs(t, err, errCut)
		require.Contains(t, []int{101, 500}, flushed, "one batch fails alone")

		other, err := r.Flush(t.Context(), domain.Shard{Index: 1, Count: 2})
		require.NoError(t, err)
		require.Equal(t, 601, other)
		require.Equal(t, 601-flushed, r.flush())

		totals, err := r.Store.Totals(t.Context(), subjects)
		require.NoError(t, err)
		require.Len(t, totals, len(subjects))
		for _, total := range totals {
			require.Equal(t, engagement.Counts{Views: 1}, total.Counts)
		}
	})
}

func TestWarmUpLoadsActiveCountersAndOverwritesNone(t *testing.T) {
	t.Parallel()
	onTwins(t, func(t *testing.T, r *rig) {
		const cold, late, idle = tea + 1, tea + 2, tea + 3
		for _, subject := range []domain.ID{tea, cold, late} {
			r.like(subject)
		}
		r.flush()
		// Values that SQL does not have show whether they were replaced.
		plant := func(subject domain.ID) error {
			leased, err := r.Tallies.Lease(t.Context(), []domain.ID{subject}, "planted")
			if err == nil {
				_, err = r.Tallies.Fill(t.Context(), []engagement.Total{{SubjectID: subject, Counts: engagement.Counts{Likes: 99}}}, []string{leased[0].Lease})
			}
			return err
		}
		require.NoError(t, plant(tea))
		r.before("fill", func() error { return plant(late) })

		warmed, err := r.WarmUp(t.Context())

		require.NoError(t, err)
		require.Equal(t, 3, warmed)
		tallies, err := r.Tallies.Read(t.Context(), []domain.ID{tea, cold, late, idle})
		require.NoError(t, err)
		require.Equal(t, []int64{99, 1, 99}, []int64{tallies[0].Total.Likes, tallies[1].Total.Likes, tallies[2].Total.Likes})
		require.Nil(t, tallies[3].Total)
	})
}

func TestLockHoldersTakeTurns(t *testing.T) {
	t.Parallel()
	storagetest.Twins(t,
		func() engagement.Locks { return &memstore.Locks{} },
		func(client *redisstore.Client) engagement.Locks { return redisstore.Locks{Client: client} },
		func(t *testing.T, locks engagement.Locks) {
			var inside, turns atomic.Int32
			var nodes sync.WaitGroup
			for range 3 {
				nodes.Go(func() {
					assert.NoError(t, locks.Hold(t.Context(), "warm", func(context.Context) error {
						assert.EqualValues(t, 1, inside.Add(1))
						time.Sleep(20 * time.Millisecond)
						inside.Add(-1)
						turns.Add(1)
						return nil
					}))
				})
			}
			nodes.Wait()
			require.EqualValues(t, 3, turns.Load())
		})
}

func TestLikesGoOnWhileRedisIsDown(t *testing.T) {
	t.Parallel()
	client, err := redisstore.Open("redis://127.0.0.1", "closed:", slog.Default())
	require.NoError(t, err)
	// A closed client fails every command, and dials nothing.
	require.NoError(t, client.Close())
	r := newRig(t, redisstore.Tallies{Client: client})

	r.like(tea)

	require.Equal(t, engagement.Counts{Likes: 1}, r.shown(tea))
	require.False(t, r.Visit(t.Context(), domain.Actor{}, tea, engagement.View))
	_, err = r.Flush(t.Context(), domain.Shard{})
	require.Error(t, err)
	r.Tallies = memstore.NewTallies()
	require.Equal(t, 1, r.flush())
}

// BenchmarkCounts reads the counts of a page of 100 subjects that are loaded.
func BenchmarkCounts(b *testing.B) {
	var tallies engagement.Tallies = memstore.NewTallies()
	if keys := storagetest.RedisKeys(b); keys.URL != "" {
		client, err := redisstore.Open(keys.URL, keys.Prefix, slog.Default())
		require.NoError(b, err)
		defer func() { require.NoError(b, client.Close()) }()
		tallies = redisstore.Tallies{Client: client}
	}
	r, page := newRig(b, tallies), make([]domain.ID, 100)
	for i := range page {
		page[i] = r.NewID()
		r.view(page[i])
	}
	for b.Loop() {
		counts, err := r.Counts(b.Context(), page)
		require.NoError(b, err)
		require.EqualValues(b, 1, counts[page[99]].Views)
	}
}
