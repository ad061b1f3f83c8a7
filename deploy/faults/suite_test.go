//go:build faults

// Package faults_test breaks a running shop while people shop in it, and checks that nothing that
// they were told is lost. It knows the shop only as its users and its operator do.
package faults_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience bounds every wait. It is long because the suite judges outcomes, not speed.
const patience = 90 * time.Second

var shopperCount = flag.Int("shoppers", 0, "how many shop at once (default 64, or 24 with -short)")

// sized picks between the short form's value and the full one's.
func sized[T any](short, full T) T {
	if testing.Short() {
		return short
	}
	return full
}

// moment is the least that people shop between two steps of a fault.
func moment() time.Duration { return sized(300*time.Millisecond, time.Second) }

// overlapIfShort saves time where no figures are taken.
func overlapIfShort(t *testing.T) {
	if testing.Short() {
		t.Parallel()
	}
}

// binary returns $PAILOU_BIN, or builds one.
func binary(t *testing.T) string {
	if built := os.Getenv("PAILOU_BIN"); built != "" {
		return built
	}
	built := filepath.Join(t.TempDir(), "pailou")
	output, err := exec.CommandContext(t.Context(), "go", "build", "-o", built, "../../cmd/pailou").CombinedOutput()
	require.NoError(t, err, "%s", output)
	return built
}

// eventually waits until check finds nothing wrong, and otherwise fails with what it found last.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(200 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			require.NoError(t, err)
		}
	}
}

// fault is one way of breaking the shop.
type fault struct {
	name string
	// mayFail lists how a request may fail meanwhile. Any other failure fails the test.
	mayFail []failure
	// inflict breaks the shop and mends it.
	inflict func(*testing.T, *crowd)
}

// endure has the crowd shop before, during and after a fault, and then checks the books.
func (s *shop) endure(t *testing.T, f fault) {
	ctx, cancel := context.WithCancel(t.Context())
	crowd := s.openDoors(ctx, t)
	defer crowd.leave()
	defer cancel()

	crowd.shopFor(t, sized(moment(), 3*time.Second))
	f.inflict(t, crowd)
	crowd.shopFor(t, sized(moment(), 3*time.Second))
	crowd.leave()

	seen := s.api.takeTally()
	for kind, count := range seen.failures {
		assert.Contains(t, f.mayFail, kind, "%d requests failed so, such as: %s", count, seen.examples[kind])
	}
	require.False(t, t.Failed())
	s.checkBooks(t)
	s.api.takeTally()
	t.Logf("RESULT %s: %d orders, %d requests, failed %s, slowest %s", f.name,
		crowd.orders.Load(), seen.requests, fmt.Sprint(seen.failures)[3:], seen.slowest.Round(10*time.Millisecond))
}
