package jobs_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/jobs"
)

func TestDaysCountRunsAndOutliveThem(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	list := []jobs.Job{jobOf("good", never, succeed), jobOf("bad", never, func(context.Context) error { return errors.New("no") })}
	a := c.startWith(jobs.Config{RunsJobs: true, NoTicks: true}, list...)
	for _, job := range []string{"good", "good", "bad"} {
		c.finished(c.runNow(a, job))
	}
	totals := func(job string) [2]int {
		days, err := a.Days(t.Context(), job, 7)
		require.NoError(t, err)
		require.Len(t, days, 7)
		// Midnight may pass during the test.
		return [2]int{days[5].Succeeded + days[6].Succeeded, days[5].Failed + days[6].Failed}
	}
	pruneAfter := func(days int) {
		later := *c
		later.rt.Now = func() time.Time { return time.Now().UTC().AddDate(0, 0, days) }
		require.NoError(t, later.engine(jobs.Config{}).RunOnce(t.Context(), "prune-job-history"))
	}

	require.Equal(t, [2]int{2, 0}, totals("good"))
	pruneAfter(29)
	require.Len(t, c.runs("", ""), 3)
	pruneAfter(31)
	require.Empty(t, c.runs("", ""))
	require.Equal(t, [2]int{2, 1}, totals(""))
	pruneAfter(368)
	require.Zero(t, totals(""))
}

func TestIdleRunsDoNotPushOutTheOthers(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	var newest *jobs.Run
	require.NoError(t, c.rt.InTx(t.Context(), func(ctx context.Context) (err error) {
		for i := 0; i < 1600 && err == nil; i++ {
			now := c.rt.Now()
			newest = &jobs.Run{ID: c.rt.NewID(), Job: "sweep", Status: jobs.Skipped, Idle: true, ScheduledAt: now, FinishedAt: &now}
			if i == 0 {
				newest.Status, newest.Idle = jobs.Failed, false
			}
			_, err = c.store.AddRun(ctx, newest)
		}
		return err
	}))

	require.NoError(t, c.engine(jobs.Config{}, jobOf("sweep", never, succeed)).RunOnce(t.Context(), "prune-job-history"))

	require.Len(t, c.runs("sweep", jobs.Failed), 1)
	idle := c.runs("sweep", jobs.Skipped)
	require.Len(t, idle, 1000)
	require.Equal(t, newest.ID, idle[0].ID)
}
