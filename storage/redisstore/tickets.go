package redisstore

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/pailou-shop/pailou/auth"
)

// Tickets implements auth.TicketCache. A barred ticket holds JSON's null.
type Tickets struct{ *Client }

// A copy from before an outage is dropped: its ticket may have been revoked meanwhile.
type cachedHolder struct {
	auth.Holder
	// CachedAt is in Unix microseconds.
	CachedAt int64 `json:"cached"`
}

// dropTicket makes room for a fresh copy, and spares a bar that was set since the old one was read.
var dropTicket = redis.NewScript(`return redis.call('GET', KEYS[1]) == ARGV[1] and redis.call('DEL', KEYS[1]) or 0`)

func (s Tickets) Get(ctx context.Context, hash string) (*auth.Holder, error) {
	encoded, err := s.redis.Get(ctx, s.key("ticket", hash)).Bytes()
	if errors.Is(err, redis.Nil) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var cached *cachedHolder
	if err := json.Unmarshal(encoded, &cached); err != nil || cached == nil {
		return nil, err
	}
	if !s.trusts(time.UnixMicro(cached.CachedAt)) {
		return nil, dropTicket.Run(ctx, s.redis, []string{s.key("ticket", hash)}, encoded).Err()
	}
	return &cached.Holder, nil
}

func (s Tickets) Add(ctx context.Context, hash string, holder *auth.Holder) error {
	encoded, err := json.Marshal(cachedHolder{*holder, time.Now().UnixMicro()})
	if err != nil {
		return err
	}
	return s.redis.SetNX(ctx, s.key("ticket", hash), encoded, auth.TicketCacheLife).Err()
}

func (s Tickets) Bar(ctx context.Context, hashes []string) error {
	_, err := s.redis.Pipelined(ctx, func(pipe redis.Pipeliner) error {
		for _, hash := range hashes {
			// A full Redis refuses the bar, but still deletes.
			pipe.Del(ctx, s.key("ticket", hash))
			pipe.Set(ctx, s.key("ticket", hash), "null", auth.TicketCacheLife)
		}
		return nil
	})
	return err
}
