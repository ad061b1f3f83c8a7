package app_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/storage/memstore"
)

// watchedSessions calls onRead after each read of a ticket's holder.
type watchedSessions struct {
	auth.SessionStore
	onRead func()
}

func (s watchedSessions) Holder(ctx context.Context, hash string) (*auth.Holder, error) {
	defer s.onRead()
	return s.SessionStore.Holder(ctx, hash)
}

func TestOnlyACustomersFreshlyReadTicketIsCached(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	readsForTwoRequests := func(client *apptest.Client, readTakes time.Duration) (reads int) {
		sessions := *shop.App.Gate.Sessions
		now := shop.Now()
		sessions.Now = func() time.Time { return now }
		sessions.Cache = memstore.NewTickets()
		sessions.Store = watchedSessions{sessions.Store, func() { reads, now = reads+1, now.Add(readTakes) }}
		for range 2 {
			actor, err := sessions.Resolve(t.Context(), client.Token)
			require.NoError(t, err)
			require.NotZero(t, actor.ID)
		}
		return reads
	}

	require.Equal(t, 1, readsForTwoRequests(shop.Customer(), 0))
	require.Equal(t, 2, readsForTwoRequests(shop.Customer(), 2*time.Second))
	require.Equal(t, 2, readsForTwoRequests(shop.Staff(), 0))
	require.Equal(t, 2, readsForTwoRequests(shop.Admin(), 0))
}
