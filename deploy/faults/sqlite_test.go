//go:build faults

package faults_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestSQLite(t *testing.T) {
	overlapIfShort(t)
	alipay, settings := startAlipay(t)
	program, dir, addr := binary(t), t.TempDir(), fmt.Sprint("127.0.0.1:", freePorts(t, 1))
	command := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Env = environment(append(settings, "PAILOU_DATA_DIR="+dir, "PAILOU_ADDR="+addr))
		return command
	}
	log, err := os.Create(filepath.Join(dir, "log"))
	require.NoError(t, err)

	var node *exec.Cmd
	start := func(t *testing.T) {
		node = command("serve")
		node.Stderr, node.SysProcAttr = log, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
		require.NoError(t, node.Start())
		eventually(t, func() error {
			_, _, err := caller{api: newAPI("http://" + addr)}.send(t.Context(), http.MethodGet, "/readyz", "", nil)
			return err
		})
	}
	start(t)
	t.Cleanup(func() {
		_ = node.Wait()
		require.NoError(t, log.Close())
		if logged, _ := os.ReadFile(log.Name()); t.Failed() {
			t.Logf("%s", logged)
		}
	})

	shop := openShop(t, "http://"+addr, alipay, command)
	shop.endure(t, fault{"kill the node on SQLite", []failure{noAnswer, lostNotification}, func(t *testing.T, crowd *crowd) {
		crowd.killUntilFelt(t, sized(3, 20), func() {
			require.NoError(t, node.Process.Kill())
			require.EqualError(t, node.Wait(), "signal: killed")
			start(t)
			crowd.shopFor(t, 100*time.Millisecond)
		})
	}})
}
