package checkin_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain/checkin"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestBitmapsOnlyGainDaysAndTellEmptyFromMissing(t *testing.T) {
	t.Parallel()
	type months = map[checkin.Month]checkin.Days
	const missing, empty, january checkin.Month = 24310, 24311, 24312
	storagetest.Twins(t,
		func() checkin.Bitmaps { return memstore.NewBitmaps() },
		func(client *redisstore.Client) checkin.Bitmaps { return redisstore.Bitmaps{Client: client} },
		func(t *testing.T, bitmaps checkin.Bitmaps) {
			first := checkin.Days(0).With(1)
			require.NoError(t, bitmaps.Merge(t.Context(), 7, months{january: first.With(31), empty: 0}))
			require.NoError(t, bitmaps.Merge(t.Context(), 7, months{january: first.With(8)}))
			require.NoError(t, bitmaps.Merge(t.Context(), 8, months{missing: checkin.AllDays}))

			found, err := bitmaps.Months(t.Context(), 7, []checkin.Month{missing, empty, january})

			require.NoError(t, err)
			require.Equal(t, months{january: first.With(8).With(31), empty: 0}, found)
		})
}
