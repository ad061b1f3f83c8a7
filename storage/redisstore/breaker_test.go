//go:build unix

package redisstore_test

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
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

func TestOwnServersAPlannedSwitchCastsDoubtOnOldTickets(t *testing.T) {
	t.Parallel()
	url, master, replica := servers.Sentinel(t)
	tickets := redisstore.Tickets{Client: openOwn(t, url)}
	require.NoError(t, tickets.Add(t.Context(), "old", &auth.Holder{UserID: 1}))
	require.Eventually(t, func() bool { return replica.Do("GET", "shop:ticket:old").Err() == nil }, time.Minute, 20*time.Millisecond)

	address, _, _ := strings.Cut(strings.TrimPrefix(url, "redis+sentinel://"), "?")
	sentinel := redis.NewSentinelClient(&redis.Options{Addr: address})
	defer func() { require.NoError(t, sentinel.Close()) }()
	require.Eventually(t, func() bool { return sentinel.Failover(t.Context(), "shop").Err() == nil }, time.Minute, 100*time.Millisecond)
	require.Eventually(t, func() bool {
		key := rand.Text()
		_ = tickets.Add(t.Context(), key, &auth.Holder{UserID: 2})
		return master.Do("GET", "shop:ticket:"+key).Err() != nil && replica.Do("GET", "shop:ticket:"+key).Err() == nil
	}, time.Minute, 500*time.Millisecond, "the node uses the new master")

	holder, err := tickets.Get(t.Context(), "old")
	require.NoError(t, err)
	require.Nil(t, holder)
}

func TestOwnServersAnyMasterOfAClusterThatRefusesWritesIsDown(t *testing.T) {
	t.Parallel()
	url, masters := servers.Cluster(t)
	client := openOwn(t, url)
	require.NoError(t, client.Ping(t.Context()))
	for i, master := range masters {
		require.NoError(t, master.Do("CONFIG", "SET", "min-replicas-to-write", 1).Err())
		awaitDown(t, client, i+1)
	}
}

func TestOwnServersAClusterThatWasDownBringsNoTicketBack(t *testing.T) {
	t.Parallel()
	url, masters := servers.Cluster(t)
	tickets := redisstore.Tickets{Client: openOwn(t, url)}
	require.NoError(t, tickets.Add(t.Context(), "revoked", &auth.Holder{UserID: 1}))

	for _, master := range masters {
		require.NoError(t, master.Do("CONFIG", "SET", "cluster-require-full-coverage", "yes").Err())
		require.NoError(t, master.Do("CLUSTER", "DELSLOTS", 0).Err())
	}
	require.Eventually(t, func() bool {
		return strings.Contains(masters[0].Do("INFO", "errorstats").String(), "CLUSTERDOWN")
	}, time.Minute, 20*time.Millisecond, "a probe meets the outage")
	for _, master := range masters {
		require.NoError(t, master.Do("CONFIG", "SET", "cluster-require-full-coverage", "no").Err())
	}

	require.EventuallyWithT(t, func(c *assert.CollectT) {
		holder, err := tickets.Get(t.Context(), "revoked")
		require.NoError(c, err)
		require.Nil(c, holder)
	}, auth.TicketCacheLife/2, 50*time.Millisecond)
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
