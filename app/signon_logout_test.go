package app_test

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/auth/partner"
)

// signOnListener is a partner with a back channel. It answers 503 to as many notices as failures says.
type signOnListener struct {
	*apptest.Partner
	notices  chan string
	failures atomic.Int32
}

func newSignOnListener(shop *apptest.Shop) *signOnListener {
	site := &signOnListener{notices: make(chan string, 20)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if site.failures.Add(-1) >= 0 {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		site.notices <- r.PostFormValue("logout_token")
	}))
	shop.T.Cleanup(server.Close)
	site.Partner = shop.Partner(vars{"backchannelLogoutUri": server.URL})
	return site
}

// requireTold requires one notice, of the sign-in that gave tokens.
func (l *signOnListener) requireTold(t *testing.T, shop *apptest.Shop, tokens apptest.Tokens) {
	t.Helper()
	shop.Drain()
	require.Len(t, l.notices, 1)
	token := <-l.notices
	_, notice := signOnParse(t, token)
	_, entered := signOnParse(t, tokens.ID)
	for _, claim := range []string{"sid", "sub", "aud", "iss"} {
		require.Equal(t, entered[claim], notice[claim], claim)
	}
	require.False(t, l.Active(token), "a logout token is no access token")
}

func TestSignOnSignOutEndsThatSignInsTokensAndTellsItsPartners(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, bikes, browser, customer := newSignOnListener(shop), newSignOnListener(shop), shop.Browser(), shop.Customer()
	online, offline := tea.Enter(browser, customer, "openid shop:read"), tea.Enter(browser, customer, "openid offline_access")
	beforeRenewal := browser.API()
	cycling := bikes.Enter(browser, customer, "openid", "prompt", "login")
	require.Empty(t, signOnName(beforeRenewal), "typing the password again changes the ticket")
	elsewhere := tea.Enter(shop.Browser(), customer, "openid")
	bikes.failures.Store(1)

	browser.API().Must(`mutation { signOut { userErrors{code} } }`, nil)

	require.Empty(t, signOnName(shop.Bearer(online.Access)))
	require.Equal(t, "invalid_grant", tea.Refresh(online.Refresh).OAuthError())
	require.False(t, bikes.Active(cycling.Access))
	require.True(t, tea.Active(elsewhere.Access))
	shop.Tokens(tea.Refresh(offline.Refresh))
	tea.requireTold(t, shop, online)
	shop.Advance(time.Minute)
	bikes.requireTold(t, shop, cycling)
	require.Empty(t, tea.notices)
}

func TestSignOnAPartnerIsToldHoweverOftenTheSignInWasRenewed(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, other, browser, customer := newSignOnListener(shop), shop.Partner(), shop.Browser(), shop.Customer()
	entered := tea.Enter(browser, customer, "openid")
	for range 3 {
		shop.Advance(6 * 24 * time.Hour)
		other.Code(browser, customer, "openid", "prompt", "login")
	}
	shop.RunJob("rotate-signing-keys")
	shop.RunJob("prune-partner-tokens")

	browser.API().Must(`mutation { signOut { userErrors{code} } }`, nil)

	tea.requireTold(t, shop, entered)
}

func TestSignOnLogoutAsksUnlessThePartnerProvesTheSignIn(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser, customer := shop.Partner(vars{"postLogoutRedirectUris": []string{"https://partner.example/bye"}}), shop.Browser(), shop.Customer()
	own, others := site.Enter(browser, customer, "openid"), site.Enter(shop.Browser(), customer, "openid")
	logout := func(pairs ...string) apptest.Page {
		return browser.Open(shop.URL + "/oauth/logout?" + apptest.Params(nil, pairs...).Encode())
	}

	for _, unproven := range [][]string{
		{},
		{"id_token_hint", others.ID},
		{"id_token_hint", own.Access},
		{"id_token_hint", own.ID, "client_id", shop.Partner().ClientID},
		{"id_token_hint", own.ID, "post_logout_redirect_uri", "https://other.example/"},
		{"post_logout_redirect_uri", "https://partner.example/bye"},
	} {
		require.Equal(t, "sign-out", logout(unproven...).Form, unproven)
		require.Equal(t, customer.Username, signOnName(browser.API()), unproven)
	}

	shop.Advance(time.Hour)
	left := logout("id_token_hint", own.ID, "post_logout_redirect_uri", "https://partner.example/bye", "state", "s")
	require.Equal(t, "https://partner.example/bye?state=s", left.Leaves.String())
	require.False(t, site.Active(own.Refresh))

	last := site.Enter(browser, customer, "openid")
	confirmed := browser.Submit(logout("client_id", site.ClientID, "post_logout_redirect_uri", "https://other.example/"))
	require.Nil(t, confirmed.Leaves)
	require.False(t, site.Active(last.Refresh))
}

