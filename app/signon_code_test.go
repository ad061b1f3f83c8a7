package app_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

// signOnName returns whom the API takes the client for, or nothing.
func signOnName(client *apptest.Client) string {
	return client.Must(`{ me { username } }`, nil).Get("username").String()
}

func signOnSecondNode(shop *apptest.Shop, flags ...string) *apptest.Node {
	return shop.AddNode(append(flags, "--public-url="+shop.URL)...)
}

func TestSignOnCodeRedeemedManyTimesAtOnceWorksOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes := []*apptest.Node{shop.Node, signOnSecondNode(shop)}
	site, browser, customer := shop.Partner(), shop.Browser(), shop.Customer()
	code := site.Code(browser, customer, "openid")

	replies := apptest.Together(10, func(i int) apptest.Reply { return site.On(nodes[i%2]).Redeem(code) })

	outcomes := map[string]int{}
	for _, reply := range replies {
		outcomes[reply.OAuthError()]++
		if reply.OAuthError() == "" {
			require.False(t, site.Active(shop.Tokens(reply).Access), "a reused code ends what it gave")
		}
	}
	require.Equal(t, map[string]int{"": 1, "invalid_grant": 9}, outcomes)
}

func TestSignOnCodeIsBoundToItsRequestAndShortLived(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser, customer := shop.Partner(), shop.Browser(), shop.Customer()
	code := site.Code(browser, customer, "openid")

	require.Equal(t, "invalid_grant", shop.Partner().Redeem(code).OAuthError())
	require.Equal(t, "invalid_grant", site.Redeem(code, "code_verifier", strings.Repeat("a", 43)).OAuthError())
	require.Equal(t, "invalid_grant", site.Redeem(code, "code_verifier", "").OAuthError())
	require.Equal(t, "invalid_grant", site.Redeem(code, "redirect_uri", apptest.Callback+"/").OAuthError())
	require.Equal(t, "invalid_client", site.Redeem(code, "client_secret", "").OAuthError())
	require.Equal(t, "invalid_request", site.Redeem(code+"\x00").OAuthError())
	for _, grant := range []string{"password", "client_credentials", "urn:ietf:params:oauth:grant-type:device_code", "urn:ietf:params:oauth:grant-type:jwt-bearer"} {
		require.Equal(t, http.StatusBadRequest, site.Call("token", "grant_type", grant, "assertion", "x", "device_code", "x").Status, grant)
	}
	redeemed := site.Redeem(code)
	require.True(t, site.Active(shop.Tokens(redeemed).Access), "the refusals used nothing up")
	require.Equal(t, "no-store", redeemed.Header.Get("Cache-Control"))

	late := site.Code(browser, customer, "openid")
	shop.Advance(61 * time.Second)
	require.Equal(t, "invalid_grant", site.Redeem(late).OAuthError())

	orphan := site.Code(browser, customer, "openid offline_access")
	browser.API().Must(`mutation { signOut { userErrors{code} } }`, nil)
	require.Equal(t, "invalid_grant", site.Redeem(orphan).OAuthError())
}

func TestSignOnRedirectURIsMatchExactly(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser := shop.Partner(), shop.Browser()
	site.Enter(browser, shop.Customer(), "openid")

	for _, uri := range []string{
		"", "*", "https://*.example/callback", "https://partner.example/*", "https://partner.example/", "https://partner.example/call",
		apptest.Callback + "/more", apptest.Callback + "?next=1", apptest.Callback + "#x", "https://PARTNER.example/callback",
		"https://user@partner.example/callback", "https://partner.example@other.example/callback", "http://partner.example/callback",
	} {
		page := browser.Open(site.AuthorizeURL("openid", "redirect_uri", uri))
		require.Equal(t, http.StatusBadRequest, page.Status, uri)
		require.Nil(t, page.Leaves, uri)
	}
	for _, uri := range []string{
		"", "*", "https://*.example/cb", "https://partner.example/*", "https://user@partner.example/cb", "https://partner.example/cb#x",
		"http://partner.example/cb", "http://localhost.example/cb", "/cb", "https:///cb", "javascript:alert(1)", "com.example.app:/cb",
	} {
		refusal := shop.TryPartner(vars{"redirectUris": []string{uri}}).Value()
		require.JSONEq(t, `[{"code":"INVALID","field":["redirectUris","0"]}]`, refusal.Get("userErrors").Raw, uri)
	}
	require.Equal(t, "INVALID", shop.TryPartner(vars{"redirectUris": []string{}}).Code())
	shop.Partner(vars{"confidential": false, "redirectUris": []string{"http://127.0.0.1:9/cb", "http://[::1]/cb", "com.example.app:/cb"}})
}

