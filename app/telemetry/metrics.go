package telemetry

import (
	"context"
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/felixge/httpsnoop"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics is one node's Prometheus registry.
type Metrics struct {
	*prometheus.Registry
	requests, operations *prometheus.HistogramVec
}

// NewMetrics starts with the Go runtime and the process.
func NewMetrics() *Metrics {
	seconds := func(name, help string, labels ...string) *prometheus.HistogramVec {
		buckets := []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10}
		return prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, labels)
	}
	m := &Metrics{
		Registry:   prometheus.NewRegistry(),
		requests:   seconds("pailou_http_request_duration_seconds", "Time to answer an HTTP request.", "route", "status"),
		operations: seconds("pailou_graphql_operation_duration_seconds", "Time to run an operation, queueing included.", "type", "field", "code"),
	}
	m.MustRegister(m.requests, m.operations, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// Gauge adds a value that is read at each scrape.
func (m *Metrics) Gauge(name, help string, labels map[string]string, read func() float64) {
	m.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}, read))
}

// Counter is Gauge for a value that only grows.
func (m *Metrics) Counter(name, help string, labels map[string]string, read func() float64) {
	m.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help, ConstLabels: labels}, read))
}

// Handler serves /metrics, and Go's profiles under /debug/pprof/ without the command line, which may hold secrets.
func (m *Metrics) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.Registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /debug/pprof/", pprof.Index)
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return routes
}

// Requests times each request by its route.
func (m *Metrics) Requests(routeOf func(*http.Request) string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result := httpsnoop.CaptureMetrics(next, w, r)
		m.requests.WithLabelValues(routeOf(r), strconv.Itoa(result.Code)).Observe(result.Duration.Seconds())
	})
}

// Operations times each operation, and a subscription up to its first event.
func (m *Metrics) Operations(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	began := time.Now()
	kind, field := describe(ctx)
	return whenAnswered(next(ctx), func(code string) {
		m.operations.WithLabelValues(string(kind), field, code).Observe(time.Since(began).Seconds())
	})
}
