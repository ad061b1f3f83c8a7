package app

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/checkin"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/ratelimit"
	"github.com/pailou-shop/pailou/domain/reward"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/resolvers"
	"github.com/pailou-shop/pailou/storage/cache"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

const lastFlushDeadline = 10 * time.Second

func (a *App) wireCommunity(context.Context) error {
	points := &ledger.Service{Runtime: a.Runtime, Store: sqlstore.Ledger{DB: a.DB}}
	rewards := &reward.Service{Runtime: a.Runtime, Store: sqlstore.PointRules{DB: a.DB}, Ledger: points, Orders: a.API.Core.Orders}
	checkIns := &checkin.Service{Runtime: a.Runtime, Store: sqlstore.CheckIns{DB: a.DB}, Accounts: a.API.Core.Accounts, Rewards: rewards}
	counters := &engagement.Counters{Runtime: a.Runtime, Store: sqlstore.Counters{DB: a.DB}}
	if a.Redis != nil {
		checkIns.Bitmaps = redisstore.Bitmaps{Client: a.Redis}
		counters.Tallies, counters.Locks = redisstore.Tallies{Client: a.Redis}, redisstore.Locks{Client: a.Redis}
	} else {
		checkIns.Bitmaps, counters.Tallies, counters.Locks = memstore.NewBitmaps(), memstore.NewTallies(), &memstore.Locks{}
		a.workers = append(a.workers, a.flushCountersOnStop)
	}
	reactions := sqlstore.Engagement{DB: a.DB}
	engagements := &engagement.Service{Runtime: a.Runtime, Store: reactions, Counters: counters}
	a.API.Community = resolvers.Community{
		CheckIns: checkIns, Rewards: rewards, Points: points, Engagement: engagements,
		Content: &content.Service{Runtime: a.Runtime, Store: cache.NewContent(a.cache, sqlstore.Content{DB: a.DB})},
	}

	outbox.Subscribe(a.Outbox, "referral-points", rewards.ForReferral)
	outbox.SubscribeIf(a.Outbox, "order-points", reward.Completes, rewards.ForOrder)
	a.Jobs.Add(jobs.Job{
		Name: "flush-counters", Description: "Moves new likes, favourites, comments, shares and views into the stored totals.",
		Schedule: jobs.Every(10 * time.Second), Sharded: true, Run: counters.Flush,
	})
	a.Jobs.Add(jobs.Job{
		Name: "age-engagement", Description: "Takes old engagement out of the hot lists, and removes that of deleted items and articles.",
		Schedule: jobs.Every(time.Hour),
		Run:      func(ctx context.Context, _ domain.Shard) (int, error) { return engagements.Age(ctx) },
	})
	a.throttle.Limit(ratelimit.Rule{Name: "write", Span: time.Minute, PerUser: 20, PerAddress: 600}, "commentCreate", "articleCreate")
	a.throttle.Limit(ratelimit.Rule{Name: "visit", Span: time.Minute, PerUser: 120, PerAddress: 1200}, "viewRecord", "shareRecord")
	a.workers = append(a.workers, a.warmCounters)
	a.audits = append(a.audits, reactions.Audit)
	a.demoSteps = append(a.demoSteps, a.demoCommunity)
	return nil
}

// warmCounters never stops the node, since a counter that is not warm loads on first use.
func (a *App) warmCounters(ctx context.Context) error {
	if _, err := a.API.Community.Engagement.Counters.WarmUp(ctx); err != nil && ctx.Err() == nil {
		a.Log.Warn("the counters were not warmed up", "error", err)
	}
	return nil
}

// flushCountersOnStop saves the views and shares that only this process holds.
func (a *App) flushCountersOnStop(ctx context.Context) error {
	<-ctx.Done()
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastFlushDeadline)
	defer cancel()
	if _, err := a.API.Community.Engagement.Counters.Flush(last, domain.Shard{}); err != nil {
		a.Log.Warn("the last views and shares were not saved", "error", err)
	}
	return nil
}
