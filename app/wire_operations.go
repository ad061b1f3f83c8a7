package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/activity"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/resolvers"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

const (
	minJobLease       = 2 * time.Second
	maxNodeNameLength = 100
	// jobsGrace is how long jobs have to hand their work back when the node stops.
	jobsGrace = 15 * time.Second
)

// OperationsFlags configures jobs, webhooks and the activity log.
type OperationsFlags struct {
	Roles             []string      `default:"api,jobs" enum:"api,jobs" help:"What this node does: api, jobs or both."`
	NodeName          string        `placeholder:"NAME" help:"What admins see this node as. Without it, the host name and process id."`
	JobLease          time.Duration `default:"10s" help:"How long a node may be silent before its jobs are taken over. The same on every node."`
	WebhookPublicOnly bool          `help:"Send no webhook to a loopback or private address."`
}

func (f OperationsFlags) servesAPI() bool { return slices.Contains(f.Roles, "api") }
func (f OperationsFlags) runsJobs() bool  { return slices.Contains(f.Roles, "jobs") }

// openJobs comes before the areas are wired, so that each can add its jobs.
func (a *App) openJobs() error {
	flags := a.Config.Operations
	if len(flags.Roles) == 0 {
		return errors.New("--roles must name api, jobs or both")
	}
	if flags.JobLease < minJobLease {
		return fmt.Errorf("--job-lease must be at least %s, not %s", minJobLease, flags.JobLease)
	}
	if flags.NodeName == "" {
		host, _ := os.Hostname()
		flags.NodeName = fmt.Sprintf("%s:%d", host, os.Getpid())
	}
	a.Jobs = jobs.New(a.Runtime, sqlstore.Jobs{DB: a.DB}, a.Log, jobs.Config{
		Node: domain.Excerpt(flags.NodeName, maxNodeNameLength), ServesAPI: flags.servesAPI(), RunsJobs: flags.runsJobs(),
		Lease: flags.JobLease, NoTicks: a.options.HoldJobs,
	})
	return nil
}

// leaveCluster waits for ctx to end, and then stops the jobs.
func (a *App) leaveCluster(ctx context.Context) error {
	<-ctx.Done()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), jobsGrace)
	defer cancel()
	return a.Jobs.Stop(grace)
}

func (a *App) wireOperations(context.Context) error {
	log := a.activityLog()
	a.API.Operations = resolvers.Operations{Jobs: a.Jobs, Outbox: a.Outbox, Activity: log, Webhooks: a.wireWebhooks()}
	a.extensions = append(a.extensions, resolvers.Recorder{Resolver: a.API})
	a.addPruning("prune-activity-log", "Deletes entries of the activity log that are over two years old.", log.Prune)
	a.addPruning("prune-sessions", "Deletes the tickets of sessions that have expired.", func(ctx context.Context) (int, error) {
		return sqlstore.Sessions{DB: a.DB}.Prune(ctx, a.Runtime.Now())
	})
	return nil
}

func (a *App) addPruning(name, description string, prune func(context.Context) (int, error)) {
	a.Jobs.Add(jobs.Job{
		Name: name, Description: description, Schedule: "30 3 * * *",
		Run: func(ctx context.Context, _ domain.Shard) (int, error) { return prune(ctx) },
	})
}

func (a *App) activityLog() *activity.Service {
	return &activity.Service{Runtime: a.Runtime, Store: sqlstore.Activities{DB: a.DB}}
}
