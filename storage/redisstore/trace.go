package redisstore

import (
	"context"
	"errors"

	"github.com/redis/go-redis/v9"

	"github.com/pailou-shop/pailou/domain"
)

// Trace tells a tracer of every round trip. Call it before first use.
func (c *Client) Trace(trace domain.Tracer) { c.redis.AddHook(tracer(trace)) }

type tracer domain.Tracer

func (tracer) DialHook(next redis.DialHook) redis.DialHook { return next }

func (t tracer) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, command redis.Cmder) error {
		return t.around(ctx, command, func() error { return next(ctx, command) })
	}
}

func (t tracer) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, commands []redis.Cmder) error {
		return t.around(ctx, commands[0], func() error { return next(ctx, commands) })
	}
}

func (t tracer) around(ctx context.Context, first redis.Cmder, send func() error) error {
	done := t(ctx, func() string { return "redis " + first.Name() })
	err := send()
	done(err != nil && !errors.Is(err, redis.Nil))
	return err
}
