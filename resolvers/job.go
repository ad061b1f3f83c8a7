package resolvers

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
	"github.com/pailou-shop/pailou/jobs"
)

func (r query) Jobs(ctx context.Context) ([]*model.Job, error) { return r.Operations.Jobs.Jobs(ctx) }

func (r query) JobRuns(ctx context.Context, first *int, after, job *string, status *jobs.Status, includeIdle bool) (*model.JobRunConnection, error) {
	return r.jobRunPage(ctx, first, after, jobs.RunFilter{Job: orZero(job), Status: orZero(status), WithoutIdle: !includeIdle})
}

func (r *Resolver) jobRunPage(ctx context.Context, first *int, after *string, filter jobs.RunFilter) (*model.JobRunConnection, error) {
	return paged(&input{}, first, after, model.JobRuns, func(page domain.PageRequest) (domain.Page[*jobs.Run], error) {
		return r.Operations.Jobs.Runs(ctx, filter, page)
	})
}

func (r query) JobDays(ctx context.Context, job *string, days int) ([]*model.JobDay, error) {
	counts, err := r.Operations.Jobs.Days(ctx, orZero(job), days)
	return model.Each(counts, func(day *jobs.Day) *model.JobDay { return &model.JobDay{Day: day} }), err
}

func (r query) SchedulePreview(_ context.Context, schedule string, count int, from *time.Time) ([]*time.Time, error) {
	ticks, err := r.Operations.Jobs.Preview(schedule, from, count)
	return model.Each(ticks, func(tick time.Time) *time.Time { return &tick }), err
}

func (r query) ClusterNodes(ctx context.Context) ([]*model.ClusterNode, error) {
	nodes, err := r.Operations.Jobs.Nodes(ctx)
	return model.Each(nodes, func(node *jobs.Node) *model.ClusterNode { return &model.ClusterNode{Node: node} }), err
}

func (r mutation) JobRun(ctx context.Context, name string) (*generated.JobRunPayload, error) {
	run, refusals, err := attempt(&input{}, func() (*jobs.Run, error) { return r.Operations.Jobs.RunNow(ctx, name) })
	return &generated.JobRunPayload{Run: model.One(model.JobRuns, run), UserErrors: refusals}, err
}

func (r mutation) JobUpdate(ctx context.Context, name string, given generated.JobUpdateInput) (*generated.JobPayload, error) {
	job, refusals, err := attempt(&input{}, func() (*model.Job, error) {
		return r.Operations.Jobs.Update(ctx, name, jobs.Change{Schedule: given.Schedule, Paused: given.Paused})
	})
	return &generated.JobPayload{Job: job, UserErrors: refusals}, err
}

type jobResolver struct{ *Resolver }

func (r *Resolver) Job() generated.JobResolver { return jobResolver{r} }

func (r jobResolver) Runs(ctx context.Context, job *model.Job, first *int, after *string, status *jobs.Status, includeIdle bool) (*model.JobRunConnection, error) {
	return r.jobRunPage(ctx, first, after, jobs.RunFilter{Job: job.Name, Status: orZero(status), WithoutIdle: !includeIdle})
}
