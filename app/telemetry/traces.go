package telemetry

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/felixge/httpsnoop"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"github.com/pailou-shop/pailou/domain"
)

const flushTimeout = 3 * time.Second

// Traces sends spans to an OpenTelemetry collector. It drops them when the collector is away.
type Traces struct {
	provider *sdk.TracerProvider
	tracer   trace.Tracer
}

// NewTraces keeps this share of the traces, whatever a caller's traceparent asks for.
func NewTraces(ctx context.Context, endpoint string, ratio float64) (*Traces, error) {
	if parsed, err := url.Parse(endpoint); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("it must look like http://127.0.0.1:4318/v1/traces")
	}
	exporter, err := otlptracehttp.New(ctx, otlptracehttp.WithEndpointURL(endpoint))
	if err != nil {
		return nil, err
	}
	service, err := resource.New(ctx, resource.WithAttributes(attribute.String("service.name", "pailou")), resource.WithHost(), resource.WithFromEnv())
	if err != nil {
		return nil, err
	}
	provider := sdk.NewTracerProvider(sdk.WithBatcher(exporter), sdk.WithResource(service), sdk.WithSampler(sdk.TraceIDRatioBased(ratio)))
	return &Traces{provider: provider, tracer: provider.Tracer("pailou")}, nil
}

// Close sends the last spans.
func (t *Traces) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), flushTimeout)
	defer cancel()
	return t.provider.Shutdown(ctx)
}

// Requests gives each request a span. It leaves out the URL, which may hold a token.
func (t *Traces) Requests(routeOf func(*http.Request) string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		route := routeOf(r)
		ctx := propagation.TraceContext{}.Extract(r.Context(), propagation.HeaderCarrier(r.Header))
		ctx, span := t.tracer.Start(ctx, route, trace.WithSpanKind(trace.SpanKindServer))
		defer span.End()
		status := httpsnoop.CaptureMetrics(next, w, r.WithContext(ctx)).Code
		span.SetAttributes(attribute.String("http.route", route), attribute.Int("http.response.status_code", status),
			attribute.String("pailou.request_id", domain.ClientOf(ctx).RequestID))
		if status >= http.StatusInternalServerError {
			span.SetStatus(codes.Error, "")
		}
	})
}

// Operations gives each operation a span.
func (t *Traces) Operations(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	kind, field := describe(ctx)
	ctx, span := t.tracer.Start(ctx, string(kind)+" "+field)
	return whenAnswered(next(ctx), func(code string) {
		if code != succeeded {
			span.SetStatus(codes.Error, code)
		}
		span.End()
	})
}

// Call opens a span for a call to a store within a sampled request. It keeps no error's text,
// in which a database may quote a value.
func (t *Traces) Call(ctx context.Context, name func() string) (done func(failed bool)) {
	if !trace.SpanContextFromContext(ctx).IsSampled() {
		return func(bool) {}
	}
	_, span := t.tracer.Start(ctx, name(), trace.WithSpanKind(trace.SpanKindClient))
	return func(failed bool) {
		if failed {
			span.SetStatus(codes.Error, "")
		}
		span.End()
	}
}
