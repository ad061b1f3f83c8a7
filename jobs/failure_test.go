package jobs_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/jobs"
)

func TestFailureEndsTheRunAndNotTheNode(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	stuck := jobOf("stuck", never, newGate().pass)
	stuck.Timeout = 10 * time.Millisecond
	a := c.start("a", stuck, jobOf("fine", never, succeed),
		jobOf("panics", never, func(context.Context) error { panic("boom") }),
		jobOf("garbles", never, func(context.Context) error { return errors.New("bad \x00byte\xff") }))

	reasons := map[*jobs.Run]string{
		c.runNow(a, "stuck"): "timed out after 10ms", c.runNow(a, "panics"): "panic: boom", c.runNow(a, "garbles"): "bad byte\uFFFD",
	}
	for run, reason := range reasons {
		run = c.finished(run)
		require.Equal(t, jobs.Failed, run.Status)
		require.Equal(t, reason, run.Failure())
		require.Equal(t, 3, run.Shares[0].Attempts)
	}
	require.Equal(t, jobs.Succeeded, c.finished(c.runNow(a, "fine")).Status)
}

func TestRetriesWaitLongerEachTime(t *testing.T) {
	t.Parallel()
	c, calls := newCluster(t), make(chan time.Time, 3)
	flaky := jobOf("flaky", never, func(context.Context) error {
		if calls <- time.Now(); len(calls) < 3 {
			return errors.New("not yet")
		}
		return nil
	})
	flaky.Backoff = 700 * time.Millisecond

	run := c.finished(c.runNow(c.start("a", flaky), "flaky"))

	require.Equal(t, jobs.Succeeded, run.Status)
	require.Empty(t, run.Failure())
	first, second, third := <-calls, <-calls, <-calls
	require.Greater(t, second.Sub(first), 690*time.Millisecond)
	require.Greater(t, third.Sub(second), 1390*time.Millisecond)
}

func TestFailedAttemptMovesToAnotherNode(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	failing := jobOf("report", never, func(context.Context) error { return errors.New("disk full") })
	failing.Attempts = 6
	broken := c.start("broken", failing)
	c.start("sound", jobOf("report", never, succeed))

	run := c.finished(c.runNow(broken, "report"))

	require.Equal(t, jobs.Succeeded, run.Status)
	require.Equal(t, "sound", run.Shares[0].Node)
}

func TestBusyNodeIsPassedOver(t *testing.T) {
	t.Parallel()
	c, slow := newCluster(t), newGate()
	list := []jobs.Job{jobOf("slow", never, slow.pass), jobOf("quick", never, succeed)}
	busy := c.start("busy", list...)
	c.runNow(busy, "slow")
	<-slow.entered
	c.start("free", list...)
	time.Sleep(1100 * time.Millisecond) // A node counts as busy after a second.

	// A share that is left lying for a second goes to any node, which a stalled machine can cause.
	var nodes []string
	for range 3 {
		nodes = append(nodes, c.finished(c.runNow(busy, "quick")).Shares[0].Node)
	}
	require.Contains(t, nodes, "free")
}

func TestStoppingNodeHandsItsRunOver(t *testing.T) {
	t.Parallel()
	c, slow := newCluster(t), newGate()
	leaving := c.start("leaving", jobOf("report", never, slow.pass))
	run := c.runNow(leaving, "report")
	<-slow.entered
	staying := c.start("staying", jobOf("report", never, succeed))

	leaving.stop()

	share := c.finished(run).Shares[0]
	require.Equal(t, []any{jobs.Succeeded, "staying", 0, "interrupted on leaving"}, []any{share.Status, share.Node, share.Failures, share.Error})
	nodes, err := staying.Nodes(t.Context())
	require.NoError(t, err)
	require.Len(t, nodes, 1)
}

func TestNodeThatCannotRenewItsLeaseStopsWorking(t *testing.T) {
	t.Parallel()
	c, slow, stopped := newCluster(t), newGate(), make(chan error, 100)
	a := c.startWith(jobs.Config{Node: "a", RunsJobs: true, Lease: 2 * time.Second}, jobOf("report", never, func(ctx context.Context) error {
		err := slow.pass(ctx)
		stopped <- err
		return err
	}))
	run := c.runNow(a, "report")
	<-slow.entered

	c.exec("ALTER TABLE nodes RENAME TO unreachable")
	require.ErrorIs(t, <-stopped, context.Canceled)
	close(slow.open)
	c.exec("ALTER TABLE unreachable RENAME TO nodes")

	require.Equal(t, jobs.Succeeded, c.finished(run).Status)
}
