package sqlstore_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// Every limit that is checked after taking a lock depends on this.
func TestATransactionSeesLaterCommitsWhateverTheServersDefault(t *testing.T) {
	t.Parallel()
	options := storagetest.Database(t)
	if options.URL == "" {
		t.Skip("SQLite has one writer at a time")
	}
	// It is MySQL's default already.
	if strings.HasPrefix(options.URL, "postgres") {
		options.URL += "&default_transaction_isolation=repeatable%20read"
	}
	db, err := sqlstore.Open(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	store := sqlstore.Payments{DB: db}

	require.NoError(t, db.InTx(t.Context(), func(ctx context.Context) error {
		_, err := store.Exception(ctx, 1)
		require.Error(t, err)
		require.NoError(t, store.Raise(t.Context(), &payment.Exception{ID: 1, Kind: payment.UnknownTrade, CreatedAt: time.Now()}))
		_, err = store.Exception(ctx, 1)
		return err
	}))
}
