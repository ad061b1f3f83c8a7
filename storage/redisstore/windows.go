package redisstore

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

// Windows implements ratelimit.Windows. A window is a list of call times, newest first.
type Windows struct{ *Client }

var takeFromWindow = redis.NewScript(`
local limit, span, now = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local oldest = redis.call('LINDEX', KEYS[1], limit - 1)
if oldest and oldest + span > now then
	return oldest + span - now
end
redis.call('LPUSH', KEYS[1], ARGV[3])
redis.call('LTRIM', KEYS[1], 0, limit - 1)
redis.call('PEXPIRE', KEYS[1], span)
return 0`)

func (s Windows) Take(ctx context.Context, key string, limit int, span time.Duration, now time.Time) (time.Duration, error) {
	wait, err := takeFromWindow.Run(ctx, s.redis, []string{s.key("rate", key)}, limit, span.Milliseconds(), now.UnixMilli()).Int64()
	return time.Duration(wait) * time.Millisecond, err
}

func (s Windows) Reset(ctx context.Context, key string) error {
	return s.redis.Del(ctx, s.key("rate", key)).Err()
}
