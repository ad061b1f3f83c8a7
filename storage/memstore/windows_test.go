package memstore_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain/ratelimit"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestAWindowSlides(t *testing.T) {
	storagetest.Twins(t,
		func() ratelimit.Windows { return memstore.NewWindows() },
		func(client *redisstore.Client) ratelimit.Windows { return redisstore.Windows{Client: client} },
		func(t *testing.T, windows ratelimit.Windows) {
			start := time.Now()
			waitAt := func(second time.Duration) time.Duration {
				wait, err := windows.Take(t.Context(), "key", 2, time.Minute, start.Add(second*time.Second))
				require.NoError(t, err)
				return wait / time.Second
			}
			require.Equal(t, []time.Duration{0, 0, 10, 1, 0, 39}, []time.Duration{waitAt(0), waitAt(40), waitAt(50), waitAt(59), waitAt(60), waitAt(61)})
			require.NoError(t, windows.Reset(t.Context(), "key"))
			require.Zero(t, waitAt(61))
		})
}
