package files

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/activity"
	"github.com/pailou-shop/pailou/domain/importer"
	"github.com/pailou-shop/pailou/domain/media"
	"github.com/pailou-shop/pailou/domain/ratelimit"
)

// Routes answers the requests that carry files.
type Routes struct {
	Log       *slog.Logger
	PublicURL string
	Limiter   *ratelimit.Limiter
	Images    *media.Service
	Imports   *importer.Queue
	Exporter  *Exporter
	Activity  *activity.Service
}

// Register adds the routes, each behind cors.
func (f *Routes) Register(mux *http.ServeMux, cors func(http.Handler) http.Handler) {
	mux.Handle("/uploads/images", cors(f.handler(route{
		http.MethodPost, domain.Customer, ratelimit.Rule{Name: "images", Span: time.Minute, PerUser: 120, PerAddress: 600}, f.uploadImage,
	})))
	mux.Handle("/uploads/catalog", f.handler(route{
		http.MethodPost, domain.Staff, ratelimit.Rule{Name: "imports", Span: time.Minute, PerUser: 60}, f.uploadCatalog,
	}))
	mux.Handle("/exports/{file}", f.handler(route{
		http.MethodGet, domain.Staff, ratelimit.Rule{Name: "exports", Span: time.Minute, PerUser: 30}, f.export,
	}))
}

type route struct {
	method string
	role   domain.Role
	limit  ratelimit.Rule
	// serve writes nothing if it fails.
	serve func(http.ResponseWriter, *http.Request, domain.Actor) error
}

// handler admits the caller before any of the body is read.
func (f *Routes) handler(route route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if r.Method != route.method {
			w.Header().Set("Allow", route.method)
			refuse(w, http.StatusMethodNotAllowed, &domain.Error{Code: domain.BadUserInput, Message: "Use " + route.method + "."})
			return
		}
		actor, err := f.admit(r.Context(), route)
		if err == nil {
			err = route.serve(w, r, actor)
		}
		if err != nil {
			f.fail(w, r, err)
		}
	})
}

func (f *Routes) admit(ctx context.Context, route route) (domain.Actor, error) {
	actor, err := auth.CallerOf(ctx).Identify(ctx)
	_, isPartner := auth.PartnerScopes(ctx)
	switch {
	case err != nil:
		return actor, err
	case isPartner:
		return actor, domain.Refuse(domain.Forbidden, "A partner's access token does not allow this.")
	case !actor.SignedIn():
		return actor, domain.Refuse(domain.Unauthenticated, "Sign in first.")
	case !actor.Role.Covers(route.role):
		return actor, domain.Refuse(domain.Forbidden, "This needs the %s role.", strings.ToLower(string(route.role)))
	default:
		return actor, f.Limiter.Allow(ctx, route.limit, actor.ID)
	}
}

func (f *Routes) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal, refused := errors.AsType[*domain.Error](err)
	if !refused {
		if r.Context().Err() == nil {
			f.Log.ErrorContext(r.Context(), "a request failed", "path", r.URL.Path, "error", err)
		}
		refuse(w, http.StatusInternalServerError, &domain.Error{Code: domain.Internal, Message: "Something went wrong on the server."})
		return
	}
	status, known := map[domain.Code]int{
		domain.Unauthenticated: http.StatusUnauthorized, domain.Forbidden: http.StatusForbidden, domain.NotFound: http.StatusNotFound,
		domain.LimitReached: http.StatusConflict, domain.RateLimited: http.StatusTooManyRequests, domain.Unavailable: http.StatusServiceUnavailable,
	}[refusal.Code]
	if errors.Is(err, errTooLarge) {
		status = http.StatusRequestEntityTooLarge
	} else if !known {
		status = http.StatusBadRequest
	}
	if refusal.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(refusal.RetryAfter/time.Second)))
	}
	refuse(w, status, refusal)
}

type object = map[string]any

// refuse answers in the shape of a GraphQL error, so that a client needs one way to read both.
func refuse(w http.ResponseWriter, status int, refusal *domain.Error) {
	answer(w, status, object{"errors": []object{{"message": refusal.Describe(), "extensions": object{"code": refusal.Code}}}})
}

func answer(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}
