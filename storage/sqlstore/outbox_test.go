package sqlstore_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// A stopping node cancels its claim at any point, and delivers whatever the claim returns.
func TestAClaimThatIsCutShortReturnsNoMessage(t *testing.T) {
	t.Parallel()
	store, now := sqlstore.Outbox{DB: storagetest.Open(t)}, time.Now()
	messages := make([]*outbox.Message, 500)
	for i := range messages {
		messages[i] = &outbox.Message{ID: domain.ID(i + 1), Topic: "order.paid", DueAt: now, CreatedAt: now}
	}
	require.NoError(t, store.Add(t.Context(), messages))

	for patience := 100 * time.Microsecond; ; patience += patience / 10 {
		now = now.Add(time.Hour)
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		claimed, err := store.Claim(ctx, domain.ID(patience), now, now.Add(time.Minute), len(messages))
		cancel()
		if err == nil {
			require.Len(t, claimed, len(messages))
			return
		}
		require.Empty(t, claimed)
		require.Less(t, patience, time.Minute, err)
	}
}
