package ratelimit

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	guessSpan              = 15 * time.Minute
	passwordChecksPerIP    = 3000
	guessesPerAddress      = 10
	guessesBeforeSiege     = 50
	guessesPerAddressSiege = 2
)

// Guess counts one try at an account's password, before it is checked, so that parallel tries
// count too. Each address has its own allowance for each account. Many tries from everywhere
// shrink that allowance but never to nothing, so no stranger can lock the owner out.
func (l *Limiter) Guess(ctx context.Context, account string) error {
	if err := l.Allow(ctx, Rule{Name: "password", Span: guessSpan, PerAddress: passwordChecksPerIP}, 0); err != nil {
		return err
	}
	allowance := guessesPerAddress
	if l.take(ctx, "guess:"+account, guessesBeforeSiege, guessSpan) != nil {
		allowance = guessesPerAddressSiege
	}
	return l.take(ctx, guessKey(ctx, account), allowance, guessSpan)
}

// Guessed gives an address its allowance back once it has shown the right password.
func (l *Limiter) Guessed(ctx context.Context, account string) {
	if l.Off {
		return
	}
	// A window that cannot be reset runs out by itself.
	_ = l.Shared.Reset(ctx, guessKey(ctx, account))
	_ = l.Local.Reset(ctx, guessKey(ctx, account))
}

func guessKey(ctx context.Context, account string) string {
	return "guess:" + account + ":" + domain.ClientOf(ctx).Network()
}
