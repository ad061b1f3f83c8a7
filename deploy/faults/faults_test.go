//go:build faults

package faults_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// failTimeout is how long nginx.conf avoids a node that refused a connection, and a second for its rounding.
const failTimeout = 3 * time.Second

func TestCluster(t *testing.T) {
	alipay, settings := startAlipay(t)
	c := startCluster(t, settings)
	shop := openShop(t, c.url("nginx"), alipay, c.pailou)

	databaseAway := []failure{unavailable, lostNotification}
	faults := []fault{
		{"kill a node", []failure{badGateway, noAnswer, lostNotification}, c.killNodes},
		{"restart all nodes in turn", nil, c.restartNodes},
		{"empty Redis", nil, c.emptyRedis},
		{"fill Redis under allkeys-lru", nil, c.fillRedis("allkeys-lru")},
		{"hang Redis", nil, c.hangRedis},
		{"kill the Redis master", nil, c.killRedisMaster},
		{"stop the replica", nil, c.stopReplica},
		{"restart the primary", databaseAway, c.restartPrimary("INT")},
	}
	if !testing.Short() {
		faults = append(faults,
			fault{"crash the primary", databaseAway, c.restartPrimary("QUIT")},
			fault{"fill Redis under noeviction", nil, c.fillRedis("noeviction")},
			fault{"hang the Redis master past a failover", nil, c.hangRedisMaster},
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
		node := nodes[turn%len(nodes)]
		turn++
		c.do(t, "stop", node, "KILL")
		crowd.shopFor(t, time.Second)
		c.do(t, "start", node)
		time.Sleep(sized(0, failTimeout))
	})
	time.Sleep(sized(failTimeout, 0))
}

func (c *cluster) restartNodes(t *testing.T, crowd *crowd) {
	defer crowd.rush(t)()
	for range sized(1, 3) {
		for _, node := range nodes {
			c.do(t, "stop", node)
			c.do(t, "start", node)
			time.Sleep(failTimeout)
		}
	}
}

func (c *cluster) stopReplica(t *testing.T, crowd *crowd) {
	c.do(t, "stop", "replica", "QUIT")
	c.awaitNodes(t, "a read replica is behind or down", "a read replica is in use")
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
			crowd.shopFor(t, time.Second)
		})
	}
}
