//go:build unix

package servers

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

// Redis starts a server that keeps nothing on disk, unless these lines of configuration say so.
func Redis(t testing.TB, settings ...string) *Server {
	t.Helper()
	return startRedis(prepare(t), nil, append([]string{`save ""`, "repl-diskless-sync-delay 0"}, settings...))
}

func startRedis(s *Server, flags, settings []string) *Server {
	s.t.Helper()
	file := filepath.Join(s.dir, "redis.conf")
	require.NoError(s.t, os.WriteFile(file, []byte("bind 127.0.0.1\nport "+s.Port+"\n"+strings.Join(settings, "\n")), 0o600))
	if s.owner != nil {
		require.NoError(s.t, os.Chown(file, int(s.owner.Uid), int(s.owner.Gid)))
	}
	s.command = append([]string{"redis-server", file}, flags...)
	s.ready = func() bool { return s.Do("PING").Err() == nil }
	s.Start()
	return s
}

// Do sends one command to a Redis server.
func (s *Server) Do(command ...any) *redis.Cmd {
	client := redis.NewClient(&redis.Options{Addr: s.Addr(), Protocol: 2, MaxRetries: -1, DialerRetries: 1})
	defer func() { _ = client.Close() }()
	return client.Do(s.t.Context(), command...)
}

func (s *Server) awaitReply(text string, command ...any) {
	s.t.Helper()
	s.await(func() bool { return strings.Contains(s.Do(command...).String(), text) })
}

// Sentinel starts a master, a replica and a sentinel that is quick to promote it.
func Sentinel(t testing.TB) (url string, master, replica *Server) {
	t.Helper()
	master = Redis(t)
	replica = Redis(t, "replicaof 127.0.0.1 "+master.Port)
	replica.awaitReply("master_link_status:up", "INFO", "replication")
	sentinel := startRedis(prepare(t), []string{"--sentinel"}, []string{
		"sentinel monitor shop 127.0.0.1 " + master.Port + " 1", "sentinel down-after-milliseconds shop 2000", "sentinel failover-timeout shop 5000",
	})
	sentinel.awaitReply("master-link-status ok", "SENTINEL", "REPLICAS", "shop")
	return "redis+sentinel://" + sentinel.Addr() + "?master_name=shop", master, replica
}

// Cluster starts a cluster of three masters.
func Cluster(t testing.TB) (url string, masters []*Server) {
	t.Helper()
	const slots, size = 16384, 3
	var firstBus string
	for i := range size {
		bus := freePort(t)
		master := Redis(t, "cluster-enabled yes", "cluster-port "+bus, "cluster-require-full-coverage no")
		require.NoError(t, master.Do("CLUSTER", "ADDSLOTSRANGE", i*slots/size, (i+1)*slots/size-1).Err())
		if masters = append(masters, master); i == 0 {
			firstBus = bus
		} else {
			require.NoError(t, master.Do("CLUSTER", "MEET", "127.0.0.1", masters[0].Port, firstBus).Err())
		}
	}
	for _, master := range masters {
		master.awaitReply("cluster_state:ok\r\ncluster_slots_assigned:16384", "CLUSTER", "INFO")
	}
	return "redis+cluster://" + masters[0].Addr() + "?addr=" + masters[1].Addr(), masters
}

// Ring starts two servers that know nothing of each other.
func Ring(t testing.TB) (url string, shards []*Server) {
	t.Helper()
	shards = []*Server{Redis(t), Redis(t)}
	return "redis+ring://" + shards[0].Addr() + "?addr=" + shards[1].Addr(), shards
}
