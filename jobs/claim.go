package jobs

import (
	"cmp"
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// lateAfter is how late a tick has to be for its run to count as catching up.
const lateAfter = 5 * time.Second

// assignment is one attempt at one share.
type assignment struct {
	runID   domain.ID
	shard   domain.Shard
	attempt int
}

// advance claims the job's tick if one is due, and sets to work on every share that this node may take.
func (e *Engine) advance(job *entry) error {
	job.mu.Lock()
	defer job.mu.Unlock()
	term, held := e.lease.current()
	if !held || !e.node.RunsJobs {
		return nil
	}
	ctx, cancel := context.WithTimeout(term, e.config.Lease)
	defer cancel()
	taken, err := domain.InTx(ctx, e.rt, func(ctx context.Context) ([]assignment, error) {
		state, err := e.store.LockState(ctx, job.Name)
		if err != nil {
			return nil, err
		}
		c, err := e.survey(ctx)
		if err != nil {
			return nil, err
		}
		if tick, due := e.dueTick(job, state, c); due {
			if err := e.claim(ctx, job, state, c, tick); err != nil {
				return nil, err
			}
		}
		return e.takeShares(ctx, job, c)
	})
	for _, work := range taken {
		job.working[work.shard.Index] = true
		e.workers.Go(func() { e.execute(term, job, work) })
	}
	return err
}

// scheduleOf gives a schedule that never ticks if only a newer version can read the stored one.
func (e *Engine) scheduleOf(job *entry, state *State) schedule {
	s, _ := parseSchedule(cmp.Or(state.Schedule, job.Schedule), e.rt.Zone)
	return s
}

// nextTick returns the first tick that has not been dealt with, or the zero time.
func (e *Engine) nextTick(job *entry, state *State, c *cluster) time.Time {
	s := e.scheduleOf(job, state)
	if state.Paused || s.delay > 0 && c.open.current(job.Name) != nil {
		return time.Time{}
	}
	if state.TickedUntil.After(c.now.Add(time.Minute)) {
		// The database's clock was set back. Waiting for it to return could take years.
		return c.now
	}
	return s.Next(state.TickedUntil)
}

func (e *Engine) dueTick(job *entry, state *State, c *cluster) (tick time.Time, due bool) {
	tick = e.nextTick(job, state, c)
	return tick, !e.config.NoTicks && !tick.IsZero() && !tick.After(c.now)
}

// claim makes one run of all the ticks that are due. It is skipped if the last is still going.
func (e *Engine) claim(ctx context.Context, job *entry, state *State, c *cluster, tick time.Time) error {
	state.TickedUntil = c.now
	if err := e.store.SaveState(ctx, state); err != nil {
		return err
	}
	run := &Run{ID: e.rt.NewID(), Job: job.Name, TriggeredBy: Scheduled, Tick: &tick, ScheduledAt: tick, Status: Running}
	if c.now.Sub(tick) > lateAfter {
		run.TriggeredBy = CatchUp
	}
	if c.open.current(job.Name) != nil {
		run.Status, run.FinishedAt, run.Idle = Skipped, &c.now, true
	}
	if claimed, err := e.store.AddRun(ctx, run); err != nil || !claimed {
		return err
	}
	if run.Status == Skipped {
		return e.count(ctx, run)
	}
	c.open = append(c.open, run)
	return nil
}

func (e *Engine) takeShares(ctx context.Context, job *entry, c *cluster) ([]assignment, error) {
	if !job.hasWork(c) {
		return nil, nil
	}
	run := c.open.current(job.Name)
	if run.StartedAt == nil {
		c.start(run, job.Sharded)
	}
	var taken []assignment
	for i, share := range run.Shares {
		if !job.working[i] && c.mayTake(share) {
			c.take(share)
			taken = append(taken, assignment{run.ID, domain.Shard{Index: i, Count: len(run.Shares)}, share.Attempts})
		}
	}
	return taken, e.store.SaveRun(ctx, run)
}

// hasWork reports whether the job has a run to start or a share to take. The caller holds job.mu.
func (job *entry) hasWork(c *cluster) bool {
	run := c.open.current(job.Name)
	if run == nil {
		return false
	}
	for i, share := range run.Shares {
		if !job.working[i] && c.mayTake(share) {
			return true
		}
	}
	return run.StartedAt == nil
}

// request adds a run that starts as soon as the job is free, unless one waits already.
func (e *Engine) request(ctx context.Context, job string, trigger Trigger) (*Run, error) {
	if _, err := e.store.LockState(ctx, job); err != nil {
		return nil, err
	}
	open, err := e.store.OpenRuns(ctx)
	if waiting := openRuns(open).find(job, false); err != nil || waiting != nil {
		return waiting, err
	}
	run := &Run{ID: e.rt.NewID(), Job: job, TriggeredBy: trigger, ScheduledAt: e.clock.Now(), Status: Running}
	_, err = e.store.AddRun(ctx, run)
	return run, err
}
