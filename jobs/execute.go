package jobs

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const maxErrorLength = 1000

// outcome is what came of an assignment.
type outcome struct {
	handled int
	err     error
	// interrupted attempts were stopped by a shutdown or a lapsed lease, which is not the job's fault.
	interrupted bool
}

func (e *Engine) execute(term context.Context, job *entry, work assignment) {
	var result outcome
	result.handled, result.err = job.attempt(term, e.log, work.shard)
	result.interrupted = term.Err() != nil
	if result.err != nil && !result.interrupted {
		e.log.Error("job failed", "job", job.Name, "attempt", work.attempt, "error", result.err)
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(term), e.config.Lease)
	defer cancel()
	var followers []*entry
	job.mu.Lock()
	err := e.rt.InTx(ctx, func(ctx context.Context) (err error) {
		followers, err = e.record(ctx, job, work, result)
		return err
	})
	delete(job.working, work.shard.Index)
	job.mu.Unlock()
	if err != nil {
		e.log.Error("a job's outcome was not recorded, so it will be redone", "job", job.Name, "error", err)
		return
	}
	for _, follower := range followers {
		e.wake(follower)
	}
}

// record stores an outcome, and returns the jobs that can start because of it.
func (e *Engine) record(ctx context.Context, job *entry, work assignment, result outcome) ([]*entry, error) {
	state, err := e.store.LockState(ctx, job.Name)
	if err != nil {
		return nil, err
	}
	c, err := e.survey(ctx)
	if err != nil {
		return nil, err
	}
	run := c.open.current(job.Name)
	if run == nil || run.ID != work.runID || run.Shares[work.shard.Index].Attempts != work.attempt {
		return nil, nil // Another node took the share over, and its outcome is the one that counts.
	}
	job.settle(run.Shares[work.shard.Index], result, c)
	concluded := run.conclude(c.now)
	if err := e.store.SaveRun(ctx, run); err != nil || !concluded {
		return nil, err
	}
	if err := e.count(ctx, run); err != nil {
		return nil, err
	}
	if e.scheduleOf(job, state).delay > 0 {
		state.TickedUntil = c.now
		if err := e.store.SaveState(ctx, state); err != nil {
			return nil, err
		}
	}
	followers, err := e.requestChildren(ctx, run)
	if c.open.find(job.Name, false) != nil {
		followers = append(followers, job)
	}
	return followers, err
}

func (j Job) settle(share *Share, result outcome, c *cluster) {
	share.Held, share.Since = false, c.now
	share.Handled += result.handled
	switch {
	case result.interrupted:
		share.Error = "interrupted on " + share.Node
	case result.err == nil:
		share.Status = Succeeded
	default:
		share.Error = domain.Excerpt(result.err.Error(), maxErrorLength)
		if share.Failures++; share.Failures >= j.Attempts {
			share.Status = Failed
			return
		}
		share.Since = c.now.Add(j.Backoff << (share.Failures - 1))
		c.failOver(share)
	}
}

func (e *Engine) requestChildren(ctx context.Context, parent *Run) ([]*entry, error) {
	if parent.Status != Succeeded {
		return nil, nil
	}
	states, err := e.store.States(ctx)
	if err != nil {
		return nil, err
	}
	var children []*entry
	for _, state := range states {
		if child := e.jobs[state.Name]; child != nil && !state.Paused && e.scheduleOf(child, state).parent == parent.Job {
			if _, err := e.request(ctx, child.Name, Parent); err != nil {
				return nil, err
			}
			children = append(children, child)
		}
	}
	return children, nil
}

func (e *Engine) count(ctx context.Context, run *Run) error {
	day := &Day{Job: run.Job, Day: e.dayOf(*run.FinishedAt)}
	switch run.Status {
	case Succeeded:
		day.Succeeded = 1
	case Failed:
		day.Failed = 1
	default:
		day.Skipped = 1
	}
	return e.store.AddToDay(ctx, day)
}

func (e *Engine) dayOf(t time.Time) string { return t.In(e.rt.Zone).Format(time.DateOnly) }
