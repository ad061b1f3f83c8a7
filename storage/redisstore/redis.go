// Package redisstore keeps in Redis what makes the shop fast and shared. None of it is the record.
//
// It runs on one server, under Sentinel, on a Cluster and on a ring of shards. So the keys of one
// script, transaction or command always share a {hash tag}.
package redisstore

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

// go-redis has one logger for the process, which reports every failed dial. A breaker reports
// each outage once.
func init() { logging.Disable() }

// Client is a connection to Redis. Each feature's store is a thin type around it.
type Client struct {
	redis    redis.UniversalClient
	prefix   string
	breakers *breakers
}

// Open prepares a client whose keys all begin with prefix. It succeeds while Redis is down.
func Open(url, prefix string, log *slog.Logger) (*Client, error) {
	if strings.ContainsAny(prefix, "{}") {
		return nil, errors.New("the Redis prefix must not contain { or }, by which Redis places keys")
	}
	guards := newBreakers(log, prefix)
	client, err := connect(url, guards.guard)
	if err != nil {
		return nil, err
	}
	return &Client{redis: client, prefix: prefix, breakers: guards}, nil
}

// EachServer calls visit for every server that takes writes, all at once.
func (c *Client) EachServer(ctx context.Context, visit func(context.Context, *redis.Client) error) error {
	switch client := c.redis.(type) {
	case *redis.ClusterClient:
		return client.ForEachMaster(ctx, visit)
	case *redis.Ring:
		return client.ForEachShard(ctx, visit)
	default:
		return visit(ctx, client.(*redis.Client))
	}
}

// Ping reports whether every server answers.
func (c *Client) Ping(ctx context.Context) error {
	return c.EachServer(ctx, func(ctx context.Context, server *redis.Client) error { return server.Ping(ctx).Err() })
}

// Down counts the servers that commands are kept from.
func (c *Client) Down() int { return int(c.breakers.open.Load()) }

// Close closes every connection.
func (c *Client) Close() error {
	c.breakers.stop()
	return c.redis.Close()
}

// trusts reports whether this node has seen Redis work without a break since a value was written.
// An older value may have missed its deletion, or have been brought back by a failover.
func (c *Client) trusts(written time.Time) bool {
	return written.UnixMicro() >= c.breakers.steadySince.Load()
}

func (c *Client) key(parts ...string) string { return c.prefix + strings.Join(parts, ":") }
