package jobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/go-co-op/gocron/v2"
	"github.com/jonboulle/clockwork"

	"github.com/pailou-shop/pailou/domain"
)

// pollInterval bounds how long a node takes to notice what other nodes did.
const pollInterval = 500 * time.Millisecond

// Config describes this node to the Engine.
type Config struct {
	// Node is the name that admins see.
	Node      string
	ServesAPI bool
	RunsJobs  bool
	// NoTicks leaves only the runs that someone asks for.
	NoTicks bool
	// Lease is how long a node may be silent before its work is taken over. It is 10 seconds by default.
	Lease time.Duration
	// Clock is the machine's clock, time.Now by default.
	Clock func() time.Time
}

// Engine is one node's part in running jobs.
type Engine struct {
	rt      domain.Runtime
	store   Store
	log     *slog.Logger
	config  Config
	jobs    map[string]*entry
	misfits error
	node    Node
	clock   *clusterClock
	lease   lease

	timers  gocron.Scheduler
	cancel  context.CancelFunc
	workers sync.WaitGroup
}

// entry is a job, and what this node is doing about it.
type entry struct {
	Job
	// mu keeps working in step with the shares that SQL says this node holds.
	mu sync.Mutex
	// working holds the indexes of the shares that are being executed here.
	working map[int]bool

	// timedBy is the schedule that gocron has for the job, if any. Only poll uses it.
	timedBy string
}

// New returns an Engine whose only job is prune-job-history.
func New(rt domain.Runtime, store Store, log *slog.Logger, config Config) *Engine {
	config.Lease = cmp.Or(config.Lease, 10*time.Second)
	if config.Clock == nil {
		config.Clock = time.Now
	}
	e := &Engine{
		rt: rt, store: store, log: log, config: config, jobs: map[string]*entry{},
		clock: &clusterClock{Clock: clockwork.NewRealClock(), local: config.Clock},
	}
	e.Add(e.pruneJob())
	return e
}

// Add registers a job before Start, which reports whatever is wrong with it.
func (e *Engine) Add(job Job) {
	if _, err := parseSchedule(job.Schedule, e.rt.Zone); err != nil {
		e.misfits = errors.Join(e.misfits, fmt.Errorf("the schedule of job %s: %w", job.Name, err))
	}
	if e.jobs[job.Name] != nil {
		e.misfits = errors.Join(e.misfits, fmt.Errorf("two jobs are named %s", job.Name))
	}
	e.jobs[job.Name] = &entry{Job: job.withDefaults(), working: map[int]bool{}}
}

// Start joins the cluster. Unless it fails, Stop must follow.
func (e *Engine) Start(ctx context.Context) (err error) {
	if e.misfits != nil {
		return e.misfits
	}
	if err := e.register(ctx); err != nil {
		return err
	}
	if e.timers, err = gocron.NewScheduler(gocron.WithClock(e.clock), gocron.WithLocation(time.UTC)); err != nil {
		return err
	}
	ctx, e.cancel = context.WithCancel(context.WithoutCancel(ctx))
	err = errors.Join(e.heartbeat(ctx), e.repeat(ctx, "heartbeat", e.heartbeatInterval(), e.heartbeat))
	if e.node.RunsJobs {
		err = errors.Join(err, e.repeat(ctx, "poll", pollInterval, e.poll))
	}
	if err != nil {
		e.cancel()
		return errors.Join(err, e.timers.Shutdown())
	}
	e.timers.Start()
	return nil
}

func (e *Engine) register(ctx context.Context) error {
	if err := e.clock.set(ctx, e.store); err != nil {
		return err
	}
	now := e.clock.Now()
	e.node = Node{ID: e.rt.NewID(), Name: e.config.Node, ServesAPI: e.config.ServesAPI, RunsJobs: e.config.RunsJobs, StartedAt: now}
	return e.rt.InTx(ctx, func(ctx context.Context) error {
		for _, name := range e.names() {
			if err := e.store.AddState(ctx, &State{Name: name, TickedUntil: now}); err != nil {
				return err
			}
		}
		return nil
	})
}

// Stop interrupts this node's work, hands it back and leaves the cluster.
func (e *Engine) Stop(ctx context.Context) error {
	e.cancel()
	err := e.timers.Shutdown()
	for _, job := range e.jobs {
		// An advance that began before the cancellation may still spawn work. None can after this.
		job.mu.Lock()
		clear(job.working)
		job.mu.Unlock()
	}
	stopped := make(chan struct{})
	go func() {
		e.workers.Wait()
		close(stopped)
	}()
	select {
	case <-stopped:
		return errors.Join(err, e.store.DeleteNode(ctx, e.node.ID))
	case <-ctx.Done():
		return errors.Join(err, fmt.Errorf("waiting for jobs to stop: %w", ctx.Err()))
	}
}

// RunOnce does a job's whole work here and now, without a claim, a retry or a trace in the history.
func (e *Engine) RunOnce(ctx context.Context, name string) error {
	job := e.jobs[name]
	if job == nil {
		return domain.Missing("job")
	}
	_, err := job.attempt(ctx, e.log, domain.Shard{})
	return err
}

// repeat calls a chore of the engine's at an interval. Of a series of failures it logs the first.
func (e *Engine) repeat(ctx context.Context, name string, interval time.Duration, chore func(context.Context) error) error {
	var busy sync.Mutex
	failing := false
	_, err := e.timers.NewJob(gocron.DurationJob(interval), gocron.NewTask(func() {
		if !busy.TryLock() {
			return
		}
		defer busy.Unlock()
		err := chore(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			e.log.Error("the job engine's "+name+" is failing", "error", err)
		}
		failing = err != nil
	}))
	return err
}
