// Package jobs runs the shop's recurring work on gocron.
package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/go-co-op/gocron/v2"

	"github.com/pailou-shop/pailou/domain"
)

// Job is recurring work. It is safe to run twice, and it catches up by itself after downtime.
type Job struct {
	Name        string
	Description string
	// Schedule is "@every" and a duration.
	Schedule string
	// Sharded work can be split between nodes.
	Sharded bool
	Run     func(ctx context.Context, shard domain.Shard) (handled int, err error)
}

// Every returns the schedule of a fixed interval.
func Every(interval time.Duration) string { return "@every " + interval.String() }

// Scheduler runs jobs.
type Scheduler struct {
	Log  *slog.Logger
	jobs []Job
}

// Add registers a job, before Run.
func (s *Scheduler) Add(job Job) { s.jobs = append(s.jobs, job) }

// RunOnce runs all of one job now, and returns when it is done.
func (s *Scheduler) RunOnce(ctx context.Context, name string) error {
	i := slices.IndexFunc(s.jobs, func(job Job) bool { return job.Name == name })
	if i < 0 {
		return domain.Missing("job")
	}
	_, err := s.jobs[i].Run(ctx, domain.Shard{})
	return err
}

// Run runs each job on its schedule until ctx ends.
func (s *Scheduler) Run(ctx context.Context) error {
	scheduler, err := gocron.NewScheduler()
	if err != nil {
		return err
	}
	for _, job := range s.jobs {
		interval, err := time.ParseDuration(strings.TrimPrefix(job.Schedule, "@every "))
		if err != nil {
			return fmt.Errorf("the schedule of %s: %w", job.Name, err)
		}
		task := gocron.NewTask(func() {
			if err := s.RunOnce(ctx, job.Name); err != nil && ctx.Err() == nil {
				s.Log.Error("a job failed", "job", job.Name, "error", err)
			}
		})
		_, err = scheduler.NewJob(gocron.DurationJob(interval), task,
			gocron.WithSingletonMode(gocron.LimitModeReschedule), gocron.WithStartAt(gocron.WithStartImmediately()))
		if err != nil {
			return err
		}
	}
	scheduler.Start()
	<-ctx.Done()
	return scheduler.Shutdown()
}
