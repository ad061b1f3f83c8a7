// Package telemetry tells operators what a node is doing, through logs, metrics and traces.
// It records names from the schema and the routes, and never what a caller sent.
package telemetry

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"log/slog"
	"math/rand/v2"
	"strings"

	"go.opentelemetry.io/otel/trace"

	"github.com/pailou-shop/pailou/domain"
)

// RequestIDHeader names a request in its response, and in what a trusted proxy passes on.
const RequestIDHeader = "X-Request-Id"

const maxRequestIDLength = 64

// RequestID returns the id that a proxy gave, if it is plain enough for a log, or else a new one.
func RequestID(given string) string {
	unusual := func(c rune) bool {
		return c != '-' && c != '_' && (c < '0' || c > '9') && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z')
	}
	if given != "" && len(given) <= maxRequestIDLength && !strings.ContainsFunc(given, unusual) {
		return given
	}
	return hex.EncodeToString(binary.BigEndian.AppendUint64(nil, rand.Uint64())) //nolint:gosec // It grants nothing.
}

// NamingRequests adds the ids of the request and its trace to each line logged with its context.
func NamingRequests(log *slog.Logger) *slog.Logger { return slog.New(requestNamer{log.Handler()}) }

type requestNamer struct{ slog.Handler }

func (h requestNamer) Handle(ctx context.Context, record slog.Record) error {
	if id := domain.ClientOf(ctx).RequestID; id != "" {
		record.AddAttrs(slog.String("request", id))
	}
	if span := trace.SpanContextFromContext(ctx); span.IsSampled() {
		record.AddAttrs(slog.String("trace", span.TraceID().String()))
	}
	return h.Handler.Handle(ctx, record)
}

func (h requestNamer) WithAttrs(attrs []slog.Attr) slog.Handler {
	return requestNamer{h.Handler.WithAttrs(attrs)}
}

func (h requestNamer) WithGroup(name string) slog.Handler {
	return requestNamer{h.Handler.WithGroup(name)}
}
