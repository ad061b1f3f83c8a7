//go:build unix

package redisstore_test

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/storagetest/servers"
)

func openOwn(t *testing.T, url string) *redisstore.Client {
	t.Helper()
	client, err := redisstore.Open(url, "shop:", slog.New(slog.NewTextHandler(t.Output(), nil)))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, client.Close()) })
	return client
}

func awaitDown(t *testing.T, client *redisstore.Client, down int) {
	t.Helper()
	require.Eventually(t, func() bool { return client.Down() == down }, time.Minute, 20*time.Millisecond)
}

func TestOwnServersAHungShardIsSkippedAndTheOthersServe(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB) (string, []*servers.Server){"cluster": servers.Cluster, "ring": servers.Ring} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url, shards := start(t)
			tickets, hashes := redisstore.Tickets{Client: openOwn(t, url)}, make([]string, 60)
			for i := range hashes {
				hashes[i] = strconv.Itoa(i)
				require.NoError(t, tickets.Add(t.Context(), hashes[i], &auth.Holder{UserID: 1}))
			}
			onHung, err := shards[1].Do("DBSIZE").Int()
			require.NoError(t, err)
			require.True(t, onHung > 0 && onHung < len(hashes), "keys are spread")

			shards[1].Hang()
			awaitDown(t, tickets.Client, 1)
			skipped := 0
			for _, hash := range hashes {
				if _, err := tickets.Get(t.Context(), hash); errors.Is(err, redisstore.ErrDown) {
					skipped++
				} else {
					require.NoError(t, err)
				}
			}
			require.Equal(t, onHung, skipped)
			require.ErrorIs(t, tickets.Bar(t.Context(), hashes), redisstore.ErrDown)
			require.Error(t, tickets.Ping(t.Context()))

			shards[1].Resume()
			awaitDown(t, tickets.Client, 0)
			require.NoError(t, tickets.Bar(t.Context(), hashes))
		})
	}
}

func TestOwnServersAFailoverBringsNoTicketBack(t *testing.T) {
	t.Parallel()
	url, master, replica := servers.Sentinel(t)
	tickets := redisstore.Tickets{Client: openOwn(t, url)}
	require.NoError(t, tickets.Add(t.Context(), "revoked", &auth.Holder{UserID: 1}))
	require.Eventually(t, func() bool { return replica.Do("GET", "shop:ticket:revoked").Err() == nil }, time.Minute, 20*time.Millisecond)
	// The master alone learns of the sign-out.
	require.NoError(t, master.Do("ACL", "SETUSER", "default", "-psync", "-sync").Err())
	require.NoError(t, master.Do("CLIENT", "KILL", "TYPE", "replica").Err())
	require.NoError(t, tickets.Bar(t.Context(), []string{"revoked"}))

	master.Kill()
	attempt := 0
	require.Eventually(t, func() bool {
		attempt++
		_ = tickets.Add(t.Context(), strconv.Itoa(attempt), &auth.Holder{UserID: 2})
		holder, _ := tickets.Get(t.Context(), strconv.Itoa(attempt))
		return holder != nil
	}, time.Minute, 50*time.Millisecond, "the new master caches tickets")

	require.Contains(t, replica.Do("GET", "shop:ticket:revoked").Val(), `"user":1`)
	holder, err := tickets.Get(t.Context(), "revoked")
	require.NoError(t, err)
	require.Nil(t, holder)
}

func TestOwnServersANewNodeReplacesOldTicketsAndKeepsBars(t *testing.T) {
	t.Parallel()
	url := "redis://" + servers.Redis(t).Addr()
	old := redisstore.Tickets{Client: openOwn(t, url)}
	require.NoError(t, old.Add(t.Context(), "live", &auth.Holder{UserID: 1}))
	require.NoError(t, old.Bar(t.Context(), []string{"revoked"}))

	tickets := redisstore.Tickets{Client: openOwn(t, url)}
	for hash, want := range map[string]*auth.Holder{"live": {UserID: 2}, "revoked": nil} {
		holder, err := tickets.Get(t.Context(), hash)
		require.NoError(t, err)
		require.Nil(t, holder)
		require.NoError(t, tickets.Add(t.Context(), hash, &auth.Holder{UserID: 2}))
		holder, err = tickets.Get(t.Context(), hash)
		require.NoError(t, err)
		require.Equal(t, want, holder)
	}
}

func TestOwnServersTheBreakerOpensOnlyWhenTicketsCannotBeDropped(t *testing.T) {
	t.Parallel()
	server := servers.Redis(t)
	tickets := redisstore.Tickets{Client: openOwn(t, "redis://"+server.Addr()+"?read_timeout=5s")}
	require.NoError(t, tickets.Add(t.Context(), "kept", &auth.Holder{UserID: 1}))

	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	require.Error(t, tickets.Add(late, "late", &auth.Holder{}))
	require.NoError(t, server.Do("CONFIG", "SET", "maxmemory", "1").Err())
	require.ErrorContains(t, tickets.Add(t.Context(), "full", &auth.Holder{}), "OOM")
	holder, err := tickets.Get(t.Context(), "kept")
	require.NoError(t, err)
	require.NotNil(t, holder, "nothing cast doubt on it")
	require.ErrorContains(t, tickets.Bar(t.Context(), []string{"kept"}), "OOM")
	holder, err = tickets.Get(t.Context(), "kept")
	require.NoError(t, err)
	require.Nil(t, holder)

	require.NoError(t, server.Do("CONFIG", "SET", "min-replicas-to-write", 1).Err())
	awaitDown(t, tickets.Client, 1)
	require.NoError(t, server.Do("CONFIG", "SET", "min-replicas-to-write", 0).Err())
	awaitDown(t, tickets.Client, 0)

	require.NoError(t, server.Do("CLIENT", "PAUSE", 60_000, "WRITE").Err())
	awaitDown(t, tickets.Client, 1)
	require.NoError(t, server.Do("CLIENT", "UNPAUSE").Err())
	awaitDown(t, tickets.Client, 0)
}
