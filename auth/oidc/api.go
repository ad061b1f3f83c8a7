package oidc

import (
	"context"
	"errors"
	"net/http"

	"github.com/rs/cors"
	httphelper "github.com/zitadel/oidc/v3/pkg/http"
	"github.com/zitadel/oidc/v3/pkg/oidc"
	"github.com/zitadel/oidc/v3/pkg/op"

	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
)

// api serves the endpoints that answer in JSON. They read no cookie, so any origin may call them.
func (p *Provider) api() http.Handler {
	return op.RegisterServer(
		&server{Provider: p},
		op.Endpoints{
			Token: op.NewEndpoint(tokenPath), Userinfo: op.NewEndpoint(userInfoPath), JwksURI: op.NewEndpoint(KeysPath),
			Introspection: op.NewEndpoint(introspectPath), Revocation: op.NewEndpoint(revokePath),
		},
		op.WithServerCORSOptions(&cors.Options{
			AllowedOrigins: []string{"*"}, AllowedMethods: []string{http.MethodGet, http.MethodPost},
			AllowedHeaders: []string{"Authorization", "Content-Type"}, ExposedHeaders: []string{"WWW-Authenticate"}, MaxAge: 3600,
		}),
		op.WithHTTPMiddleware(p.guard),
	)
}

// guard makes the checks that the library leaves out.
func (p *Provider) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := p.admit(w, r); err != nil {
			status, answer := p.explain(r.Context(), err)
			httphelper.MarshalJSONWithStatus(w, answer, status)
			return
		}
		// The library knows only the standard token types. PostForm keeps what the client said.
		if r.Form.Get("subject_token_type") == ticketType {
			r.Form.Set("subject_token_type", string(oidc.AccessTokenType))
		}
		next.ServeHTTP(challenger{w, r}, r)
	})
}

func (p *Provider) admit(w http.ResponseWriter, r *http.Request) error {
	if err := pages.ReadForm(w, r); err != nil {
		return refusal("invalid_request", err.Error())
	}
	if err := checkParams(r.Form); err != nil {
		return err
	}
	path := r.URL.Path
	if path != KeysPath && path != oidc.DiscoveryEndpoint && r.URL.RawQuery != "" {
		return refusal("invalid_request", "Send parameters in the body of a POST: URLs end up in logs.")
	}
	if path != KeysPath && path != oidc.DiscoveryEndpoint && path != userInfoPath && r.Method != http.MethodPost {
		return refusal("invalid_request", "The method must be POST.")
	}
	return p.Ring.Ready(r.Context())
}

// explain turns err into an OAuth error. The library would show the text of any error to the caller.
func (p *Provider) explain(ctx context.Context, err error) (status int, answer *oidc.Error) {
	refused, ok := errors.AsType[*partner.Refusal](err)
	switch {
	case ok && (refused.Code == "invalid_client" || refused.Code == "invalid_token"):
		status = http.StatusUnauthorized
	case ok && refused.Code == "insufficient_scope":
		status = http.StatusForbidden
	case ok:
		status = http.StatusBadRequest
	case domain.Is(err, domain.Unavailable):
		status, refused = http.StatusServiceUnavailable, &partner.Refusal{Code: "temporarily_unavailable", Description: domain.Refusals(err)[0].Message}
	default:
		p.Log.ErrorContext(ctx, "a sign-on request failed", "error", err)
		status, refused = http.StatusInternalServerError, &partner.Refusal{Code: "server_error", Description: "Something went wrong."}
	}
	answer = &oidc.Error{Description: refused.Description}
	setString(&answer.ErrorType, refused.Code)
	return status, answer
}

// setString assigns to a field whose type the library does not export.
func setString[T ~string](field *T, value string) { *field = T(value) }

// challenger adds the WWW-Authenticate header that RFC 6749 and 6750 ask of a refusal.
type challenger struct {
	http.ResponseWriter
	request *http.Request
}

func (c challenger) WriteHeader(status int) {
	_, _, usedBasic := c.request.BasicAuth()
	switch forUserInfo := c.request.URL.Path == userInfoPath; {
	case forUserInfo && status == http.StatusUnauthorized:
		c.Header().Set("WWW-Authenticate", `Bearer error="invalid_token"`)
	case forUserInfo && status == http.StatusForbidden:
		c.Header().Set("WWW-Authenticate", `Bearer error="insufficient_scope", scope="openid"`)
	case usedBasic && status == http.StatusUnauthorized:
		c.Header().Set("WWW-Authenticate", `Basic realm="partners", error="invalid_client"`)
	}
	c.ResponseWriter.WriteHeader(status)
}
