// Package app chooses the implementations, wires them together and serves them.
package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/app/overload"
	"github.com/pailou-shop/pailou/app/telemetry"
	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/audit"
	"github.com/pailou-shop/pailou/domain/ratelimit"
	"github.com/pailou-shop/pailou/domain/shop"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/resolvers"
	"github.com/pailou-shop/pailou/storage/cache"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/snowflake"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

// Options is what tests replace. The zero value suits a real shop.
type Options struct {
	Log      *slog.Logger
	Now      func() time.Time
	HashCost auth.HashCost
	// Observe is told of every SQL statement.
	Observe func(ctx context.Context, statement string)
	// ObserveRedis is told of every round trip to Redis, by the name of its first command.
	ObserveRedis func(ctx context.Context, command string)
	// HoldJobs keeps jobs from running on their schedules.
	HoldJobs bool
}

// App is one node of the shop.
type App struct {
	Config    Config
	Log       *slog.Logger
	PublicURL *url.URL
	// Settings is the shop as it was at the start. Use it only for what cannot change.
	Settings *shop.Settings
	Runtime  domain.Runtime
	DB       *sqlstore.DB
	// Redis is nil if the in-process twins serve instead.
	Redis   *redisstore.Client
	Outbox  *outbox.Outbox
	Jobs    *jobs.Engine
	Gate    *auth.Gate
	Limiter *ratelimit.Limiter
	API     *resolvers.Resolver

	options  Options
	throttle *resolvers.Throttle
	cache    *cache.Cache
	overload *overload.Guard
	// observers are the metrics and the traces, if they are on.
	observers []observer
	// Each area adds its part to these while it is wired.
	routes     *http.ServeMux
	extensions []graphql.HandlerExtension
	audits     []audit.Check
	demoSteps  []demoStep
	// workers run while the node serves. Each returns when its context ends.
	workers []func(ctx context.Context) error
	closers []func() error
}

// Open connects to the stores, migrates the database and wires every service. It serves nothing.
func Open(ctx context.Context, config Config, options Options) (*App, error) {
	if options.Log == nil {
		options.Log = slog.Default()
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.HashCost == (auth.HashCost{}) {
		options.HashCost = auth.RecommendedHashCost
	}
	a := &App{Config: config, Log: telemetry.NamingRequests(options.Log), options: options, routes: http.NewServeMux()}
	for _, step := range []func(context.Context) error{
		a.configure, a.openDatabase, a.openShop, a.wireCache, a.wireAccounts, a.wireCore,
		a.wireSignOn, a.wireMerchandise, a.wireTreasury, a.wirePromotions, a.wireCommunity, a.wireOperations, a.wireReports, a.wireScale, a.wireTelemetry,
	} {
		if err := step(ctx); err != nil {
			return nil, errors.Join(err, a.Close())
		}
	}
	return a, nil
}

// Close releases what Open took, last first.
func (a *App) Close() error {
	var failures []error
	for _, closer := range slices.Backward(a.closers) {
		failures = append(failures, closer())
	}
	a.closers = nil
	return errors.Join(failures...)
}

// Audit returns one line for each discrepancy in the books.
func (a *App) Audit(ctx context.Context) ([]string, error) { return audit.Run(ctx, a.audits) }

func (a *App) configure(context.Context) (err error) {
	if a.Runtime.Zone, err = time.LoadLocation(a.Config.TimeZone); err != nil {
		return fmt.Errorf("--time-zone must be a name such as Asia/Shanghai, not %q", a.Config.TimeZone)
	}
	a.Runtime.Now = func() time.Time { return a.options.Now().UTC().Truncate(time.Microsecond) }
	if a.PublicURL, err = a.Config.publicURL(); err != nil {
		return err
	}
	return a.Config.check()
}

func (a *App) openDatabase(ctx context.Context) (err error) {
	a.DB, err = sqlstore.Open(ctx, sqlstore.Options{
		URL: a.Config.DatabaseURL, File: a.Config.databaseFile(),
		ReplicaURLs: a.Config.ReplicaURL, MaxConnections: a.Config.DatabaseConnections, Observe: a.options.Observe,
	})
	if err != nil {
		return err
	}
	a.closers = append(a.closers, a.DB.Close)

	ids, err := snowflake.Start(ctx, sqlstore.Leases{DB: a.DB}, time.Now)
	if err != nil {
		return err
	}
	a.closers = append(a.closers, ids.KeepLeased(a.Log))

	a.Runtime.Transactor, a.Runtime.IDs = a.DB, ids
	a.Outbox = outbox.New(sqlstore.Outbox{DB: a.DB}, a.Runtime, a.Log)
	a.Runtime.Publisher = a.Outbox
	return a.openJobs()
}

func (a *App) openShop(ctx context.Context) (err error) {
	service := &shop.Service{Runtime: a.Runtime, Store: sqlstore.Shop{DB: a.DB}}
	if a.Settings, err = service.Open(ctx, a.Config.Currency, a.Config.Demo); err != nil {
		return err
	}
	a.API = &resolvers.Resolver{
		StoreIsAway: sqlstore.IsOutage, Log: a.Log, Now: a.Runtime.Now, Zone: a.Runtime.Zone, Currency: a.Settings.Currency, Core: resolvers.Core{Shop: service},
	}
	if a.Config.RedisURL == "" {
		return nil
	}
	if a.Redis, err = redisstore.Open(a.Config.RedisURL, a.Config.RedisPrefix+a.Settings.Namespace+":", a.Log); err != nil {
		return err
	}
	a.closers = append(a.closers, a.Redis.Close)
	if a.options.ObserveRedis != nil {
		a.Redis.Observe(a.options.ObserveRedis)
	}
	return nil
}
