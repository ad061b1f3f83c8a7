package jobs

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// What is kept of each job. Idle runs have their own allowance, so they never push out the others.
const (
	keptRuns     = 10_000
	keptIdleRuns = 1_000
	keptRunsFor  = 30 * 24 * time.Hour
	keptDays     = 366
)

// Run returns one run.
func (e *Engine) Run(ctx context.Context, id domain.ID) (*Run, error) { return e.store.Run(ctx, id) }

// Runs lists runs, newest first.
func (e *Engine) Runs(ctx context.Context, filter RunFilter, page domain.PageRequest) (domain.Page[*Run], error) {
	return e.store.Runs(ctx, filter, page)
}

// Days counts the runs of one job, or of all if job is empty, on each of the last days up to today.
func (e *Engine) Days(ctx context.Context, job string, days int) ([]*Day, error) {
	if days < 1 || days > keptDays {
		return nil, domain.RefuseField(domain.BadUserInput, "days", "Must be from 1 to %d.", keptDays)
	}
	if job != "" && e.jobs[job] == nil {
		return nil, domain.At("job", domain.Missing("job"))
	}
	today, err := time.Parse(time.DateOnly, e.dayOf(e.clock.Now()))
	if err != nil {
		return nil, err
	}
	totals := make([]*Day, days)
	byDay := map[string]*Day{}
	for i := range totals {
		totals[i] = &Day{Job: job, Day: today.AddDate(0, 0, i+1-days).Format(time.DateOnly)}
		byDay[totals[i].Day] = totals[i]
	}
	stored, err := e.store.Days(ctx, job, totals[0].Day)
	for _, day := range stored {
		if total := byDay[day.Day]; total != nil {
			total.Succeeded += day.Succeeded
			total.Failed += day.Failed
			total.Skipped += day.Skipped
		}
	}
	return totals, err
}

func (e *Engine) pruneJob() Job {
	return Job{
		Name:        "prune-job-history",
		Description: "Deletes old job runs and their daily counts.",
		Schedule:    "@every 10m",
		Run:         func(ctx context.Context, _ domain.Shard) (int, error) { return e.prune(ctx) },
	}
}

func (e *Engine) prune(ctx context.Context) (int, error) {
	now := e.rt.Now()
	total, err := e.store.Forget(ctx, now.Add(-keptRunsFor), e.dayOf(now.AddDate(0, 0, -keptDays)))
	if err != nil {
		return total, err
	}
	for _, name := range e.names() {
		for idle, keep := range map[bool]int{true: keptIdleRuns, false: keptRuns} {
			deleted, err := e.store.TrimRuns(ctx, name, idle, keep)
			if total += deleted; err != nil {
				return total, err
			}
		}
	}
	return total, nil
}
