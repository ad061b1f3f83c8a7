// Package ratelimit keeps any one caller from taking more than a fair share of the shop.
package ratelimit

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Windows counts calls in sliding windows.
type Windows interface {
	// Take records a call at now and returns zero, unless limit calls already fall within the
	// span before now. Then it records nothing, and returns the wait until one has left.
	Take(ctx context.Context, key string, limit int, span time.Duration, now time.Time) (time.Duration, error)
	Reset(ctx context.Context, key string) error
}

// Rule limits one kind of call. A zero limit is no limit.
type Rule struct {
	Name       string
	Span       time.Duration
	PerUser    int
	PerAddress int
}

// Limiter applies rules.
type Limiter struct {
	Off bool
	// Shared is seen by every node. While it fails, Local holds the limits on this node alone.
	Shared, Local Windows
	Now           func() time.Time
}

// Allow counts one call, and refuses it with RATE_LIMITED if it is one too many. The user is
// counted first, so that one user's refused calls use up nothing of their office's share.
func (l *Limiter) Allow(ctx context.Context, rule Rule, user domain.ID) error {
	if user != 0 {
		key := rule.Name + ":user:" + strconv.FormatInt(int64(user), 10)
		if err := l.take(ctx, key, rule.PerUser, rule.Span); err != nil {
			return err
		}
	}
	return l.take(ctx, rule.Name+":address:"+domain.ClientOf(ctx).Network(), rule.PerAddress, rule.Span)
}

func (l *Limiter) take(ctx context.Context, key string, limit int, span time.Duration) error {
	if l.Off || limit == 0 {
		return nil
	}
	wait, err := l.Shared.Take(ctx, key, limit, span, l.Now())
	if err != nil {
		wait, err = l.Local.Take(ctx, key, limit, span, l.Now())
	}
	if err != nil || wait == 0 {
		return err
	}
	wait = (wait + time.Second - 1).Truncate(time.Second)
	return &domain.Error{
		Code:       domain.RateLimited,
		Message:    fmt.Sprintf("Too many requests. Try again in %d s.", wait/time.Second),
		RetryAfter: wait,
	}
}
