package jobs

import (
	"cmp"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Trigger says why a run took place.
type Trigger string

// The triggers. CatchUp stands for all the ticks that passed while no node could take them.
const (
	Scheduled Trigger = "SCHEDULE"
	CatchUp   Trigger = "CATCH_UP"
	Manual    Trigger = "MANUAL"
	Parent    Trigger = "PARENT"
)

// Status says how a run, or a share of one, stands.
type Status string

// The statuses. Running includes waiting for a node or for another attempt.
const (
	Running   Status = "RUNNING"
	Succeeded Status = "SUCCEEDED"
	Failed    Status = "FAILED"
	Skipped   Status = "SKIPPED"
)

// Run is one execution of a job, however many nodes share it.
type Run struct {
	ID          domain.ID
	Job         string
	TriggeredBy Trigger
	// Tick is unique within the job: inserting it is the claim. Only runs by schedule have one.
	Tick        *time.Time
	Status      Status
	ScheduledAt time.Time
	StartedAt   *time.Time
	FinishedAt  *time.Time
	// Idle runs came by schedule and found nothing to do, or were skipped. They are forgotten first.
	Idle bool
	// Shares are cut when the run starts. A job that is not sharded has one.
	Shares []*Share
}

// Share is one node's part of a run. It is stored as JSON.
type Share struct {
	Status Status `json:"status"`
	// NodeID is the node that holds the share or, while Held is false, has first call on it.
	NodeID domain.ID `json:"nodeId"`
	Node   string    `json:"node"`
	Held   bool      `json:"held"`
	// Since is when the share was taken or, while Held is false, from when it may be.
	Since    time.Time `json:"since"`
	Attempts int       `json:"attempts"`
	Failures int       `json:"failures"`
	Handled  int       `json:"handled"`
	// Error tells what went wrong last, also if a later attempt succeeded.
	Error string `json:"error,omitempty"`
}

// Handled counts the items that all shares and attempts dealt with.
func (r *Run) Handled() (handled int) {
	for _, share := range r.Shares {
		handled += share.Handled
	}
	return handled
}

// Failure tells why the run failed, or is empty.
func (r *Run) Failure() (reason string) {
	for _, share := range r.Shares {
		if share.Status == Failed {
			reason = cmp.Or(reason, share.Error)
		}
	}
	return reason
}

func (r *Run) hasShare(status Status) bool {
	return slices.ContainsFunc(r.Shares, func(s *Share) bool { return s.Status == status })
}

// conclude ends the run if no share is left to do, and reports whether it did.
func (r *Run) conclude(now time.Time) bool {
	if r.hasShare(Running) {
		return false
	}
	r.Status, r.FinishedAt = Succeeded, &now
	if r.hasShare(Failed) {
		r.Status = Failed
	}
	r.Idle = r.TriggeredBy == Scheduled && !slices.ContainsFunc(r.Shares, func(s *Share) bool {
		return s.Handled > 0 || s.Error != ""
	})
	return true
}

// openRuns are the unfinished runs of all jobs. A job has at most one that has started, and one
// that waits for it.
type openRuns []*Run

func (runs openRuns) find(job string, started bool) *Run {
	for _, run := range runs {
		if run.Job == job && started == (run.StartedAt != nil) {
			return run
		}
	}
	return nil
}

// current returns the run that the job has to finish first, or nil.
func (runs openRuns) current(job string) *Run {
	return cmp.Or(runs.find(job, true), runs.find(job, false))
}
