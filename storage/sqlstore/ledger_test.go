package sqlstore_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

type entryIDs struct{ atomic.Int64 }

func (ids *entryIDs) NewID() domain.ID { return domain.ID(ids.Add(1)) }

func newLedger(t *testing.T) *ledger.Service {
	db := storagetest.Open(t)
	store := sqlstore.Ledger{DB: db}
	t.Cleanup(func() {
		found, err := store.Audit(context.Background())
		require.NoError(t, err)
		require.Empty(t, found)
	})
	return &ledger.Service{Store: store, Runtime: domain.Runtime{Transactor: db, IDs: &entryIDs{}, Now: time.Now}}
}

func balanceOf(t *testing.T, books *ledger.Service, book ledger.Book) int64 {
	balances, err := books.Balances(t.Context(), book, []domain.ID{7})
	require.NoError(t, err)
	return balances[7]
}

func TestAPostingMadeManyTimesAtOnceCountsOnce(t *testing.T) {
	t.Parallel()
	books := newLedger(t)

	_, err := payment.Each(make([]int, 16), func(int) error {
		_, err := books.Post(t.Context(), ledger.Posting{Book: ledger.Wallet, CustomerID: 7, Kind: ledger.TopUp, Reference: "P1", Amount: 500})
		return err
	})

	require.NoError(t, err)
	require.EqualValues(t, 500, balanceOf(t, books, ledger.Wallet))
	require.Zero(t, balanceOf(t, books, ledger.Points))
}

func TestRefundsTakeBackTheirShareOfAReward(t *testing.T) {
	t.Parallel()
	books := newLedger(t)
	_, err := books.Post(t.Context(), ledger.Posting{Book: ledger.Points, CustomerID: 7, Kind: ledger.OrderReward, Reference: "9", OrderID: 9, Amount: 10})
	require.NoError(t, err)

	for _, step := range []struct {
		refunded domain.Money
		left     int64
	}{{1, 10}, {100, 7}, {100, 7}, {200, 4}, {300, 0}} {
		require.NoError(t, books.TakeBackOrderReward(t.Context(), 7, 9, step.refunded, 300))
		require.Equal(t, step.left, balanceOf(t, books, ledger.Points), "with %s refunded", step.refunded)
	}
}
