//go:build faults

package faults_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// What a node's metrics say of its stores.
const (
	redisUp, redisDown    = "pailou_redis_servers_down 0", "pailou_redis_servers_down 1"
	replicaIn, replicaOut = `pailou_replica_in_use{replica="replica 1"} 1`, `pailou_replica_in_use{replica="replica 1"} 0`
)

var (
	nodes = []string{"node1", "node2", "node3"}
	// ports is in the order in which local-cluster numbers them.
	ports = []string{
		"nginx", "node1", "node2", "node3", "primary", "replica", "redis1", "redis2", "sentinel1", "sentinel2", "sentinel3",
		"node1 metrics", "node2 metrics", "node3 metrics",
	}
)

// cluster is what deploy/local-cluster runs, in a folder and on ports of its own.
type cluster struct {
	dir       string
	firstPort int
	env       []string
	restarted time.Time
}

func startCluster(t *testing.T, settings []string) *cluster {
	dir, err := os.MkdirTemp("", "pailou-faults-") //nolint:usetesting // Another user must reach it, and a failure's logs are kept.
	require.NoError(t, err)
	require.NoError(t, os.Chmod(dir, 0o755)) //nolint:gosec // See above.
	c := &cluster{dir: dir, firstPort: freePorts(t, len(ports))}
	c.env = environment(append(settings, "PAILOU_BIN="+binary(t), "CLUSTER_DIR="+dir, fmt.Sprint("CLUSTER_PORT=", c.firstPort)))

	up := c.script("up")
	up.Stderr = t.Output()
	// Even a test that is killed takes its servers with it.
	up.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	stdout, err := up.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, up.Start())
	t.Cleanup(func() {
		assert.NoError(t, up.Process.Signal(syscall.SIGTERM))
		assert.NoError(t, up.Wait())
		assert.True(t, arePortsFree(c.firstPort, len(ports)), "a part is still running")
		if t.Failed() {
			t.Log("The logs are in", dir)
		} else {
			assert.NoError(t, os.RemoveAll(dir))
		}
	})
	greeting, _ := bufio.NewReader(stdout).ReadString('\n')
	require.Contains(t, greeting, c.url("nginx"))
	return c
}

// environment drops the caller's own settings, which may name a real shop's servers.
func environment(settings []string) []string {
	return append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "PAILOU_") || strings.HasPrefix(variable, "PG") || strings.HasPrefix(variable, "OTEL_")
	}), settings...)
}

// freePorts chooses below the range of outgoing connections, one of which could otherwise take
// the port of a part that is down.
func freePorts(t *testing.T, count int) (first int) {
	eventually(t, func() error {
		if first = 20_000 + rand.N(10_000); !arePortsFree(first, count) { //nolint:gosec // It only keeps two runs apart.
			return fmt.Errorf("no %d ports in a row are free", count)
		}
		return nil
	})
	return first
}

func arePortsFree(first, count int) bool {
	for port := first; port < first+count; port++ {
		listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil || listener.Close() != nil {
			return false
		}
	}
	return true
}

func (c *cluster) script(args ...string) *exec.Cmd {
	command := exec.Command("../local-cluster", args...) //nolint:noctx // It bounds its own waits, and must not be killed half-way.
	command.Env = c.env
	return command
}

func (c *cluster) pailou(args ...string) *exec.Cmd {
	return c.script(append([]string{"pailou"}, args...)...)
}

func (c *cluster) do(t *testing.T, args ...string) {
	t.Helper()
	output, err := c.script(args...).CombinedOutput()
	require.NoError(t, err, "%v: %s", args, output)
}

func (c *cluster) addr(part string) string {
	return fmt.Sprint("127.0.0.1:", c.firstPort+slices.Index(ports, part))
}

func (c *cluster) url(part string) string { return "http://" + c.addr(part) }

func (c *cluster) read(t *testing.T, file string) string {
	content, err := os.ReadFile(filepath.Join(c.dir, file))
	require.NoError(t, err)
	return string(content)
}

// password opens PostgreSQL and Redis.
func (c *cluster) password(t *testing.T) string { return strings.Fields(c.read(t, "settings"))[1] }

// awaitNodes waits until every node's metrics hold a line.
func (c *cluster) awaitNodes(t *testing.T, wanted string) {
	t.Helper()
	eventually(t, func() error {
		for _, node := range nodes {
			monitor := newAPI(c.url(node + " metrics"))
			_, metrics, err := caller{api: monitor}.send(t.Context(), http.MethodGet, "/metrics", "", nil)
			monitor.http.CloseIdleConnections()
			if !strings.Contains(metrics, "\n"+wanted+"\n") {
				return errors.Join(fmt.Errorf("%s does not say %s", node, wanted), err)
			}
		}
		return nil
	})
}

// awaitHealth waits until all is as it was before a fault, with no help from the suite.
func (c *cluster) awaitHealth(t *testing.T) {
	t.Helper()
	c.awaitNodes(t, redisUp)
	c.awaitNodes(t, replicaIn)
}
