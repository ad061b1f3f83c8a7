package app

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/app/telemetry"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/web"
)

const readyTimeout = 2 * time.Second

// handler returns every route. Each gets a domain.Client and an auth.Caller in its context.
func (a *App) handler(closing context.Context) http.Handler {
	if !a.Config.Operations.servesAPI() {
		return a.probes(http.NewServeMux())
	}
	a.routes.Handle("/graphql", a.Gate.Origins.CORS(a.graphQL(closing)))
	a.routes.Handle("GET /playground/", web.Playground())
	a.routes.Handle("GET /playground", web.Playground())
	a.routes.Handle("GET /admin/", web.Console())
	a.routes.Handle("/", web.Storefront())

	admitted := a.Gate.Admit(a.bounded(a.probes(a.routes)))
	for _, observer := range a.observers {
		admitted = observer.Requests(a.routeOf, admitted)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		client := domain.Client{Address: clientAddress(r, a.Config.TrustedProxy), UserAgent: r.UserAgent(), RequestID: a.requestID(r)}
		w.Header().Set(telemetry.RequestIDHeader, client.RequestID)
		admitted.ServeHTTP(w, r.WithContext(domain.WithClient(r.Context(), client)))
	})
}

// bounded guards every route but those that stream: the API guards each operation, and a file
// takes as long as it is large.
func (a *App) bounded(routes http.Handler) http.Handler {
	pages := a.overload.Pages(routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/"); first {
		case "graphql", "uploads", "exports", "images":
			routes.ServeHTTP(w, r)
		default:
			pages.ServeHTTP(w, r)
		}
	})
}

func (a *App) routeOf(r *http.Request) string {
	_, pattern := a.routes.Handler(r)
	return pattern
}

func (a *App) requestID(r *http.Request) string {
	given := r.Header.Get(telemetry.RequestIDHeader)
	if given != "" && !isAmong(a.Config.TrustedProxy, parseAddress(r.RemoteAddr)) {
		given = ""
	}
	return telemetry.RequestID(given)
}

func isAmong(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(address) })
}

// probes adds the routes that every node answers, whatever its roles.
func (a *App) probes(routes *http.ServeMux) *http.ServeMux {
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	routes.HandleFunc("GET /readyz", a.ready)
	return routes
}

// ready asks only the database: without Redis the shop is slower, but it serves.
func (a *App) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	if err := a.DB.Ping(ctx); err != nil {
		a.Log.WarnContext(ctx, "the database does not answer", "error", err)
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}

// clientAddress walks X-Forwarded-For from the right for as long as a trusted proxy wrote it.
func clientAddress(r *http.Request, proxies []netip.Prefix) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !earlier.IsValid() || !isAmong(proxies, address) {
			break
		}
		address = earlier
	}
	return address
}

func parseAddress(text string) netip.Addr {
	address, _ := netip.ParseAddr(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
