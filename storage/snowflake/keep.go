package snowflake

import (
	"context"
	"log/slog"
	"time"
)

// KeepLeased renews the lease in the background, until the returned function stops the generator.
func (g *Generator) KeepLeased(log *slog.Logger) (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(RenewEvery):
			}
			if err := withinRenewal(g.Renew); err != nil {
				log.Error("renewing this node's id lease failed", "error", err)
			}
		}
	}()
	return func() error {
		cancel()
		<-stopped
		return withinRenewal(g.Stop)
	}
}

func withinRenewal(call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), RenewEvery)
	defer cancel()
	return call(ctx)
}
