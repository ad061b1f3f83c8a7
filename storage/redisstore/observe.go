package redisstore

import (
	"context"

	"github.com/redis/go-redis/v9"
)

// Observe tells observe of every round trip, by the name of its first command. Call it before first use.
func (c *Client) Observe(observe func(ctx context.Context, command string)) {
	c.redis.AddHook(observer(observe))
}

type observer func(ctx context.Context, command string)

func (observer) DialHook(next redis.DialHook) redis.DialHook { return next }

func (o observer) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, command redis.Cmder) error {
		o(ctx, command.Name())
		return next(ctx, command)
	}
}

func (o observer) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, commands []redis.Cmder) error {
		o(ctx, commands[0].Name())
		return next(ctx, commands)
	}
}
