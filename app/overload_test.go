package app_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestAnOverloadedNodeRefusesTheExcessAndStillBrowses(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--max-requests=1", "--queue-timeout=30s"))
	tea, buyer := shop.Variant("30.00", 20), shop.Customer()
	const accepted, excess = 1 + 8, 3
	replies := make(chan apptest.Reply, accepted+excess)

	// No order of this buyer's can finish until the transaction does.
	require.NoError(t, shop.App.DB.InTx(t.Context(), func(ctx context.Context) error {
		require.NoError(t, shop.App.API.Core.Accounts.Lock(ctx, buyer.Actor.ID))
		for range accepted + excess {
			go func() { replies <- buyer.TryOrder(apptest.Lines(apptest.Line(tea, 1))) }()
		}
		for range excess {
			refusal := <-replies
			require.Equal(t, "UNAVAILABLE", refusal.Code())
			require.EqualValues(t, 1, refusal.Get("errors.0.extensions.retryAfterSeconds").Int())
		}
		require.Equal(t, 20, shop.Available(tea))
		return nil
	}))

	for range accepted {
		shop.OK(<-replies)
	}
	buyer.Place(tea, 1)
	require.Equal(t, 20-accepted-1, shop.Available(tea))
}
