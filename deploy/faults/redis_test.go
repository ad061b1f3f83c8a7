//go:build faults

package faults_test

import (
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

var sentinels = []string{"sentinel1", "sentinel2", "sentinel3"}

func (c *cluster) redis(t *testing.T, part string) *redis.Client {
	client := redis.NewClient(&redis.Options{Addr: c.addr(part), Password: c.password(t), ReadTimeout: patience})
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func (c *cluster) sentinel(t *testing.T, part string) *redis.SentinelClient {
	client := redis.NewSentinelClient(&redis.Options{Addr: c.addr(part), ReadTimeout: patience})
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func (c *cluster) master(t *testing.T) string {
	address, err := c.sentinel(t, sentinels[0]).GetMasterAddrByName(t.Context(), "pailou").Result()
	require.NoError(t, err)
	if net.JoinHostPort(address[0], address[1]) == c.addr("redis1") {
		return "redis1"
	}
	return "redis2"
}

// awaitSentinels waits until they could carry out a failover.
func (c *cluster) awaitSentinels(t *testing.T) {
	for _, part := range sentinels {
		sentinel := c.sentinel(t, part)
		eventually(t, func() error {
			master, replicas := sentinel.Master(t.Context(), "pailou").Val(), sentinel.Replicas(t.Context(), "pailou").Val()
			if master["flags"] != "master" || master["num-other-sentinels"] != "2" || len(replicas) != 1 || replicas[0]["flags"] != "slave" {
				return fmt.Errorf("%s sees %v and %v", part, master, replicas)
			}
			if state := c.redis(t, c.master(t)).Info(t.Context(), "replication").Val(); !strings.Contains(state, "state=online") {
				return fmt.Errorf("the master has no replica: %s", state)
			}
			return nil
		})
	}
}

// awaitFailover waits until there is another master, and every node has moved to it.
func (c *cluster) awaitFailover(t *testing.T, old string) {
	eventually(t, func() error {
		if c.master(t) == old {
			return fmt.Errorf("%s is still the master", old)
		}
		return nil
	})
	c.awaitNodes(t, redisUp)
}

func (c *cluster) emptyRedis(t *testing.T, crowd *crowd) {
	master := c.redis(t, c.master(t))
	for range sized(2, 5) {
		require.Positive(t, master.DBSize(t.Context()).Val(), "the shop does not use Redis")
		require.NoError(t, master.FlushAll(t.Context()).Err())
		crowd.shopFor(t, moment())
	}
}

func (c *cluster) killRedisMaster(t *testing.T, crowd *crowd) {
	c.awaitSentinels(t)
	old, signOut := c.master(t), crowd.shop.cachedSession(t)
	c.do(t, "stop", old, "KILL")
	signOut()
	crowd.shopFor(t, moment())
	c.awaitFailover(t, old)
	crowd.shop.checkSignedOut(t)
	c.do(t, "start", old)
}

// hangRedis freezes the replica too, so that no failover ends the hang.
func (c *cluster) hangRedis(t *testing.T, crowd *crowd) {
	signOut := crowd.shop.cachedSession(t)
	c.do(t, "signal", "redis1", "STOP")
	c.do(t, "signal", "redis2", "STOP")
	signOut()
	c.awaitNodes(t, redisDown)
	crowd.shop.cachedSession(t)
	crowd.shopThrough(t)
	c.do(t, "signal", "redis1", "CONT")
	c.do(t, "signal", "redis2", "CONT")
	c.awaitNodes(t, redisUp)
	crowd.shop.checkSignedOut(t)
}

// hangRedisMaster wakes a master that has been replaced and does not know it.
func (c *cluster) hangRedisMaster(t *testing.T, crowd *crowd) {
	c.awaitSentinels(t)
	old, signOut := c.master(t), crowd.shop.cachedSession(t)
	c.do(t, "signal", old, "STOP")
	signOut()
	c.awaitFailover(t, old)
	crowd.shopFor(t, moment())
	c.do(t, "signal", old, "CONT")
	crowd.shop.checkSignedOut(t)
}

// fillRedis keeps writing other keys to a small Redis, until the shop's own are evicted or refused.
func (c *cluster) fillRedis(policy string) func(*testing.T, *crowd) {
	return func(t *testing.T, crowd *crowd) {
		ctx, master, signOut := t.Context(), c.redis(t, c.master(t)), crowd.shop.cachedSession(t)
		before := master.ConfigGet(ctx, "maxmemory*").Val()
		require.NoError(t, master.Do(ctx, "CONFIG", "SET", "maxmemory", "8mb", "maxmemory-policy", policy).Err())
		// It is as old as the shop's keys, and has no expiry.
		require.NoError(t, master.Set(ctx, "filler:witness", 1, 0).Err())

		filler, written := strings.Repeat("x", 16<<10), 0
		for enough, until := crowd.enough(), time.Now().Add(sized(time.Second, 8*time.Second)); ; {
			batch := master.Pipeline()
			for range 100 {
				written++
				batch.Set(ctx, fmt.Sprint("filler:", written), filler, 0)
			}
			if _, err := batch.Exec(ctx); !redis.IsOOMError(err) {
				require.NoError(t, err)
			}
			if time.Sleep(100 * time.Millisecond); crowd.orders.Load() >= enough && time.Now().After(until) && written >= 2000 {
				break
			}
			require.Less(t, time.Since(until), patience, "the shop has stopped selling")
		}
		if policy == "noeviction" {
			require.Contains(t, master.Info(ctx, "errorstats").Val(), "errorstat_OOM")
			// Expiring keys make a little room, which this takes away.
			require.NoError(t, master.ConfigSet(ctx, "maxmemory", "4mb").Err())
			crowd.shopFor(t, moment())
		} else {
			require.Zero(t, master.Exists(ctx, "filler:witness").Val(), "nothing old was evicted")
		}
		signOut()
		require.NoError(t, master.Do(ctx, "CONFIG", "SET", "maxmemory", before["maxmemory"], "maxmemory-policy", before["maxmemory-policy"]).Err())
		require.NoError(t, master.Unlink(ctx, master.Keys(ctx, "filler:*").Val()...).Err())
	}
}
