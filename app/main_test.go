package app_test

import (
	"log/slog"
	"os"
	"testing"
)

func TestMain(m *testing.M) {
	// Only libraries use the default logger, and their notes would bury a failure.
	slog.SetDefault(slog.New(slog.DiscardHandler))
	os.Exit(m.Run())
}
