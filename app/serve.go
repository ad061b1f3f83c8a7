package app

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pailou-shop/pailou/graph/transport"
)

// Prepare makes sure that the database is of the kind asked for, so that a simulator never pays
// for real goods, and fills a new demo shop.
func (a *App) Prepare(ctx context.Context) error {
	switch {
	case a.Settings.Demo && !a.Config.Demo:
		return errors.New("this database holds a demo shop; serve it with --demo, or name another database")
	case a.Config.Demo && !a.Settings.Demo:
		return errors.New("this database holds a real shop, which --demo does not open")
	case a.Config.Demo:
		return a.fillDemo(ctx)
	default:
		return nil
	}
}

// Serve answers requests and runs the background work until ctx ends. It then lets the requests
// under way finish before it stops the work that they may need.
func (a *App) Serve(ctx context.Context, listener net.Listener) error {
	if err := a.Jobs.Start(context.WithoutCancel(ctx)); err != nil {
		return errors.Join(err, listener.Close())
	}
	group, closing := errgroup.WithContext(ctx)
	working, stopWorking := context.WithCancel(context.WithoutCancel(ctx))
	server := &http.Server{
		Handler:           a.handler(closing),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    128 << 10,
		ErrorLog:          slog.NewLogLogger(a.Log.Handler(), slog.LevelWarn),
	}
	leaveProxy := func(context.Context) {}
	if tcp, ok := listener.(*net.TCPListener); ok && len(a.Config.TrustedProxy) > 0 {
		drain := newDrain(server, tcp)
		listener, leaveProxy = drain, drain.leave
	}
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		defer stopWorking()
		<-closing.Done()
		grace, cancel := context.WithTimeout(working, proxyLinger+transport.Deadline)
		defer cancel()
		leaveProxy(grace)
		return errors.Join(server.Shutdown(grace), server.Close())
	})

	group.Go(func() error {
		a.Outbox.Run(working)
		return nil
	})
	group.Go(func() error { return a.leaveCluster(working) })
	for _, worker := range a.workers {
		group.Go(func() error { return worker(working) })
	}
	return group.Wait()
}
