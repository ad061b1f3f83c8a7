package catalog_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// BenchmarkImport times the whole command, migrations included, on a new database.
func BenchmarkImport(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "pailou")
	output, err := exec.CommandContext(b.Context(), "go", "build", "-o", binary, "../../cmd/pailou").CombinedOutput()
	require.NoError(b, err, string(output))
	for _, format := range []sheet.Format{sheet.CSV, sheet.XLSX} {
		for _, rows := range []int{10_000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", format, rows), func(b *testing.B) {
				file := writeCatalog(b, rows, format)
				var peakKB int64
				var cpu time.Duration
				for b.Loop() {
					command := exec.CommandContext(b.Context(), binary, "import", file, "--data-dir="+b.TempDir(), "--database-url="+storagetest.Database(b).URL)
					output, err := command.CombinedOutput()
					require.NoError(b, err, string(output))
					require.Contains(b, string(output), fmt.Sprintf(": %d new", rows))
					cpu += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
					peakKB = max(peakKB, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
				}
				b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/import")
				b.ReportMetric(cpu.Seconds()/float64(b.N), "cpu-s/import")
				b.ReportMetric(float64(peakKB)/1024, "peak-MB")
			})
		}
	}
}
