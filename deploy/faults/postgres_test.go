//go:build faults

package faults_test

import (
	"context"
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

func (c *cluster) database(t *testing.T, part string) *pgx.Conn {
	conn, err := pgx.Connect(t.Context(), fmt.Sprintf("postgres://pailou:%s@%s/postgres?sslmode=disable", c.password(t), c.addr(part)))
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

func (c *cluster) stopReplica(t *testing.T, crowd *crowd) {
	c.do(t, "stop", "replica", "QUIT")
	c.awaitNodes(t, replicaOut)
	crowd.shopThrough(t)
	c.do(t, "start", "replica")
}

// restartPrimary takes INT for a clean stop, or QUIT for one that needs crash recovery.
func (c *cluster) restartPrimary(signal string) func(*testing.T, *crowd) {
	return func(t *testing.T, crowd *crowd) {
		crowd.killUntilFelt(t, sized(1, 3), func() {
			c.do(t, "stop", "primary", signal)
			time.Sleep(sized(time.Second, 3*time.Second))
			c.do(t, "start", "primary")
			crowd.shopFor(t, moment())
		})
	}
}

// hangReplica first leaves it answering from old data, and then not answering at all.
func (c *cluster) hangReplica(t *testing.T, crowd *crowd) {
	replica := c.database(t, "replica")
	_, err := replica.Exec(t.Context(), "SELECT pg_wal_replay_pause()")
	require.NoError(t, err)
	c.awaitNodes(t, replicaOut)
	crowd.shopFor(t, moment())
	_, err = replica.Exec(t.Context(), "SELECT pg_wal_replay_resume()")
	require.NoError(t, err)
	c.awaitNodes(t, replicaIn)

	// Each connection is a process of its own.
	c.do(t, "signal", "replica", "STOP")
	rows, _ := replica.Query(t.Context(), "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'")
	sessions, err := pgx.CollectRows(rows, pgx.RowTo[int])
	require.NoError(t, err)
	for _, pid := range sessions {
		require.NoError(t, syscall.Kill(pid, syscall.SIGSTOP))
		defer func() { require.NoError(t, syscall.Kill(pid, syscall.SIGCONT)) }()
	}
	c.awaitNodes(t, replicaOut)
	crowd.shopThrough(t)
	c.do(t, "signal", "replica", "CONT")
}

// switchOver stops the primary for good. Its clean stop sends the replica all that it committed.
func (c *cluster) switchOver(t *testing.T, crowd *crowd) {
	c.do(t, "stop", "primary")
	_, err := c.database(t, "replica").Exec(t.Context(), "SELECT pg_promote()")
	require.NoError(t, err)
	crowd.shopThrough(t)
}
