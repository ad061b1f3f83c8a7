package app

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"github.com/pailou-shop/pailou/app/telemetry"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

// TelemetryFlags configures logs, metrics and traces.
type TelemetryFlags struct {
	LogFormat   string  `default:"text" enum:"text,json" help:"How log lines are written: text or json."`
	MetricsAddr string  `placeholder:"ADDR" help:"Where to serve Prometheus metrics, such as 127.0.0.1:9090. Without it, none are kept."`
	TracesURL   string  `placeholder:"URL" help:"An OTLP/HTTP endpoint, such as http://127.0.0.1:4318/v1/traces. Without it, nothing is traced."`
	TracesRatio float64 `default:"0.01" help:"The share of requests that are traced, from 0 to 1."`
}

// observer watches requests and operations go by.
type observer interface {
	Requests(routeOf func(*http.Request) string, next http.Handler) http.Handler
	Operations(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler
}

// wireTelemetry adds nothing to a request's path unless it is asked for.
func (a *App) wireTelemetry(ctx context.Context) error {
	flags := a.Config.Telemetry
	if !(flags.TracesRatio >= 0 && flags.TracesRatio <= 1) {
		return fmt.Errorf("--traces-ratio must be from 0 to 1, not %v", flags.TracesRatio)
	}
	if flags.TracesURL != "" {
		traces, err := telemetry.NewTraces(ctx, flags.TracesURL, flags.TracesRatio)
		if err != nil {
			return fmt.Errorf("--traces-url: %w", err)
		}
		a.closers = append(a.closers, func() error {
			if err := traces.Close(); err != nil {
				a.Log.Warn("the last traces were not sent", "error", err)
			}
			return nil
		})
		a.observers = append(a.observers, traces)
		if a.DB.Trace(traces.Call); a.Redis != nil {
			a.Redis.Trace(traces.Call)
		}
	}
	if flags.MetricsAddr != "" {
		metrics := telemetry.NewMetrics()
		a.measureLanes(metrics)
		a.measureStores(metrics)
		a.observers = append(a.observers, metrics)
		a.workers = append(a.workers, func(ctx context.Context) error { return serveMetrics(ctx, flags.MetricsAddr, metrics) })
	}
	return nil
}

func (a *App) measureLanes(metrics *telemetry.Metrics) {
	for _, lane := range a.overload.Lanes() {
		labels := map[string]string{"lane": lane.Name}
		metrics.Gauge("pailou_requests_working", "Requests at work.", labels, func() float64 { return float64(lane.Working()) })
		metrics.Gauge("pailou_requests_waiting", "Requests in the queue.", labels, func() float64 { return float64(lane.Waiting()) })
		metrics.Counter("pailou_requests_refused_total", "Requests refused for overload.", labels, func() float64 { return float64(lane.Refused()) })
	}
}

func (a *App) measureStores(metrics *telemetry.Metrics) {
	for name, pool := range a.DB.Pools() {
		metrics.MustRegister(collectors.NewDBStatsCollector(pool, name))
	}
	for state, dead := range map[string]bool{"due": false, "dead": true} {
		metrics.Gauge("pailou_outbox_events", "Events that await delivery, in the whole shop.", map[string]string{"state": state}, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), readyTimeout)
			defer cancel()
			events, err := sqlstore.Outbox{DB: a.DB}.Backlog(ctx, dead, a.Runtime.Now())
			if err != nil {
				return math.NaN()
			}
			return float64(events)
		})
	}
	if a.Redis != nil {
		metrics.Gauge("pailou_redis_servers_down", "Redis servers that this node is doing without.", nil, func() float64 { return float64(a.Redis.Down()) })
	}
	for i, replica := range a.DB.Replicas.Status() {
		labels := map[string]string{"replica": replica.Name}
		metrics.Gauge("pailou_replica_in_use", "1 while a read replica is current.", labels, func() float64 {
			if a.DB.Replicas.Status()[i].InUse {
				return 1
			}
			return 0
		})
		metrics.Counter("pailou_replica_reads_total", "Reads that a replica answered.", labels, func() float64 { return float64(a.DB.Replicas.Status()[i].Reads) })
	}
}

func serveMetrics(ctx context.Context, addr string, metrics *telemetry.Metrics) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --metrics-addr", err)
	}
	server := &http.Server{Handler: metrics.Handler(), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
