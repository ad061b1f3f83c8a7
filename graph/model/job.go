package model

import (
	"time"

	"github.com/pailou-shop/pailou/jobs"
)

const JobRunKind Kind = "JobRun"

type (
	Job              = jobs.Overview
	JobRunStatus     = jobs.Status
	JobTrigger       = jobs.Trigger
	JobRunConnection = Connection[*JobRun]
	JobRunEdge       = Edge[*JobRun]
)

type JobRun struct{ *jobs.Run }

func JobRuns(runs []*jobs.Run) []*JobRun {
	return Each(runs, func(run *jobs.Run) *JobRun { return &JobRun{run} })
}

func (r *JobRun) ID() string          { return JobRunKind.ID(r.Run.ID) }
func (r *JobRun) JobName() string     { return r.Job }
func (r *JobRun) Trigger() JobTrigger { return r.TriggeredBy }
func (r *JobRun) Error() *string      { return Optional(r.Failure()) }

func (r *JobRun) DurationMs() *int {
	if r.StartedAt == nil || r.FinishedAt == nil {
		return nil
	}
	return new(int(max(0, r.FinishedAt.Sub(*r.StartedAt).Milliseconds())))
}

func (r *JobRun) Shares() []*JobShare {
	return Each(r.Run.Shares, func(share *jobs.Share) *JobShare { return &JobShare{share} })
}

type JobShare struct{ *jobs.Share }

func (s *JobShare) Error() *string { return Optional(s.Share.Error) }

type JobDay struct{ *jobs.Day }

func (d *JobDay) Date() (time.Time, error) { return time.Parse(time.DateOnly, d.Day.Day) }

type NodeRole string

type ClusterNode struct{ *jobs.Node }

func (n *ClusterNode) Roles() (roles []NodeRole) {
	if n.ServesAPI {
		roles = append(roles, "API")
	}
	if n.RunsJobs {
		roles = append(roles, "JOBS")
	}
	return roles
}
