package redisstore_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestOrderSignalsReachOnlyTheOrdersListeners(t *testing.T) {
	t.Parallel()
	type nodes struct{ raising, listening order.Signals }
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	storagetest.Twins(t, func() nodes {
		only := memstore.NewOrderSignals()
		return nodes{only, only}
	}, func(client *redisstore.Client) nodes {
		node := func() order.Signals {
			signals := redisstore.NewOrderSignals(client, memstore.NewOrderSignals())
			go func() { _ = signals.Run(ctx) }()
			return signals
		}
		return nodes{node(), node()}
	}, func(t *testing.T, n nodes) {
		departed, depart := n.listening.Listen(1)
		first, _ := n.listening.Listen(1)
		second, _ := n.listening.Listen(1)
		other, _ := n.listening.Listen(2)
		depart()

		// A signal that is raised before the other node has subscribed is lost.
		require.Eventually(t, func() bool {
			n.raising.Raise(3)
			n.raising.Raise(1)
			return len(first) == 1 && len(second) == 1
		}, time.Minute, 10*time.Millisecond)

		require.Empty(t, departed)
		require.Empty(t, other)
	})
}
