package cache_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain/shop"
	"github.com/pailou-shop/pailou/storage/cache"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func constant(value string) func(context.Context) (string, error) {
	return func(context.Context) (string, error) { return value, nil }
}

func TestASlowLoadNeverPutsAnOldValueBack(t *testing.T) {
	storagetest.Twins(t,
		func() cache.Shared { return nil },
		func(client *redisstore.Client) cache.Shared { return redisstore.Cache{Client: client} },
		func(t *testing.T, shared cache.Shared) {
			db, ctx := storagetest.Open(t), cache.MayLag(t.Context())
			node := cache.New(db, shared, time.Now)
			db.OnRevised(node.Outdate)

			for _, shelf := range []*cache.Shelf[string, string]{cache.Lasting[string, string](node, "a", time.Hour), cache.Brief[string, string](node, "b")} {
				_, err := shelf.Get(ctx, "key", func(context.Context) (string, error) {
					return "old", sqlstore.Shop{DB: db}.SaveSettings(ctx, &shop.Settings{})
				})
				require.NoError(t, err)
				value, err := shelf.Get(ctx, "key", constant("new"))
				require.NoError(t, err)
				require.Equal(t, "new", value)
			}

			value, err := cache.Lasting[string, string](cache.New(db, shared, time.Now), "a", time.Hour).Get(ctx, "key", constant("new"))
			require.NoError(t, err)
			require.Equal(t, "new", value, "nor does another node find it in Redis")
		})
}

func TestAFailedLoadIsNotKeptAndACancelledOneStillServesOthers(t *testing.T) {
	shelf := cache.Lasting[string, string](cache.New(storagetest.Open(t), nil, time.Now), "a", time.Hour)
	_, err := shelf.Get(t.Context(), "key", func(context.Context) (string, error) { return "", errors.ErrUnsupported })
	require.ErrorIs(t, err, errors.ErrUnsupported)

	ctx, cancel := context.WithCancel(t.Context())
	_, err = shelf.Get(ctx, "key", func(ctx context.Context) (string, error) {
		cancel()
		return "first", ctx.Err()
	})
	require.NoError(t, err)
	value, err := shelf.Get(t.Context(), "key", constant("second"))
	require.NoError(t, err)
	require.Equal(t, "first", value)
}
