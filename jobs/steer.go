package jobs

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	maxScheduleLength = 200
	maxPreview        = 100
)

// Overview is a job as an admin sees it.
type Overview struct {
	Name, Description         string
	Schedule, DefaultSchedule string
	Sharded, Paused           bool
	NextRunAt                 *time.Time
}

// Change steers a job. A nil field stays as it is, and an empty Schedule restores the default.
type Change struct {
	Schedule *string
	Paused   *bool
}

func (e *Engine) names() []string { return slices.Sorted(maps.Keys(e.jobs)) }

// Jobs lists the jobs by name.
func (e *Engine) Jobs(ctx context.Context) ([]*Overview, error) {
	states, err := e.store.States(ctx)
	if err != nil {
		return nil, err
	}
	c, err := e.survey(ctx)
	if err != nil {
		return nil, err
	}
	var all []*Overview
	for _, state := range states {
		if job := e.jobs[state.Name]; job != nil {
			all = append(all, e.overview(job, state, c))
		}
	}
	slices.SortFunc(all, func(a, b *Overview) int { return strings.Compare(a.Name, b.Name) })
	return all, nil
}

func (e *Engine) overview(job *entry, state *State, c *cluster) *Overview {
	overview := &Overview{
		Name: job.Name, Description: job.Description, Sharded: job.Sharded, Paused: state.Paused,
		Schedule: cmp.Or(state.Schedule, job.Schedule), DefaultSchedule: job.Schedule,
	}
	if next := e.nextTick(job, state, c); !next.IsZero() {
		overview.NextRunAt = &next
	}
	return overview
}

// Update pauses, resumes or reschedules a job for the whole cluster. A run under way goes on.
func (e *Engine) Update(ctx context.Context, name string, change Change) (*Overview, error) {
	job := e.jobs[name]
	if job == nil {
		return nil, domain.At("name", domain.Missing("job"))
	}
	return domain.InTx(ctx, e.rt, func(ctx context.Context) (*Overview, error) {
		state, err := e.store.LockState(ctx, name)
		if err != nil {
			return nil, err
		}
		before := *state
		if change.Paused != nil {
			state.Paused = *change.Paused
		}
		if change.Schedule != nil {
			state.Schedule = strings.TrimSpace(*change.Schedule)
			if err := e.checkSchedule(ctx, name, cmp.Or(state.Schedule, job.Schedule)); err != nil {
				return nil, domain.At("schedule", err)
			}
		}
		c, err := e.survey(ctx)
		if err != nil {
			return nil, err
		}
		if *state != before {
			// Ticks that passed during a pause, or before a new schedule was set, were not missed.
			state.TickedUntil = c.now
		}
		return e.overview(job, state, c), e.store.SaveState(ctx, state)
	})
}

// checkSchedule refuses a schedule that would never tick, or that would chain jobs in a circle.
func (e *Engine) checkSchedule(ctx context.Context, name, text string) error {
	s, err := e.readSchedule(text)
	if err != nil {
		return err
	}
	if s.parent == "" && s.Next(e.clock.Now()).IsZero() {
		return domain.Refuse(domain.Invalid, "This schedule names no time in the future. To stop a job, pause it.")
	}
	for chain := []string{name}; s.parent != ""; {
		parent := e.jobs[s.parent]
		if parent == nil {
			return domain.Refuse(domain.Invalid, "There is no job named %q.", s.parent)
		}
		if slices.Contains(chain, parent.Name) {
			return domain.Refuse(domain.Invalid, "The job would run after itself: %s after %s.", strings.Join(chain, " after "), parent.Name)
		}
		state, err := e.store.LockState(ctx, parent.Name)
		if err != nil {
			return err
		}
		chain, s = append(chain, parent.Name), e.scheduleOf(parent, state)
	}
	return nil
}

func (e *Engine) readSchedule(text string) (schedule, error) {
	var check domain.Check
	if text = check.Line("", text, 1, maxScheduleLength); check.Err() != nil {
		return schedule{}, check.Err()
	}
	s, err := parseSchedule(text, e.rt.Zone)
	if err != nil {
		return s, domain.Refuse(domain.Invalid, "Cannot read the schedule: %s.", err)
	}
	return s, nil
}

// Preview returns a schedule's next ticks after a moment, or after now if that is nil.
func (e *Engine) Preview(text string, after *time.Time, count int) ([]time.Time, error) {
	var check domain.Check
	s, err := e.readSchedule(text)
	check.Add("schedule", err)
	check.Range("count", count, 1, maxPreview)
	if err := check.Err(); err != nil {
		return nil, err
	}
	var ticks []time.Time
	for at := s.Next(*cmp.Or(after, new(e.clock.Now()))); !at.IsZero() && len(ticks) < count; at = s.Next(at) {
		ticks = append(ticks, at)
	}
	return ticks, nil
}

// RunNow starts a job, even a paused one. If it is running, the new run follows that one.
func (e *Engine) RunNow(ctx context.Context, name string) (*Run, error) {
	job := e.jobs[name]
	if job == nil {
		return nil, domain.At("name", domain.Missing("job"))
	}
	return domain.InTx(ctx, e.rt, func(ctx context.Context) (*Run, error) {
		e.rt.AfterCommit(ctx, func(context.Context) { e.wake(job) })
		return e.request(ctx, name, Manual)
	})
}
