package snowflake_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/storage/snowflake"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestIDsGrowWhenTheClockStepsBack(t *testing.T) {
	now := time.Now()
	ids, err := snowflake.Start(t.Context(), sqlstore.Leases{DB: storagetest.Open(t)}, func() time.Time { return now })
	require.NoError(t, err)

	var last domain.ID
	for _, step := range []time.Duration{0, time.Second, -time.Hour, 2 * time.Hour} {
		now = now.Add(step)
		require.NoError(t, ids.Renew(t.Context()))
		for range 10_000 {
			id := ids.NewID()
			require.Greater(t, id, last)
			last = id
		}
	}
}

func TestANodeWhoseLeaseLapsedRepeatsNoneOfItsSuccessorsIDs(t *testing.T) {
	leases, now := sqlstore.Leases{DB: storagetest.Open(t)}, time.Now()
	clock := func() time.Time { return now }
	paused, err := snowflake.Start(t.Context(), leases, clock)
	require.NoError(t, err)
	now = now.Add(time.Hour)
	successor, err := snowflake.Start(t.Context(), leases, clock)
	require.NoError(t, err)

	seen := map[domain.ID]bool{}
	for range 2 {
		for range 5000 {
			seen[paused.NewID()], seen[successor.NewID()] = true, true
		}
		require.NoError(t, paused.Renew(t.Context()))
	}

	require.Len(t, seen, 20_000)
	require.NoError(t, paused.Stop(t.Context()))
	require.Panics(t, func() { paused.NewID() })
}
