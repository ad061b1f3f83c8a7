//go:build faults

package faults_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// failTimeout is how long nginx.conf avoids a node that refused a connection, and a second for its rounding.
const failTimeout = 3 * time.Second

func TestCluster(t *testing.T) {
	overlapIfShort(t)
	alipay, settings := startAlipay(t)
	c := startCluster(t, settings)
	shop := openShop(t, c.url("nginx"), alipay, c.pailou)

	databaseAway := []failure{unavailable, lostNotification}
	faults := []fault{
		{"kill a node", []failure{badGateway, noAnswer, lostNotification}, c.killNodes},
		{"empty Redis", nil, c.emptyRedis},
		{"fill Redis under allkeys-lru", nil, c.fillRedis("allkeys-lru")},
		{"hang Redis", nil, c.hangRedis},
		{"restart all nodes in turn", nil, c.restartNodes},
		{"stop the replica", nil, c.stopReplica},
		{"restart the primary", databaseAway, c.restartPrimary("INT")},
		{"kill the Redis master", nil, c.killRedisMaster},
	}
	if !testing.Short() {
		faults = append(faults,
			fault{"hang a node that holds locks", []failure{unavailable, gatewayTimeout, lostNotification}, c.hangNode},
			fault{"hang the replica", nil, c.hangReplica},
			fault{"crash the primary", databaseAway, c.restartPrimary("QUIT")},
			fault{"fill Redis under noeviction", nil, c.fillRedis("noeviction")},
			fault{"hang the Redis master past a failover", nil, c.hangRedisMaster},
			fault{"switch over to the replica", databaseAway, c.switchOver},
		)
	}
	t.Run("nginx", func(t *testing.T) { c.checkNginx(t, shop) })
	for _, f := range faults {
		// After a failure the cluster is in no known state.
		require.True(t, t.Run(f.name, func(t *testing.T) {
			c.awaitHealth(t)
			shop.endure(t, f)
		}))
	}
	c.awaitHealth(t)

	for _, node := range nodes {
		log := c.read(t, node+".log")
		require.NotContains(t, log, "panic")
		require.NotContains(t, log, c.password(t))
		require.NotContains(t, log, password)
	}
}

func (c *cluster) killNodes(t *testing.T, crowd *crowd) {
	turn := 0
	crowd.killUntilFelt(t, sized(1, 6), func() {
		c.restart(t, nodes[turn%len(nodes)], "KILL", func() { crowd.shopFor(t, moment()) })
		turn++
	})
}

func (c *cluster) restartNodes(t *testing.T, crowd *crowd) {
	defer crowd.rush(t)()
	for range sized(1, 3) {
		for _, node := range nodes {
			c.restart(t, node, "TERM", func() {})
		}
	}
}

// restart first waits until nginx uses the node that was restarted last.
func (c *cluster) restart(t *testing.T, node, signal string, meanwhile func()) {
	time.Sleep(time.Until(c.restarted.Add(failTimeout)))
	c.do(t, "stop", node, signal)
	meanwhile()
	c.do(t, "start", node)
	c.restarted = time.Now()
}

// hangNode is how a machine that loses power looks to the others: it closes no connection.
func (c *cluster) hangNode(t *testing.T, crowd *crowd) {
	primary := c.database(t, "primary")
	eventually(t, func() error {
		c.do(t, "signal", "node2", "STOP")
		time.Sleep(time.Second)
		var locks int
		require.NoError(t, primary.QueryRow(t.Context(), `SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid)
			WHERE relation = 'stock'::regclass AND mode = 'RowExclusiveLock'
			AND state = 'idle in transaction' AND state_change < now() - interval '1 s'`).Scan(&locks))
		if locks > 0 {
			return nil
		}
		c.do(t, "signal", "node2", "CONT")
		return errors.New("the node never hung with stock locked")
	})
	crowd.shopThrough(t)
	c.do(t, "signal", "node2", "CONT")
}
