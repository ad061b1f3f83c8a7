package app_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
)

func TestSignOnAdminsEditAndDisableClients(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser, customer := shop.Partner(vars{"backchannelLogoutUri": "https://partner.example/notices"}), shop.Browser(), shop.Customer()
	tokens := site.Enter(browser, customer, "openid shop:read shop:write")

	for _, bad := range []vars{{"name": " "}, {"scopes": []string{"admin"}}, {"scopes": []string{}}, {"exchangeAudiences": []string{"client-nobody"}}, {"backchannelLogoutUri": "http://partner.example/"}} {
		require.Equal(t, "INVALID", site.Update(bad).Code(), bad)
	}
	edited := shop.OK(site.Update(vars{"name": "茶友会 🍵", "scopes": []string{"shop:read", "openid"}, "backchannelLogoutUri": ""})).Get("client")
	require.JSONEq(t, `["茶友会 🍵",["openid","shop:read"],["`+apptest.Callback+`"],null]`, edited.Get("[name,scopes,redirectUris,backchannelLogoutUri]").Raw)
	require.Equal(t, "茶友会 🍵", shop.Admin().Must(`{ ssoClients { nodes{name exchangeAudiences} } }`, nil).Get("nodes.0.name").String())
	require.Equal(t, "FORBIDDEN", shop.Staff().Do(`{ ssoClients { totalCount } }`, nil).Code())
	require.Equal(t, "null", shop.Staff().Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": site.ID}).Raw)
	require.Equal(t, "FORBIDDEN", shop.Bearer(tokens.Access).Do(`mutation { cartClear { userErrors{code} } }`, nil).Code(), "a token loses what its client loses")

	shop.OK(site.Update(vars{"disabled": true}))
	require.Empty(t, signOnName(shop.Bearer(tokens.Access)))
	require.Equal(t, "invalid_client", site.Refresh(tokens.Refresh).OAuthError())
	require.Equal(t, http.StatusBadRequest, browser.Open(site.AuthorizeURL("openid")).Status)

	shop.OK(site.Update(vars{"disabled": false}))
	require.False(t, site.Active(tokens.Refresh))
	site.Enter(browser, customer, "openid")
}

func TestSignOnSecretsRotateWithAnOverlap(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site := shop.Partner()
	rotate := func(client *apptest.Partner, hours int) apptest.Reply {
		return shop.Admin().Do(`mutation($id: ID!, $hours: Int!) { ssoClientSecretRotate(id: $id, overlapHours: $hours) {`+apptest.ClientFields+`} }`,
			vars{"id": client.ID, "hours": hours})
	}
	works := func(secret string) bool {
		return site.Call("introspect", "token", "any", "client_secret", secret).Status == http.StatusOK
	}

	second := shop.OK(rotate(site, 1)).Get("clientSecret").String()
	require.True(t, works(site.Secret))
	shop.Advance(time.Hour)
	require.False(t, works(site.Secret))
	require.True(t, works(second))

	require.Equal(t, "INVALID", rotate(site, 1<<31-1).Code())
	third := shop.OK(rotate(site, 0)).Get("clientSecret").String()
	require.False(t, works(second))
	require.True(t, works(third))
	require.Equal(t, "INVALID_STATE", rotate(shop.Partner(vars{"confidential": false}), 0).Code())
}

func TestSignOnDemoHasAPartnerAndARecoverableCustomer(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--demo"))
	site, browser := shop.Partner(), shop.Browser()
	site.ClientID, site.Secret = app.DemoClientID, app.DemoPassword
	const callback = "http://127.0.0.1:9090/callback"

	consent := browser.Submit(browser.Open(site.AuthorizeURL("openid email", "redirect_uri", callback)), "login", "customer", "password", app.DemoPassword)
	tokens := shop.Tokens(site.Redeem(browser.Submit(consent, "decision", "allow").Leaves.Query().Get("code"), "redirect_uri", callback))

	_, claims := signOnParse(t, tokens.ID)
	require.Equal(t, true, claims["email_verified"])
	require.Equal(t, "customer", signOnName(shop.Bearer(shop.Tokens(site.Exchange(tokens.Access, shop.URL)).Access)))
}
