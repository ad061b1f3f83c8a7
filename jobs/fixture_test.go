package jobs_test

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/storage/snowflake"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

const (
	never    = "0 0 0 1 1 ? 2199"
	patience = time.Minute
)

// cluster is a database that a test starts nodes on.
type cluster struct {
	*testing.T
	options sqlstore.Options
	store   sqlstore.Jobs
	rt      domain.Runtime
}

type node struct {
	*jobs.Engine
	stop func()
}

func newCluster(t *testing.T) *cluster {
	t.Helper()
	return join(t, storagetest.Database(t), time.Now)
}

func join(t *testing.T, options sqlstore.Options, clock func() time.Time) *cluster {
	t.Helper()
	db, err := sqlstore.Open(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	ids, err := snowflake.Start(t.Context(), sqlstore.Leases{DB: db}, clock)
	require.NoError(t, err)
	now := func() time.Time { return clock().UTC().Truncate(time.Microsecond) }
	return &cluster{t, options, sqlstore.Jobs{DB: db}, domain.Runtime{Transactor: db, IDs: ids, Now: now, Zone: time.FixedZone("CST", 8*3600)}}
}

func (c *cluster) engine(config jobs.Config, list ...jobs.Job) *jobs.Engine {
	engine := jobs.New(c.rt, c.store, slog.New(slog.DiscardHandler), config)
	for _, job := range list {
		engine.Add(job)
	}
	return engine
}

func (c *cluster) startWith(config jobs.Config, list ...jobs.Job) node {
	c.Helper()
	engine := c.engine(config, list...)
	require.NoError(c, engine.Start(c.Context()))
	stop := sync.OnceFunc(func() { require.NoError(c, engine.Stop(context.WithoutCancel(c.Context()))) })
	c.Cleanup(stop)
	return node{engine, stop}
}

// start gives a lease so long that no stall of the machine counts as a node's death.
func (c *cluster) start(name string, list ...jobs.Job) node {
	c.Helper()
	return c.startWith(jobs.Config{Node: name, RunsJobs: true, Lease: patience}, list...)
}

// runs lists a job's latest runs, newest first.
func (c *cluster) runs(job string, status jobs.Status) []*jobs.Run {
	c.Helper()
	page, err := c.store.Runs(c.Context(), jobs.RunFilter{Job: job, Status: status}, domain.PageRequest{First: 2000})
	require.NoError(c, err)
	return page.Entries
}

func (c *cluster) await(what string, condition func() bool) {
	c.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(25 * time.Millisecond) {
		require.True(c, time.Now().Before(deadline), "waiting for %s", what)
	}
}

func (c *cluster) awaitRuns(job string, status jobs.Status, count int) []*jobs.Run {
	c.Helper()
	c.await(job+" to have runs that are "+string(status), func() bool { return len(c.runs(job, status)) >= count })
	return c.runs(job, status)
}

func (c *cluster) finished(run *jobs.Run) *jobs.Run {
	c.Helper()
	c.await("the end of a run of "+run.Job, func() bool {
		var err error
		run, err = c.store.Run(c.Context(), run.ID)
		require.NoError(c, err)
		return run.Status != jobs.Running
	})
	return run
}

func (c *cluster) runNow(on node, job string) *jobs.Run {
	c.Helper()
	run, err := on.RunNow(c.Context(), job)
	require.NoError(c, err)
	return run
}

func (c *cluster) update(on node, job string, change jobs.Change) *jobs.Overview {
	c.Helper()
	overview, err := on.Update(c.Context(), job, change)
	require.NoError(c, err)
	return overview
}

func jobOf(name, schedule string, run func(context.Context) error) jobs.Job {
	return jobs.Job{Name: name, Schedule: schedule, Backoff: time.Millisecond, Run: func(ctx context.Context, _ domain.Shard) (int, error) {
		if err := run(ctx); err != nil {
			return 0, err
		}
		return 1, nil
	}}
}

func succeed(context.Context) error { return nil }

// gate holds the jobs that pass it until it is opened.
type gate struct{ entered, open chan struct{} }

func newGate() gate { return gate{make(chan struct{}, 1000), make(chan struct{})} }

func (g gate) pass(ctx context.Context) error {
	g.entered <- struct{}{}
	select {
	case <-g.open:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *cluster) exec(statement string) {
	c.Helper()
	storagetest.Exec(c, c.options, statement)
}
