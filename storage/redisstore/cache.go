package redisstore

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"
)

// Cache implements cache.Shared. It uses pipelines, since its keys lie in many slots.
type Cache struct{ *Client }

func (s Cache) Get(ctx context.Context, keys []string) ([][]byte, error) {
	replies, err := s.redis.Pipelined(ctx, func(pipe redis.Pipeliner) error {
		for _, key := range keys {
			pipe.Get(ctx, s.key("cache", key))
		}
		return nil
	})
	if err != nil && !errors.Is(err, redis.Nil) {
		return nil, err
	}
	values := make([][]byte, len(keys))
	for i, reply := range replies {
		if reply.Err() == nil {
			values[i] = []byte(reply.(*redis.StringCmd).Val())
		}
	}
	return values, nil
}

func (s Cache) Set(ctx context.Context, values map[string][]byte, life func() time.Duration) error {
	_, err := s.redis.Pipelined(ctx, func(pipe redis.Pipeliner) error {
		for key, value := range values {
			pipe.Set(ctx, s.key("cache", key), value, life())
		}
		return nil
	})
	return err
}
