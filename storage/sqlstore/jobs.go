package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/jobs"
)

// Jobs implements jobs.Store.
type Jobs struct{ *DB }

func (s Jobs) Now(ctx context.Context) (time.Time, error) {
	query := "SELECT CAST(unixepoch('subsec') * 1000000 AS INTEGER)"
	if s.is(dialect.PG) {
		query = "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000000 AS BIGINT)"
	} else if s.is(dialect.MySQL) {
		query = "SELECT CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED)"
	}
	var microseconds int64
	err := s.read(ctx).QueryRowContext(ctx, query).Scan(&microseconds)
	return time.UnixMicro(microseconds).UTC(), err
}

func (s Jobs) AddState(ctx context.Context, state *jobs.State) error {
	_, err := s.insertNew(ctx, "job_states", state)
	return err
}

func (s Jobs) States(ctx context.Context) ([]*jobs.State, error) {
	return all[*jobs.State](ctx, s.from(ctx, "job_states").Order("name"))
}

func (s Jobs) LockState(ctx context.Context, job string) (*jobs.State, error) {
	return one[jobs.State](ctx, "job", s.locked(ctx, "job_states").Where("name = ?", job))
}

func (s Jobs) SaveState(ctx context.Context, state *jobs.State) error {
	return s.exec(ctx, "UPDATE job_states SET schedule = ?, paused = ?, ticked_until = ? WHERE name = ?",
		state.Schedule, state.Paused, state.TickedUntil, state.Name)
}

func (s Jobs) AddRun(ctx context.Context, run *jobs.Run) (bool, error) {
	return s.insertNew(ctx, "job_runs", run)
}

func (s Jobs) SaveRun(ctx context.Context, run *jobs.Run) error {
	return s.update(ctx, "job_runs", run.ID, run, "status", "started_at", "finished_at", "idle", "shares")
}

func (s Jobs) Run(ctx context.Context, id domain.ID) (*jobs.Run, error) {
	return one[jobs.Run](ctx, "run", s.from(ctx, "job_runs").Where("id = ?", id))
}

func (s Jobs) OpenRuns(ctx context.Context) ([]*jobs.Run, error) {
	return all[*jobs.Run](ctx, s.from(ctx, "job_runs").Where("status = ?", jobs.Running).Order("id"))
}

func (s Jobs) Runs(ctx context.Context, filter jobs.RunFilter, page domain.PageRequest) (domain.Page[*jobs.Run], error) {
	return newestFirst("job runs", func(r *jobs.Run) domain.ID { return r.ID }).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "job_runs")
		if filter.Job != "" {
			query = query.Where("job = ?", filter.Job)
		}
		if filter.Status != "" {
			query = query.Where("status = ?", filter.Status)
		}
		if filter.WithoutIdle {
			query = query.Where("idle = FALSE")
		}
		return query
	})
}

func (s Jobs) TrimRuns(ctx context.Context, job string, idle bool, keep int) (int, error) {
	const finished = "job = ? AND idle = ? AND finished_at IS NOT NULL"
	first, err := all[domain.ID](ctx, s.from(ctx, "job_runs").Column("id").Where(finished, job, idle).
		OrderExpr("id DESC").Offset(int64(keep)).Limit(1))
	if err != nil || len(first) == 0 {
		return 0, err
	}
	return s.prune(ctx, "job_runs", finished+" AND id <= ?", job, idle, first[0])
}

func (s Jobs) AddToDay(ctx context.Context, day *jobs.Day) error {
	added, err := s.guarded(ctx, "UPDATE job_days SET succeeded = succeeded + ?, failed = failed + ?, skipped = skipped + ? WHERE job = ? AND day = ?",
		day.Succeeded, day.Failed, day.Skipped, day.Job, day.Day)
	if err != nil || added {
		return err
	}
	return s.insert(ctx, "job_days", day)
}

func (s Jobs) Days(ctx context.Context, job, from string) ([]*jobs.Day, error) {
	query := s.from(ctx, "job_days").Where("day >= ?", from)
	if job != "" {
		query = query.Where("job = ?", job)
	}
	return all[*jobs.Day](ctx, query)
}

func (s Jobs) SaveNode(ctx context.Context, node *jobs.Node) error {
	return s.upsert(ctx, "nodes", node, "id", "seen_at")
}

func (s Jobs) DeleteNode(ctx context.Context, id domain.ID) error {
	return s.exec(ctx, "DELETE FROM nodes WHERE id = ?", id)
}

func (s Jobs) NodesSeenSince(ctx context.Context, since time.Time) ([]*jobs.Node, error) {
	return all[*jobs.Node](ctx, s.from(ctx, "nodes").Where("seen_at >= ?", since).Order("id"))
}

func (s Jobs) Forget(ctx context.Context, before time.Time, beforeDay string) (int, error) {
	if err := s.exec(ctx, "DELETE FROM nodes WHERE seen_at < ?", before); err != nil {
		return 0, err
	}
	if err := s.exec(ctx, "DELETE FROM job_days WHERE day < ?", beforeDay); err != nil {
		return 0, err
	}
	return s.prune(ctx, "job_runs", "finished_at < ?", before)
}
