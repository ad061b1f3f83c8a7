// Package apptest starts the real app on a database of its own, and drives it through the API.
// Only the clock and the cost of hashing a password differ from production.
package apptest

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// Patience bounds every wait. It is long because a wait that ends is never what a test measures.
const Patience = time.Minute

// Shop is a database, a corner of Redis, a clock and the nodes that share them.
// It embeds its first node.
type Shop struct {
	*Node
	T        testing.TB
	Database sqlstore.Options
	Redis    storagetest.Keys
	// Alipay is nil without WithAlipay.
	Alipay *simulator.Simulator

	flags      []string
	adjust     func(*app.App)
	log        io.Writer
	runJobs    bool
	skipAudit  bool
	skew       atomic.Int64
	serial     atomic.Int64
	statements sync.Map
	http       *http.Client
	admin      func() *Client
	staff      func() *Client
}

// Node is one running app.
type Node struct {
	App *app.App
	URL string
	// Stop shuts the node down gracefully. Calling it again does nothing.
	Stop func()
}

// Option changes how a shop starts.
type Option func(*Shop)

// Flags adds command-line flags for every node. Rate limits are off unless one turns them on.
func Flags(flags ...string) Option { return func(s *Shop) { s.flags = append(s.flags, flags...) } }

// WithJobs runs jobs on their schedules. Without it they run only through RunJob.
func WithJobs() Option { return func(s *Shop) { s.runJobs = true } }

// WithLog sends every node's warnings and errors to log, instead of the test's output.
func WithLog(log io.Writer) Option { return func(s *Shop) { s.log = log } }

// WithoutAudit is for a test that unbalances the books on purpose.
func WithoutAudit() Option { return func(s *Shop) { s.skipAudit = true } }

// Start starts a shop with one node. When the test ends, the books must balance.
func Start(t testing.TB, options ...Option) *Shop {
	t.Helper()
	s := &Shop{T: t, log: t.Output(), Database: storagetest.Database(t), Redis: storagetest.RedisKeys(t)}
	s.flags = []string{
		"--addr=127.0.0.1:0", "--rate-limit=off", "--database-connections=8", "--data-dir=" + filepath.Dir(s.Database.File),
		"--database-url=" + s.Database.URL, "--redis-url=" + s.Redis.URL, "--redis-prefix=" + s.Redis.Prefix,
	}
	for _, option := range options {
		option(s)
	}
	s.http = &http.Client{Timeout: Patience, Transport: &http.Transport{MaxIdleConnsPerHost: maxTogether}}
	s.admin = sync.OnceValue(func() *Client { return s.User(domain.Admin) })
	s.staff = sync.OnceValue(func() *Client { return s.User(domain.Staff) })
	s.Node = s.AddNode()
	t.Cleanup(func() {
		if !s.skipAudit && !t.Failed() {
			assert.Empty(t, s.Audit())
		}
	})
	return s
}

// AddNode starts one more node, with these flags after the shop's. Without a Redis to test on,
// nodes share only the database.
func (s *Shop) AddNode(flags ...string) *Node {
	s.T.Helper()
	config := s.Config(flags...)
	listener, err := config.Listen()
	require.NoError(s.T, err)
	node := s.open(config)
	if s.adjust != nil {
		s.adjust(node)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	stop := sync.OnceFunc(func() {
		s.http.CloseIdleConnections()
		cancel()
		assert.NoError(s.T, <-served)
		assert.NoError(s.T, node.Close())
	})
	require.NoError(s.T, node.Prepare(ctx))
	go func() { served <- node.Serve(ctx, listener) }()
	s.T.Cleanup(stop)
	return &Node{App: node, URL: "http://" + config.Addr, Stop: stop}
}

// Config returns the shop's configuration, with these flags after its own.
func (s *Shop) Config(flags ...string) app.Config {
	s.T.Helper()
	var config app.Config
	_, err := kong.Must(&config).Parse(slices.Concat(s.flags, flags))
	require.NoError(s.T, err)
	return config
}

func (s *Shop) open(config app.Config) *app.App {
	s.T.Helper()
	node, err := app.Open(context.Background(), config, app.Options{
		Log:      slog.New(slog.NewTextHandler(s.log, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Now:      s.Now,
		HashCost: auth.HashCost{MemoryKiB: 8, Passes: 1},
		Observe:  s.observe,
		HoldJobs: !s.runJobs,

		ObserveRedis: s.observeRedis,
	})
	require.NoError(s.T, err)
	return node
}

// Open returns an app that serves nothing and runs no background work, as a command's does.
func (s *Shop) Open() *app.App {
	s.T.Helper()
	idle := s.open(s.Config())
	s.T.Cleanup(func() { assert.NoError(s.T, idle.Close()) })
	return idle
}

// Audit returns the discrepancies in the books. It needs no running node.
func (s *Shop) Audit() []string {
	s.T.Helper()
	auditor := s.open(s.Config())
	defer func() { assert.NoError(s.T, auditor.Close()) }()
	discrepancies, err := auditor.Audit(context.Background())
	require.NoError(s.T, err)
	return discrepancies
}

// Now is the time on every node: the real time, moved by Advance and SetTime.
func (s *Shop) Now() time.Time { return time.Now().Add(time.Duration(s.skew.Load())) }

// Advance moves the clock, which keeps running.
func (s *Shop) Advance(by time.Duration) { s.skew.Add(int64(by)) }

// SetTime moves the clock to a moment, from which it keeps running.
func (s *Shop) SetTime(moment time.Time) { s.skew.Store(int64(time.Until(moment))) }

// RunJob runs all of a job on the first node, and returns when it is done.
func (s *Shop) RunJob(name string) {
	s.T.Helper()
	assert.NoError(s.T, s.App.Jobs.RunOnce(s.T.Context(), name))
}

// Drain waits until the outbox has nothing left that is due.
func (s *Shop) Drain() {
	s.T.Helper()
	s.App.Outbox.Wake()
	s.Eventually(func() bool {
		busy, err := s.App.Outbox.Busy(s.T.Context())
		return err == nil && !busy
	})
}

// Eventually waits until holds is true.
func (s *Shop) Eventually(holds func() bool) {
	s.T.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		require.True(s.T, time.Now().Before(deadline), "the condition never held")
	}
}
