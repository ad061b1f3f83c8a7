package jobs_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/jobs"
)

func TestRunNeverOverlapsItself(t *testing.T) {
	t.Parallel()
	c, slow := newCluster(t), newGate()
	job := jobOf("slow", "@every 100ms", slow.pass)
	a, b := c.start("a", job), c.start("b", job)

	<-slow.entered
	c.awaitRuns("slow", jobs.Skipped, 3)
	queued := c.runNow(a, "slow")
	require.Equal(t, queued.ID, c.runNow(b, "slow").ID, "one run waits, however often it is asked for")
	c.awaitRuns("slow", jobs.Skipped, len(c.runs("slow", jobs.Skipped))+2)
	require.Empty(t, slow.entered)

	close(slow.open)
	require.Equal(t, jobs.Succeeded, c.finished(queued).Status)
}

func TestFixedDelayCountsFromTheEndOfTheLastRun(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.start("a", jobOf("delayed", "@delay 200ms", func(context.Context) error {
		time.Sleep(300 * time.Millisecond)
		return nil
	}))

	runs := c.awaitRuns("delayed", jobs.Succeeded, 2)

	require.Equal(t, 200*time.Millisecond, runs[0].ScheduledAt.Sub(*runs[1].FinishedAt))
	require.Empty(t, c.runs("delayed", jobs.Skipped))
}

func TestChildFollowsOnlyASuccess(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	a := c.start("a", jobOf("good", never, succeed), jobOf("bad", never, func(context.Context) error { return errors.New("no") }),
		jobOf("child", "@after good", succeed), jobOf("grandchild", "@after child", succeed), jobOf("orphan", "@after bad", succeed))

	require.Equal(t, jobs.Failed, c.finished(c.runNow(a, "bad")).Status)
	c.runNow(a, "good")

	require.Equal(t, jobs.Parent, c.awaitRuns("grandchild", jobs.Succeeded, 1)[0].TriggeredBy)
	require.Len(t, c.runs("child", ""), 1)
	require.Empty(t, c.runs("orphan", ""))
	_, err := a.Update(t.Context(), "good", jobs.Change{Schedule: new("@after grandchild")})
	require.EqualError(t, err, "The job would run after itself: good after grandchild after child after good.")
}

func TestDowntimeIsCaughtUpOnce(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	require.NoError(t, c.store.AddState(t.Context(), &jobs.State{Name: "yearly", TickedUntil: c.rt.Now().AddDate(-5, 0, 0)}))
	yearly, clock := jobOf("yearly", "@yearly", succeed), jobOf("clock", "@delay 100ms", succeed)
	c.start("a", yearly, clock)
	c.start("b", yearly, clock)

	c.awaitRuns("yearly", jobs.Succeeded, 1)
	c.awaitRuns("clock", jobs.Succeeded, 3)

	require.Len(t, c.runs("yearly", ""), 1)
	require.Equal(t, jobs.CatchUp, c.runs("yearly", "")[0].TriggeredBy)
}

func TestSteeringReachesOtherNodesAndSurvivesARestart(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	job, clock := jobOf("report", never, succeed), jobOf("clock", "@delay 100ms", succeed)
	api := c.startWith(jobs.Config{Node: "api", ServesAPI: true}, job)
	worker := c.start("worker", job, clock)

	c.update(api, "report", jobs.Change{Schedule: new("@every 100ms")})
	require.Equal(t, "worker", c.awaitRuns("report", jobs.Succeeded, 2)[0].Shares[0].Node)
	require.Nil(t, c.update(api, "report", jobs.Change{Paused: new(true)}).NextRunAt)
	before := len(c.runs("report", ""))
	worker.stop()
	worker = c.start("worker", job, clock)
	c.awaitRuns("clock", jobs.Succeeded, len(c.runs("clock", ""))+2)
	require.Len(t, c.runs("report", ""), before)

	require.Equal(t, "@every 100ms", c.update(worker, "report", jobs.Change{Paused: new(false)}).Schedule)
	c.awaitRuns("report", "", before+1)
	require.Equal(t, never, c.update(api, "report", jobs.Change{Schedule: new("")}).Schedule)
}

func TestScheduleThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	a := c.start("a", jobOf("report", never, succeed))
	for schedule, reason := range map[string]string{
		"0 61 * * * ?": "minute", "0 0 9 * * 1": "ambiguous", "0 0 0 30 2 ?": "no time in the future", "@every 1ms": "from 100ms",
		"@delay soon": "like 15s", "@after": "name of a job", "@after nobody": "no job named", "@after report": "after itself", "a\x00b": "control",
	} {
		_, err := a.Update(t.Context(), "report", jobs.Change{Schedule: &schedule, Paused: new(true)})
		require.ErrorContains(t, err, reason, schedule)
		require.Equal(t, "schedule", domain.Refusals(err)[0].Field)
	}
	unchanged := c.update(a, "report", jobs.Change{})
	require.Equal(t, never, unchanged.Schedule)
	require.False(t, unchanged.Paused)

	twice := jobOf("twice", "often", succeed)
	err := c.engine(jobs.Config{}, twice, twice).Start(t.Context())
	require.ErrorContains(t, err, "the schedule of job twice")
	require.ErrorContains(t, err, "two jobs are named twice")
}

func TestEveryIsWrittenAsPeopleWouldWriteIt(t *testing.T) {
	t.Parallel()
	for interval, want := range map[time.Duration]string{
		time.Hour: "1h", 90 * time.Minute: "1h30m", 10 * time.Minute: "10m", 70 * time.Second: "1m10s", 500 * time.Millisecond: "500ms",
	} {
		require.Equal(t, "@every "+want, jobs.Every(interval))
	}
}
