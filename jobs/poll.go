package jobs

import (
	"cmp"
	"context"
	"errors"

	"github.com/go-co-op/gocron/v2"
)

// poll finds what no timer announces: changed schedules, missed ticks, delays and backoffs that
// have passed, runs asked for on other nodes, and the shares of dead ones. With none of that, it only reads.
func (e *Engine) poll(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, e.config.Lease)
	defer cancel()
	states, err := e.store.States(ctx)
	if err != nil {
		return err
	}
	c, err := e.survey(ctx)
	if err != nil {
		return err
	}
	for _, state := range states {
		job := e.jobs[state.Name]
		// A locked job is being dealt with right now.
		if job == nil || !job.mu.TryLock() {
			continue
		}
		hasWork := job.hasWork(c)
		job.mu.Unlock()
		if _, due := e.dueTick(job, state, c); due || hasWork {
			err = errors.Join(err, e.advance(job))
		}
		err = errors.Join(err, e.setTimer(job, state))
	}
	return err
}

// setTimer has gocron wake this node at each of the job's ticks.
func (e *Engine) setTimer(job *entry, state *State) error {
	wanted := cmp.Or(state.Schedule, job.Schedule)
	s := e.scheduleOf(job, state)
	if e.config.NoTicks || state.Paused || s.delay > 0 || s.Next(e.clock.Now()).IsZero() {
		wanted = ""
	}
	if wanted == job.timedBy {
		return nil
	}
	e.timers.RemoveByTags(job.Name)
	if wanted != "" {
		wake := gocron.NewTask(func() { e.wake(job) })
		if _, err := e.timers.NewJob(gocron.CronJob(wanted, true), wake, gocron.WithCronImplementation(s),
			gocron.WithTags(job.Name), gocron.WithSingletonMode(gocron.LimitModeReschedule)); err != nil {
			return err
		}
	}
	job.timedBy = wanted
	return nil
}

// wake spares a job the wait for the next poll, which also repeats and reports a failure.
func (e *Engine) wake(job *entry) {
	if err := e.advance(job); err != nil {
		e.log.Debug("job not advanced", "job", job.Name, "error", err)
	}
}