func TestSignOnCustomersEndTheirOwnDevicesAndGrants(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, phone, customer, stranger := newSignOnListener(shop), shop.Browser(), shop.Customer(), shop.Customer()
	phone.Header.Set("User-Agent", "A phone")
	tokens := site.Enter(phone, customer, "openid")
	end := func(by *apptest.Client, mutation, id string) apptest.Reply {
		return by.Do(`mutation($id: ID!) { `+mutation+`(id: $id) { userErrors{code} } }`, vars{"id": id})
	}

	devices := customer.Must(`{ devices { nodes{id current userAgent ipAddress} } }`, nil).Get("nodes")
	require.JSONEq(t, `[false,true]`, devices.Get("#.current").Raw)
	require.JSONEq(t, `["A phone","127.0.0.1"]`, devices.Get("0.[userAgent,ipAddress]").Raw)
	require.Equal(t, "NOT_FOUND", end(stranger, "deviceSignOut", devices.Get("0.id").String()).Code())
	shop.OK(end(customer, "deviceSignOut", devices.Get("0.id").String()))
	require.Empty(t, signOnName(phone.API()))
	site.requireTold(t, shop, tokens)

	offline := site.Enter(phone, customer, "offline_access")
	grants := customer.Must(`{ ssoGrants { nodes{id clientName scopes} } }`, nil).Get("nodes")
	require.JSONEq(t, `[["Tea Club",["openid","offline_access"]]]`, grants.Get("#.[clientName,scopes]").Raw)
	require.Equal(t, "NOT_FOUND", end(stranger, "ssoGrantRevoke", grants.Get("0.id").String()).Code())
	require.True(t, site.Active(offline.Refresh))
	shop.OK(end(customer, "ssoGrantRevoke", grants.Get("0.id").String()))
	require.False(t, site.Active(offline.Refresh))
	require.Equal(t, "consent", phone.Open(site.AuthorizeURL("openid")).Form)
	shop.Drain()
	require.NotEmpty(t, site.notices)
}

func TestSignOnDisablingAnAccountEndsItsOfflineAccess(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, customer := shop.Partner(), shop.Customer()
	tokens := site.Enter(shop.Browser(), customer, "offline_access shop:read")

	for _, disabled := range []bool{true, false} {
		shop.Staff().Must(`mutation($id: ID!, $to: Boolean!) { userDisabledSet(id: $id, disabled: $to) { userErrors{code} } }`, vars{"id": customer.ID, "to": disabled})
		require.Empty(t, signOnName(shop.Bearer(tokens.Access)))
		require.Equal(t, "invalid_grant", site.Refresh(tokens.Refresh).OAuthError())
	}
}

// The authorization endpoint looks for consent first, and the customer may withdraw it before the code is made.
func TestSignOnACodeUnderWayDoesNotBringARevokedGrantBack(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, customer, partners := shop.Partner(), shop.Customer(), shop.App.API.SignOn.Partners
	site.Enter(shop.Browser(), customer, "offline_access")
	client, err := partners.ActiveClient(t.Context(), site.ClientID)
	require.NoError(t, err)
	signedIn, err := shop.App.Gate.Sessions.Resolve(t.Context(), customer.Token)
	require.NoError(t, err)
	request := partner.CodeRequest{Client: client, Scopes: partner.Scopes{partner.ScopeOffline}, RedirectURI: apptest.Callback}
	_, err = partners.IssueCode(t.Context(), signedIn, request)
	require.NoError(t, err)

	grant := customer.Must(`{ ssoGrants { nodes{id} } }`, nil).Get("nodes.0.id").String()
	customer.Must(`mutation($id: ID!) { ssoGrantRevoke(id: $id) { userErrors{code} } }`, vars{"id": grant})
	_, err = partners.IssueCode(t.Context(), signedIn, request)

	require.ErrorContains(t, err, "consent_required")
	require.Zero(t, customer.Must(`{ ssoGrants { totalCount } }`, nil).Get("totalCount").Int())
}
