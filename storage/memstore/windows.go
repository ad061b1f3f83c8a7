package memstore

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"
)

const maxWindows = 200_000

// Windows implements ratelimit.Windows.
type Windows struct {
	cache *otter.Cache[string, window]
}

type window struct {
	// calls holds Unix milliseconds, oldest first.
	calls []int64
	span  time.Duration
}

// NewWindows returns empty windows.
func NewWindows() *Windows {
	return &Windows{otter.Must(&otter.Options[string, window]{
		MaximumSize:      maxWindows,
		ExpiryCalculator: otter.ExpiryWritingFunc(func(entry otter.Entry[string, window]) time.Duration { return entry.Value.span }),
	})}
}

func (s *Windows) Take(_ context.Context, key string, limit int, span time.Duration, now time.Time) (wait time.Duration, _ error) {
	s.cache.Compute(key, func(w window, _ bool) (window, otter.ComputeOp) {
		if excess := len(w.calls) - limit; excess >= 0 {
			if left := w.calls[excess] + span.Milliseconds() - now.UnixMilli(); left > 0 {
				wait = time.Duration(left) * time.Millisecond
				return w, otter.CancelOp
			}
			w.calls = w.calls[excess+1:]
		}
		return window{append(w.calls, now.UnixMilli()), span}, otter.WriteOp
	})
	return wait, nil
}

func (s *Windows) Reset(_ context.Context, key string) error {
	s.cache.Invalidate(key)
	return nil
}
