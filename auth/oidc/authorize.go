package oidc

import (
	"maps"
	"net/http"
	"net/url"
	"time"

	"github.com/zitadel/oidc/v3/pkg/oidc"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ratelimit"
)

// authorize shows only the pages that are needed: none, for a customer who is signed in and has agreed before.
func (p *Provider) authorize(w http.ResponseWriter, r *http.Request, req *request) error {
	session, err := auth.CallerOf(r.Context()).BrowserSession(r.Context())
	if err != nil {
		return err
	}
	if !p.satisfies(session, req) {
		if req.asks(oidc.PromptNone) {
			return refusal("login_required", "The customer has to sign in.")
		}
		p.Pages.Show(w, r, p.signInPage(r, req, req.params.Get("login_hint")))
		return nil
	}
	needsConsent, err := p.Partners.NeedsConsent(r.Context(), session.UserID, req.CodeRequest)
	switch {
	case err != nil:
		return err
	case needsConsent && req.asks(oidc.PromptNone):
		return refusal("consent_required", "The customer has to agree.")
	case needsConsent || req.asks(oidc.PromptConsent) && !req.Client.Trusted:
		return p.showConsent(w, r, req, session)
	default:
		return p.letIn(w, r, req, session)
	}
}

func (p *Provider) satisfies(session *auth.Session, req *request) bool {
	return session != nil && !req.asks(oidc.PromptLogin) && !req.asks(oidc.PromptSelectAccount) &&
		(req.maxAge == nil || p.Runtime.Now().Sub(session.AuthenticatedAt) < *req.maxAge) &&
		(req.hint == nil || req.hint.Subject == partner.Subject(session.UserID))
}

func (p *Provider) signInPage(r *http.Request, req *request, login string) pages.Page {
	page := pages.Page{
		Template: "sign-in", Title: "signIn", Client: req.Client.Name, Username: login,
		Hidden: map[string]string{"request": req.params.Encode()},
	}
	if p.RecoveryURL != "" {
		page.Link = p.RecoveryURL + "?ui_locales=" + string(pages.LanguageOf(r))
	}
	return page
}

func (p *Provider) signIn(w http.ResponseWriter, r *http.Request, req *request) error {
	ctx, login := r.Context(), r.PostForm.Get("login")
	user, err := p.Accounts.Authenticate(ctx, login, r.PostForm.Get("password"))
	if err == nil {
		err = auth.CallerOf(ctx).SignInWithCookie(ctx, user)
	}
	page := p.signInPage(r, req, login)
	switch {
	case domain.Is(err, domain.InvalidCredentials):
		page.Status, page.Problem = http.StatusUnprocessableEntity, "wrongPassword"
	case domain.Is(err, domain.RateLimited):
		page.Status, page.Problem = http.StatusTooManyRequests, "tooManyTries"
	case err != nil:
		return err
	case req.hint != nil && req.hint.Subject != partner.Subject(user.ID):
		return refusal("login_required", "Someone else signed in than the id_token_hint names.")
	default:
		return redirect(w, r, p.Partners.Issuer()+authorizePath, req.afterSignIn())
	}
	p.Pages.Show(w, r, page)
	return nil
}

func (p *Provider) showConsent(w http.ResponseWriter, r *http.Request, req *request, session *auth.Session) error {
	user, err := p.Accounts.User(r.Context(), session.UserID)
	if err != nil {
		return err
	}
	asOther := maps.Clone(req.params)
	asOther.Set("prompt", oidc.PromptLogin)
	p.Pages.Show(w, r, pages.Page{
		Template: "consent", Title: "consentTitle", Client: req.Client.Name, Username: user.Username, Scopes: req.Scopes,
		Link:   p.Partners.Issuer() + authorizePath + "?" + asOther.Encode(),
		Hidden: map[string]string{"request": req.params.Encode(), "account": partner.Subject(user.ID)},
	})
	return nil
}

func (p *Provider) consent(w http.ResponseWriter, r *http.Request, req *request) error {
	if r.PostForm.Get("decision") != "allow" {
		return refusal("access_denied", "The customer did not agree.")
	}
	session, err := auth.CallerOf(r.Context()).BrowserSession(r.Context())
	if err != nil {
		return err
	}
	// Another tab may have signed out, or changed the account, since the page was shown.
	if !p.satisfies(session, req) || r.PostForm.Get("account") != partner.Subject(session.UserID) {
		return redirect(w, r, p.Partners.Issuer()+authorizePath, req.params)
	}
	req.Agreed = true
	return p.letIn(w, r, req, session)
}

func (p *Provider) letIn(w http.ResponseWriter, r *http.Request, req *request, session *auth.Session) error {
	// Each code is a stored row.
	if err := p.Limiter.Allow(r.Context(), ratelimit.Rule{Name: "sso-code", Span: time.Minute, PerUser: 120}, session.UserID); err != nil {
		return err
	}
	code, err := p.Partners.IssueCode(r.Context(), session.Actor(), req.CodeRequest)
	if domain.Is(err, domain.Unauthenticated) {
		return refusal("login_required", "The customer has just signed out.")
	}
	if err != nil {
		return err
	}
	return p.answer(w, r, req, url.Values{"code": {code}})
}
