package oidc

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
)

// departure is a checked logout request.
type departure struct {
	// sessionID is the sign-in that the partner's ID token names, if it sent one.
	sessionID domain.ID
	returnTo  string
}

// logout is RP-initiated logout. Any site can send a browser here, so the customer is asked
// first unless the partner shows an ID token of this very sign-in. A faulty request still lets
// the customer sign out, and never redirects.
func (p *Provider) logout(w http.ResponseWriter, r *http.Request) error {
	ctx, params, caller := r.Context(), partnerParams(r), auth.CallerOf(r.Context())
	page := pages.Page{Title: "signedOutTitle", Link: p.Partners.Issuer() + "/"}
	confirmed := r.Method == http.MethodPost
	leaving, err := p.checkLogout(ctx, params)
	if refused, ok := errors.AsType[*partner.Refusal](err); ok {
		page.Detail = refused.Description
		if !confirmed {
			page.Status = http.StatusBadRequest
		}
	} else if err != nil {
		return err
	}
	session, err := caller.BrowserSession(ctx)
	if err != nil {
		return err
	}
	if session != nil && !confirmed && session.ID != leaving.sessionID {
		user, err := p.Accounts.User(ctx, session.UserID)
		if err != nil {
			return err
		}
		page.Template, page.Title, page.Message = "sign-out", "signOutTitle", "signOutEffect"
		page.Username, page.Hidden = user.Username, map[string]string{"request": params.Encode()}
		p.Pages.Show(w, r, page)
		return nil
	}
	if session != nil {
		if err := caller.SignOutBrowser(ctx, session); err != nil {
			return err
		}
	}
	if leaving.returnTo == "" {
		p.Pages.Show(w, r, page)
		return nil
	}
	answer := url.Values{}
	if state := params.Get("state"); state != "" {
		answer.Set("state", state)
	}
	return redirect(w, r, leaving.returnTo, answer)
}

func (p *Provider) checkLogout(ctx context.Context, params url.Values) (departure, error) {
	if err := checkParams(params); err != nil {
		return departure{}, err
	}
	clientID, leaving := params.Get("client_id"), departure{returnTo: params.Get("post_logout_redirect_uri")}
	if idToken := params.Get("id_token_hint"); idToken != "" {
		hint, err := p.Partners.ReadHint(ctx, idToken)
		if err != nil {
			return departure{}, err
		}
		if clientID != "" && clientID != hint.Audience[0] {
			return departure{}, refusal("invalid_request", "The id_token_hint was issued to another client than client_id.")
		}
		clientID, leaving.sessionID = hint.Audience[0], hint.SessionID
	}
	if clientID == "" && leaving.returnTo == "" {
		return leaving, nil
	}
	if clientID == "" {
		return departure{}, refusal("invalid_request", "A post_logout_redirect_uri needs an id_token_hint or a client_id.")
	}
	client, err := p.Partners.ActiveClient(ctx, clientID)
	if err != nil {
		return departure{}, err
	}
	if leaving.returnTo != "" && !client.MayLeaveTo(leaving.returnTo) {
		return departure{}, refusal("invalid_request", "The post_logout_redirect_uri is not exactly one that this client registered.")
	}
	return leaving, nil
}