func TestSignOnFaultyRequestsGoBackToThePartner(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser := shop.Partner(vars{"scopes": nil}), shop.Browser()

	for _, fault := range []struct{ name, value, refusal string }{
		{"code_challenge", "", "invalid_request"},
		{"code_challenge_method", "plain", "invalid_request"},
		{"response_type", "token", "unsupported_response_type"},
		{"scope", "openid shop:read", "invalid_scope"},
		{"max_age", "-1", "invalid_request"},
		{"nonce", strings.Repeat("n", 256), "invalid_request"},
		{"id_token_hint", "a.b.c", "invalid_request"},
		{"prompt", "none", "login_required"},
	} {
		answer := browser.Open(site.AuthorizeURL("openid", fault.name, fault.value)).Leaves.Query()
		answer.Del("error_description")
		require.Equal(t, url.Values{"error": {fault.refusal}, "state": {"some state"}, "iss": {shop.URL}}, answer, fault.name)
	}
	require.Equal(t, http.StatusBadRequest, browser.Open(site.AuthorizeURL("openid")+"&scope=email").Status)
	require.Equal(t, http.StatusBadRequest, browser.Open(site.AuthorizeURL("openid", "client_id", "client-nobody")).Status)

	request, err := url.Parse(site.AuthorizeURL("openid"))
	require.NoError(t, err)
	require.Equal(t, "sign-in", browser.Post(shop.URL+request.Path, request.Query()).Form)
}

func TestSignOnAsksOnlyWhatItHasTo(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser, customer := shop.Partner(vars{"name": "<b>茶</b>"}), shop.Browser(), shop.Customer()

	wrong := browser.Submit(browser.Open(site.AuthorizeURL("openid")), "login", customer.Username, "password", "not the password")
	require.Equal(t, http.StatusUnprocessableEntity, wrong.Status)
	consent := browser.Submit(wrong, "login", customer.Username, "password", apptest.Password)
	require.Contains(t, consent.Body, "&lt;b&gt;茶&lt;/b&gt; would like to:")
	require.Contains(t, consent.Header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
	require.Equal(t, "access_denied", browser.Submit(consent, "decision", "deny").Leaves.Query().Get("error"))

	browser.Header.Set("Sec-Fetch-Site", "same-site")
	require.Equal(t, http.StatusForbidden, browser.Submit(consent, "decision", "allow").Status, "no other site may submit the form")
	browser.Header.Set("Sec-Fetch-Site", "same-origin")
	require.True(t, browser.Submit(consent, "decision", "allow").Leaves.Query().Has("code"))

	browser.Header.Set("Sec-Fetch-Site", "cross-site")
	require.True(t, browser.Open(site.AuthorizeURL("openid")).Leaves.Query().Has("code"))
	require.Contains(t, browser.Open(site.AuthorizeURL("openid email", "ui_locales", "zh-CN")).Body, "同意")
	require.True(t, browser.Open(shop.Partner(vars{"trusted": true}).AuthorizeURL("openid email")).Leaves.Query().Has("code"))
}

func TestSignOnConsentIsForTheAccountThatWasShown(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser, first, second := shop.Partner(), shop.Browser(), shop.Customer(), shop.Customer()
	firstTokens := site.Enter(browser, first, "openid")
	shown := browser.Open(site.AuthorizeURL("openid phone"))

	site.Enter(browser, second, "openid", "prompt", "login")

	again := browser.Submit(shown, "decision", "allow")
	require.Equal(t, "consent", again.Form)
	require.Contains(t, again.Body, "Signed in as "+second.Username+".")
	require.False(t, site.Active(firstTokens.Access), "the sign-in whose cookie was replaced has ended")
}
