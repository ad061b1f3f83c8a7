package app_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
)

func TestSignOnExchangeOnlyShrinks(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	courier := shop.Partner(vars{"exchangeAudiences": []string{shop.URL}})
	site, customer := shop.Partner(vars{"exchangeAudiences": []string{courier.ClientID}}), shop.Customer()
	subject := site.Enter(shop.Browser(), customer, "openid offline_access shop:read")
	_, subjectClaims := signOnParse(t, subject.Access)

	require.Equal(t, "invalid_scope", site.Exchange(subject.Access, courier.ClientID, "scope", "shop:write").OAuthError())
	require.Equal(t, "invalid_scope", site.Exchange(subject.Access, courier.ClientID, "scope", "offline_access").OAuthError())
	early := site.Exchange(subject.Access, courier.ClientID)
	require.Equal(t, "openid shop:read", early.Get("scope").String())
	require.EqualValues(t, 300, early.Get("expires_in").Int())
	require.Empty(t, shop.Tokens(early).Refresh)

	shop.Advance(6 * time.Minute)
	passed := shop.Tokens(site.Exchange(subject.Access, courier.ClientID, "scope", "shop:read")).Access
	_, claims := signOnParse(t, passed)
	require.Equal(t, subjectClaims["exp"], claims["exp"])
	require.Equal(t, []any{courier.ClientID}, claims["aud"])
	require.Empty(t, signOnName(shop.Bearer(passed)), "it is not addressed to the API")
	forShop := shop.Tokens(courier.Exchange(passed, shop.URL)).Access
	require.Equal(t, customer.Username, signOnName(shop.Bearer(forShop)))

	site.Call("revoke", "token", subject.Access)
	require.Equal(t, "invalid_request", site.Exchange(subject.Access, courier.ClientID).OAuthError())
	require.Empty(t, signOnName(shop.Bearer(forShop)), "revocation reaches what came of the token")
}

func TestSignOnExchangeIsRefusedToPublicAndUnlistedClients(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	browser, customer, toShop := shop.Browser(), shop.Customer(), vars{"exchangeAudiences": []string{shop.URL}}
	public, unlisted, listed := shop.Partner(vars{"confidential": false}), shop.Partner(), shop.Partner(toShop)
	tokenOf := func(site *apptest.Partner) string { return site.Enter(browser, customer, "shop:read").Access }

	require.Equal(t, "unauthorized_client", public.Exchange(tokenOf(public), shop.URL).OAuthError())
	require.Equal(t, "INVALID", public.Update(toShop).Code())
	require.Equal(t, "invalid_target", unlisted.Exchange(tokenOf(unlisted), shop.URL).OAuthError())
	require.Equal(t, "invalid_request", listed.Exchange(tokenOf(unlisted), shop.URL).OAuthError(), "another client's token")
	own := tokenOf(listed)
	require.Equal(t, "invalid_target", listed.Exchange(own, unlisted.ClientID).OAuthError())
	require.Equal(t, "invalid_target", listed.Exchange(own, shop.URL, "resource", "https://other.example").OAuthError())
	require.Equal(t, "invalid_request", listed.Exchange(own, shop.URL, "requested_token_type", "urn:ietf:params:oauth:token-type:refresh_token").OAuthError())
	shop.Tokens(listed.Exchange(own, shop.URL))
}

func TestSignOnTicketIsExchangedByTrustedClientsWithoutStaffPowers(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	toShop, admin := vars{"exchangeAudiences": []string{shop.URL}}, shop.User(domain.Admin)
	own := shop.Partner(toShop, vars{"trusted": true})
	exchange := func(site *apptest.Partner, ticket string) apptest.Reply {
		return site.Exchange(ticket, shop.URL, "subject_token_type", "urn:pailou:token-type:ticket")
	}

	require.Equal(t, "invalid_request", exchange(shop.Partner(toShop), admin.Token).OAuthError())
	require.Equal(t, "invalid_request", exchange(own, "no ticket").OAuthError())
	delegate := shop.Bearer(shop.Tokens(exchange(own, admin.Token)).Access)
	require.Equal(t, admin.Username, signOnName(delegate))
	require.Equal(t, "FORBIDDEN", delegate.Do(`{ users { totalCount } }`, nil).Code())
	require.Equal(t, "invalid_request", exchange(own, delegate.Token).OAuthError())

	admin.Must(`mutation { signOut { userErrors{code} } }`, nil)
	require.Empty(t, signOnName(delegate))
	require.Equal(t, "invalid_request", exchange(own, admin.Token).OAuthError())
}

func TestSignOnTicketIsStillExchangedAfterItsSignInWasRenewed(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	own, browser, customer := shop.Partner(vars{"exchangeAudiences": []string{shop.URL}, "trusted": true}), shop.Browser(), shop.Customer()
	exchanged := func() *apptest.Client {
		_, ticket, _ := strings.Cut(browser.API().Header.Get("Cookie"), "=")
		return shop.Bearer(shop.Tokens(own.Exchange(ticket, shop.URL, "subject_token_type", "urn:pailou:token-type:ticket")).Access)
	}
	own.Code(browser, customer, "openid")
	exchanged()

	shop.Advance(6 * 24 * time.Hour)
	own.Code(browser, customer, "openid", "prompt", "login")
	shop.Advance(2 * 24 * time.Hour)

	require.Equal(t, customer.Username, signOnName(exchanged()))
}

func TestSignOnAScopeTakenFromAClientIsLostWhereverItWent(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	courier := shop.Partner(vars{"exchangeAudiences": []string{shop.URL}})
	site, customer := shop.Partner(vars{"exchangeAudiences": []string{courier.ClientID}}), shop.Customer()
	tokens := site.Enter(shop.Browser(), customer, "offline_access shop:read shop:write")
	passed := shop.Tokens(site.Exchange(tokens.Access, courier.ClientID)).Access
	delegate := shop.Bearer(shop.Tokens(courier.Exchange(passed, shop.URL)).Access)
	next := updatesOverSSE(shop.Bearer(tokens.Access), customer.Place(shop.Variant("30.00", 10), 1))
	require.Equal(t, "PENDING_PAYMENT", next())
	delegate.Must(`{ orders { totalCount } }`, nil)

	shop.OK(site.Update(vars{"scopes": []string{"shop:write"}}))

	assert.Equal(t, "FORBIDDEN", delegate.Do(`{ orders { totalCount } }`, nil).Code())
	assert.False(t, site.Active(tokens.Refresh))
	assert.Equal(t, updatesEnded, next())
}
