package jobs_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

const processVariable = "PAILOU_TEST_JOB_PROCESS"

// process describes a node that runs in a process of its own, so that it can really be killed.
type process struct {
	Name, Folder, URL, File string
	Skew                    time.Duration
	Sharded                 bool
}

// job writes each step to a journal that all nodes share, and stalls while the file "hold" exists.
func (p process) job() jobs.Job {
	return jobs.Job{Name: "work", Schedule: "* * * * * ?", Sharded: p.Sharded, Run: func(ctx context.Context, shard domain.Shard) (int, error) {
		journal, err := os.OpenFile(filepath.Join(p.Folder, "journal"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		if err != nil {
			return 0, err
		}
		defer func() { _ = journal.Close() }()
		note := func(step string) {
			_, _ = fmt.Fprintf(journal, "%s %s %d/%d\n", step, p.Name, shard.Index, shard.Count)
		}
		note("begin")
		if p.held() {
			note("stall")
		}
		for ; p.held(); time.Sleep(20 * time.Millisecond) {
			if ctx.Err() != nil {
				return 0, ctx.Err()
			}
		}
		note("done")
		return 1, nil
	}}
}

func (p process) held() bool {
	_, err := os.Stat(filepath.Join(p.Folder, "hold"))
	return err == nil
}

func (p process) spawn(t *testing.T) (kill func()) {
	t.Helper()
	description, err := json.Marshal(p)
	require.NoError(t, err)
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestOneRunPerTickAndNoWorkLostToAKill$")
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), processVariable+"="+string(description)), os.Stderr, os.Stderr
	_, err = command.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	kill = func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}
	t.Cleanup(kill)
	return kill
}

// serve is the life of a spawned node. Its input closes if the test dies first.
func (p process) serve(t *testing.T) {
	t.Helper()
	clock := func() time.Time { return time.Now().Add(p.Skew) }
	c := join(t, sqlstore.Options{URL: p.URL, File: p.File, MaxConnections: 4}, clock)
	c.startWith(jobs.Config{Node: p.Name, RunsJobs: true, Lease: 4 * time.Second, Clock: clock}, p.job())
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func TestOneRunPerTickAndNoWorkLostToAKill(t *testing.T) {
	if description := os.Getenv(processVariable); description != "" {
		var p process
		require.NoError(t, json.Unmarshal([]byte(description), &p))
		p.serve(t)
		return
	}
	t.Parallel()
	for routing, shares := range map[string]int{"any node": 1, "sharded": 3} {
		t.Run(routing, func(t *testing.T) {
			t.Parallel()
			killOneOfThree(newCluster(t), shares)
		})
	}
}

func killOneOfThree(c *cluster, shares int) {
	p := process{Folder: c.TempDir(), URL: c.options.URL, File: c.options.File, Sharded: shares > 1}
	admin := c.startWith(jobs.Config{Node: "admin", ServesAPI: true}, p.job())
	kill := map[string]func(){}
	for i, name := range []string{"behind", "right", "ahead"} {
		p.Name, p.Skew = name, time.Duration(i-1)*200*time.Millisecond
		kill[name] = p.spawn(c.T)
	}
	journal := func(step string) (lines [][]string) {
		text, _ := os.ReadFile(filepath.Join(p.Folder, "journal"))
		for line := range strings.Lines(string(text)) {
			if words := strings.Fields(line); len(words) == 3 && words[0] == step {
				lines = append(lines, words[1:])
			}
		}
		return lines
	}
	c.await("three ticks in a row with all nodes up", func() bool {
		nodes, err := admin.Nodes(c.Context())
		require.NoError(c, err)
		runs := c.runs("work", jobs.Succeeded)
		return len(nodes) == 4 && len(runs) >= 3 && len(runs[0].Shares) == shares && runs[0].Tick.Sub(*runs[2].Tick) == 2*time.Second
	})

	require.NoError(c, os.WriteFile(filepath.Join(p.Folder, "hold"), nil, 0o600))
	c.await("a node to be in the middle of a run", func() bool { return len(journal("stall")) > 0 })
	victim, shard := journal("stall")[0][0], journal("stall")[0][1]
	cutShort := c.runs("work", jobs.Running)[0]
	kill[victim]()
	doneBefore := len(journal("done"))
	require.NoError(c, os.Remove(filepath.Join(p.Folder, "hold")))

	cutShort = c.finished(cutShort)
	require.Equal(c, jobs.Succeeded, cutShort.Status)
	require.True(c, slices.ContainsFunc(cutShort.Shares, func(s *jobs.Share) bool { return s.Attempts > 1 && s.Node != victim }))
	require.True(c, slices.ContainsFunc(journal("done")[doneBefore:], func(line []string) bool { return line[1] == shard }), "shard %s is redone", shard)
	c.await("the survivors to carry on", func() bool { return c.runs("work", jobs.Succeeded)[0].Tick.After(*cutShort.FinishedAt) })
	c.update(admin, "work", jobs.Change{Paused: new(true)})
	c.await("the last run to end", func() bool { return len(c.runs("work", jobs.Running)) == 0 })

	seconds, attempts := map[int64]bool{}, 0
	for _, run := range c.runs("work", "") {
		require.False(c, seconds[run.Tick.Unix()], "two runs for %s", run.Tick)
		seconds[run.Tick.Unix()] = true
		for _, share := range run.Shares {
			require.Equal(c, jobs.Succeeded, share.Status)
			require.True(c, share.Attempts == 1 || share.Error != "", "a share was repeated for no reason")
			attempts += share.Attempts
		}
	}
	require.Len(c, journal("begin"), attempts, "all that the nodes did is in the history")
}
