package app_test

import (
	"context"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/model"
)

// backlogHeap is far less than 50,000 orders take up if they are read at once.
const backlogHeap = 8 << 20

func TestBacklogDrainsWhileTheAPIAnswers(t *testing.T) { drainBacklog(t, 1_000) }

// BenchmarkBacklog makes the test's checks at full size.
func BenchmarkBacklog(b *testing.B) {
	for range b.N {
		took, growth, waits := drainBacklog(b, 50_000)
		b.ReportMetric(took.Seconds(), "drain-s")
		b.ReportMetric(float64(growth)/(1<<20), "heap-growth-MB")
		b.ReportMetric(waits[len(waits)*95/100].Seconds()*1000, "p95-ms/cart-write")
	}
}

// drainBacklog measures the whole process's heap, so nothing may run beside it.
func drainBacklog(t testing.TB, size int) (took time.Duration, growth int64, waits []time.Duration) {
	t.Helper()
	shop := apptest.Start(t, apptest.Flags("--job-lease=1m"))
	tea, shopper := shop.Variant("30.00", size+1), shop.Customer()
	leaveBacklog(shop, tea, size)
	liveHeap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before, began, answeredMidway := liveHeap(), time.Now(), false

	shop.Admin().Must(`mutation { jobRun(name: "close-expired-orders") { userErrors{code} } }`, nil)
	for available := 1; available <= size; time.Sleep(time.Duration(size) * 10 * time.Microsecond) {
		asked := time.Now()
		shopper.Must(`mutation($id: ID!) { cartLineSet(variantId: $id, quantity: 1) { userErrors{code} } }`, apptest.Vars{"id": tea.ID})
		waits = append(waits, time.Since(asked))
		available = shop.Available(tea)
		answeredMidway = answeredMidway || 1 < available && available <= size
		growth = max(growth, liveHeap()-before)
		require.Less(t, time.Since(began), apptest.Patience*time.Duration(1+size/1000), "the backlog never drained")
	}
	took = time.Since(began)

	require.True(t, answeredMidway)
	require.Less(t, growth, int64(backlogHeap))
	require.EqualValues(t, size, shop.Staff().Must(`{ allOrders(filter: {status: CLOSED}) { totalCount } }`, nil).Get("totalCount").Int())
	slices.Sort(waits)
	return took, growth, waits
}

// leaveBacklog copies one real order, because placing each would take longer than closing it.
func leaveBacklog(shop *apptest.Shop, variant apptest.Variant, size int) {
	t, rt, core, buyer := shop.T, shop.App.Runtime, shop.App.API.Core, shop.Customer()
	_, id := model.ParseID(buyer.Place(variant, 1))
	copied, err := core.Orders.For(t.Context(), buyer.Actor, id)
	require.NoError(t, err)
	lines, err := core.Orders.Lines(t.Context(), []domain.ID{id})
	require.NoError(t, err)
	for left := size - 1; left > 0; left -= 500 {
		require.NoError(t, rt.InTx(t.Context(), func(ctx context.Context) error {
			for range min(left, 500) {
				copied.ID, copied.IdempotencyKey = rt.NewID(), shop.Unique("copy")
				lines[0].OrderID = copied.ID
				if err := core.Orders.Store.Create(ctx, copied, lines); err != nil {
					return err
				}
			}
			return core.Stock.Reserve(ctx, order.Units([]*order.Line{{VariantID: lines[0].VariantID, Quantity: min(left, 500)}}))
		}))
	}
	shop.Advance(time.Hour)
}
