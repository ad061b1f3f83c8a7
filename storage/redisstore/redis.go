// Package redisstore keeps in Redis what makes the shop fast and shared. None of it is the record.
package redisstore

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

// SQL can answer instead, so a slow Redis is given up on soon.
const defaultTimeout = time.Second

// Client is a connection to Redis. Each feature's store is a thin type around it.
type Client struct {
	redis  redis.UniversalClient
	prefix string
}

// Open prepares a client whose keys all begin with prefix. It connects on first use.
func Open(url, prefix string) (*Client, error) {
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, errors.New("the Redis URL must look like redis://:password@host:6379/0")
	}
	for _, timeout := range []*time.Duration{&options.DialTimeout, &options.ReadTimeout} {
		if *timeout == 0 {
			*timeout = defaultTimeout
		}
	}
	// A command whose reply was lost may have run, and not every command bears repeating.
	options.MaxRetries, options.DialerRetries = -1, 1
	options.ContextTimeoutEnabled = true
	return &Client{redis: redis.NewClient(options), prefix: prefix}, nil
}

// Ping reports whether Redis answers.
func (c *Client) Ping(ctx context.Context) error { return c.redis.Ping(ctx).Err() }

// Close closes every connection.
func (c *Client) Close() error { return c.redis.Close() }

func (c *Client) key(parts ...string) string { return c.prefix + strings.Join(parts, ":") }
