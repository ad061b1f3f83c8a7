// Package oidc is the OpenID Connect provider that partner sites talk to. zitadel/oidc parses
// and routes the calls between servers; the pages for browsers are served here. Package
// partner makes the decisions.
package oidc

import (
	"log/slog"
	"net/http"
	"net/url"
	"sync"

	"github.com/zitadel/oidc/v3/pkg/oidc"

	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/ratelimit"
)

const (
	authorizePath  = "/oauth/authorize"
	signInPath     = "/oauth/sign-in"
	consentPath    = "/oauth/consent"
	logoutPath     = "/oauth/logout"
	signOutPath    = "/oauth/sign-out"
	tokenPath      = "/oauth/token" //nolint:gosec // A path, not a credential.
	userInfoPath   = "/oauth/userinfo"
	introspectPath = "/oauth/introspect"
	revokePath     = "/oauth/revoke"
)

// KeysPath serves the public signing keys.
const KeysPath = "/oauth/keys"

// Provider serves discovery and everything under /oauth/. Its requests carry an auth.Caller.
type Provider struct {
	Runtime  domain.Runtime
	Partners *partner.Service
	Accounts *account.Service
	Limiter  *ratelimit.Limiter
	Ring     *keys.Ring
	Pages    *pages.Pages
	Log      *slog.Logger
	// RecoveryURL is where a forgotten password is reset, or empty if the shop sends no mail.
	RecoveryURL string
}

// Mount adds the provider's routes.
func (p *Provider) Mount(mux *http.ServeMux) {
	mux.Handle("GET "+authorizePath, p.Pages.Handle(p.withRequest(p.authorize)))
	mux.Handle("POST "+authorizePath, p.Pages.Handle(p.repeatAsGet))
	mux.Handle("POST "+signInPath, p.Pages.HandleForm(p.withRequest(p.signIn)))
	mux.Handle("POST "+consentPath, p.Pages.HandleForm(p.withRequest(p.consent)))
	mux.Handle("GET "+logoutPath, p.Pages.Handle(p.logout))
	mux.Handle("POST "+logoutPath, p.Pages.Handle(p.repeatAsGet))
	mux.Handle("POST "+signOutPath, p.Pages.HandleForm(p.logout))

	// The library logs each route that it is given, so it is set up only if a partner calls.
	api := sync.OnceValue(p.api)
	for _, path := range []string{oidc.DiscoveryEndpoint, KeysPath, tokenPath, userInfoPath, introspectPath, revokePath} {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) { api().ServeHTTP(w, r) })
	}
}

// repeatAsGet makes the browser come again with its cookie, which it withholds from another site's POST.
func (p *Provider) repeatAsGet(w http.ResponseWriter, r *http.Request) error {
	return redirect(w, r, p.Partners.Issuer()+r.URL.Path, r.Form)
}

// redirect adds params to whatever query the address has. 303 makes a browser drop the form
// that it just posted, password and all.
func redirect(w http.ResponseWriter, r *http.Request, address string, params url.Values) error {
	target, err := url.Parse(address)
	if err != nil {
		return err
	}
	if target.RawQuery != "" && len(params) > 0 {
		target.RawQuery += "&"
	}
	target.RawQuery += params.Encode()
	http.Redirect(w, r, target.String(), http.StatusSeeOther)
	return nil
}

// partnerParams returns what the partner sent: the query, or its copy in one of our forms.
// Nothing is stored between pages, so every step checks it afresh.
func partnerParams(r *http.Request) url.Values {
	if r.Method != http.MethodPost {
		return r.Form
	}
	params, _ := url.ParseQuery(r.PostForm.Get("request"))
	return params
}

// checkParams also refuses repeated parameters, which two readers might take differently (RFC 6749).
func checkParams(params url.Values) error {
	if err := pages.CheckText(params); err != nil {
		return refusal("invalid_request", err.Error())
	}
	for name, values := range params {
		if len(values) > 1 && name != "audience" && name != "resource" {
			return refusal("invalid_request", "A parameter is repeated.")
		}
	}
	return nil
}

func refusal(code, description string) error {
	return &partner.Refusal{Code: code, Description: description}
}
