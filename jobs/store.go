package jobs

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// State is what the cluster remembers about a job.
type State struct {
	Name string
	// Schedule is the one that an admin set, or empty.
	Schedule string
	Paused   bool
	// TickedUntil is the moment up to which ticks have been dealt with.
	TickedUntil time.Time
}

// Node is a process that serves the shop.
type Node struct {
	ID        domain.ID
	Name      string
	ServesAPI bool
	RunsJobs  bool
	StartedAt time.Time
	SeenAt    time.Time
}

// Day counts one job's finished runs on one of the shop's days.
type Day struct {
	Job string
	// Day is YYYY-MM-DD.
	Day                        string
	Succeeded, Failed, Skipped int
}

// RunFilter narrows a list of runs. Zero fields match every run.
type RunFilter struct {
	Job         string
	Status      Status
	WithoutIdle bool
}

// Store keeps the state and history of jobs. A job's runs and days change only under LockState.
type Store interface {
	// Now reads the database's clock.
	Now(ctx context.Context) (time.Time, error)

	// AddState does nothing if the job is known.
	AddState(ctx context.Context, state *State) error
	States(ctx context.Context) ([]*State, error)
	LockState(ctx context.Context, job string) (*State, error)
	SaveState(ctx context.Context, state *State) error

	// AddRun reports false if the run's tick has been claimed before.
	AddRun(ctx context.Context, run *Run) (bool, error)
	SaveRun(ctx context.Context, run *Run) error
	Run(ctx context.Context, id domain.ID) (*Run, error)
	OpenRuns(ctx context.Context) ([]*Run, error)
	// Runs lists the newest first.
	Runs(ctx context.Context, filter RunFilter, page domain.PageRequest) (domain.Page[*Run], error)
	// TrimRuns deletes a job's finished runs, idle or not, beyond the newest keep.
	TrimRuns(ctx context.Context, job string, idle bool, keep int) (int, error)

	// AddToDay adds these counts to the stored ones.
	AddToDay(ctx context.Context, day *Day) error
	// Days returns the counts from one day on, of one job or, if it is empty, of all.
	Days(ctx context.Context, job, from string) ([]*Day, error)

	SaveNode(ctx context.Context, node *Node) error
	DeleteNode(ctx context.Context, id domain.ID) error
	// NodesSeenSince lists them by id.
	NodesSeenSince(ctx context.Context, since time.Time) ([]*Node, error)

	// Forget deletes finished runs and nodes from before one time, and days from before another. It counts the runs.
	Forget(ctx context.Context, before time.Time, beforeDay string) (int, error)
}
