//go:build unix

// Package servers starts Redis, PostgreSQL and MariaDB on loopback from the installed programs,
// for tests that hang, kill or replicate one. Such tests are skipped unless PAILOU_TEST_SERVERS
// is set. Then a missing program fails them.
package servers

import (
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const patience = 2 * time.Minute

// Server is one process, which is ended after the test.
type Server struct {
	Port string

	t   testing.TB
	dir string
	// owner is nil unless the test runs as root, as whom the databases refuse to run.
	owner   *syscall.Credential
	command []string
	ready   func() bool
	// crash is the signal that ends the server and its children with no farewell.
	crash   syscall.Signal
	process *exec.Cmd
}

func prepare(t testing.TB) *Server {
	t.Helper()
	if os.Getenv("PAILOU_TEST_SERVERS") == "" {
		t.Skip("PAILOU_TEST_SERVERS is not set")
	}
	dir, err := os.MkdirTemp("", "pailou-") //nolint:usetesting // Another user must reach it, by a path short enough for a socket.
	require.NoError(t, err)
	s := &Server{Port: freePort(t), t: t, dir: dir, crash: syscall.SIGKILL}
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		require.NoError(t, err)
		id, err := strconv.ParseUint(nobody.Uid, 10, 32)
		require.NoError(t, err)
		s.owner = &syscall.Credential{Uid: uint32(id), Gid: uint32(id)}
		require.NoError(t, os.Chown(dir, int(id), int(id)))
	}
	t.Cleanup(func() {
		s.Kill()
		require.NoError(t, os.RemoveAll(dir))
	})
	return s
}

// Addr is the host and port.
func (s *Server) Addr() string { return "127.0.0.1:" + s.Port }

// Start starts the server again after Kill, and waits until it answers.
func (s *Server) Start() {
	s.t.Helper()
	log, err := os.Create(filepath.Join(s.dir, "log"))
	require.NoError(s.t, err)
	defer func() { require.NoError(s.t, log.Close()) }()
	process := s.program(s.command...)
	process.Stdout, process.Stderr = log, log
	require.NoError(s.t, process.Start())
	s.process = process
	s.await(s.ready)
}

// Kill ends the server as a crash would.
func (s *Server) Kill() {
	if s.process != nil {
		s.Resume()
		require.NoError(s.t, s.process.Process.Signal(s.crash))
		_ = s.process.Wait()
		s.process = nil
	}
}

// Hang freezes a server of one process, which keeps its connections open and answers none.
func (s *Server) Hang() { require.NoError(s.t, s.process.Process.Signal(syscall.SIGSTOP)) }

// Resume undoes Hang.
func (s *Server) Resume() { require.NoError(s.t, s.process.Process.Signal(syscall.SIGCONT)) }

func (s *Server) program(command ...string) *exec.Cmd {
	process := exec.Command(command[0], command[1:]...) //nolint:gosec,noctx // It is ours, and outlives the test's context.
	process.Dir, process.SysProcAttr = s.dir, &syscall.SysProcAttr{Credential: s.owner}
	return process
}

func (s *Server) run(command ...string) {
	s.t.Helper()
	output, err := s.program(command...).CombinedOutput()
	require.NoError(s.t, err, "%s", output)
}

func (s *Server) await(holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			log, _ := os.ReadFile(filepath.Join(s.dir, "log"))
			s.t.Fatalf("%s did not get ready:\n%s", s.command[0], log)
		}
	}
}

func freePort(t testing.TB) string {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}
