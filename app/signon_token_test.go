package app_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func signOnParse(t *testing.T, token string) (*jwt.Token, jwt.MapClaims) {
	t.Helper()
	claims := jwt.MapClaims{}
	parsed, _, err := jwt.NewParser().ParseUnverified(token, claims)
	require.NoError(t, err)
	return parsed, claims
}

func TestSignOnAPIRefusesEveryUnsoundToken(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, browser, customer := shop.Partner(vars{"exchangeAudiences": []string{shop.URL}}), shop.Browser(), shop.Customer()
	tokens := site.Enter(browser, customer, "openid shop:read")
	require.Equal(t, customer.Username, signOnName(shop.Bearer(tokens.Access)))

	genuine, claims := signOnParse(t, tokens.Access)
	resigned := func(method jwt.SigningMethod, key any) string {
		token := jwt.NewWithClaims(method, claims)
		token.Header["typ"], token.Header["kid"] = genuine.Header["typ"], genuine.Header["kid"]
		signed, err := token.SignedString(key)
		require.NoError(t, err)
		return signed
	}
	var published jose.JSONWebKeySet
	require.NoError(t, json.Unmarshal([]byte(shop.Guest().Send(http.MethodGet, "/oauth/keys", "", nil).Body), &published))
	require.True(t, published.Keys[0].IsPublic())
	publicKey, err := x509.MarshalPKIXPublicKey(published.Keys[0].Key)
	require.NoError(t, err)
	otherKey, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)

	refusedEverywhere := func(name, token string) {
		require.Equal(t, "UNAUTHENTICATED", shop.Bearer(token).Do(`{ cart { subtotal{amount} } }`, nil).Code(), name)
		require.Equal(t, http.StatusUnauthorized, shop.Bearer(token).Send(http.MethodGet, "/oauth/userinfo", "", nil).Status, name)
		require.Equal(t, "invalid_request", site.Exchange(token, shop.URL).OAuthError(), name)
	}
	refusedEverywhere("alg none", resigned(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType))
	refusedEverywhere("HS256 under the public key", resigned(jwt.SigningMethodHS256, pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: publicKey})))
	refusedEverywhere("another key", resigned(jwt.SigningMethodRS256, otherKey))
	refusedEverywhere("an ID token", tokens.ID)
	refusedEverywhere("a refresh token", tokens.Refresh)

	forTheSiteAlone := site.Enter(browser, customer, "openid profile").Access
	require.True(t, site.Active(forTheSiteAlone))
	require.Empty(t, signOnName(shop.Bearer(forTheSiteAlone)), "a wrong audience")
	require.Empty(t, signOnName(shop.Guest().With("Cookie", "pailou_session="+tokens.Access)), "a token is no ticket")

	shop.Advance(10 * time.Minute)
	refusedEverywhere("expired", tokens.Access)
}

func TestSignOnRefreshRotatesAndReuseRevokesTheFamily(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes := []*apptest.Node{shop.Node, signOnSecondNode(shop)}
	site, browser, customer := shop.Partner(), shop.Browser(), shop.Customer()
	first := site.Enter(browser, customer, "openid shop:read")

	tabs := apptest.Together(6, func(i int) apptest.Reply { return site.On(nodes[i%2]).Refresh(first.Refresh) })

	second := shop.Tokens(tabs[0])
	require.NotEqual(t, first.Refresh, second.Refresh)
	for _, tab := range tabs {
		require.Equal(t, second.Refresh, shop.Tokens(tab).Refresh)
		require.True(t, site.Active(shop.Tokens(tab).Access))
	}
	require.Equal(t, "invalid_grant", shop.Partner().Refresh(second.Refresh).OAuthError())
	require.Equal(t, "invalid_grant", site.Refresh(first.Refresh+"x").OAuthError())
	require.Equal(t, "invalid_scope", site.Refresh(second.Refresh, "scope", "openid email").OAuthError())
	third := shop.Tokens(site.Refresh(second.Refresh))

	require.Equal(t, "invalid_grant", site.Refresh(first.Refresh).OAuthError(), "the grace is for the last token only")
	require.Equal(t, "invalid_grant", site.Refresh(third.Refresh).OAuthError())
	require.Empty(t, signOnName(shop.Bearer(third.Access)))

	spent := site.Enter(browser, customer, "openid")
	successor := shop.Tokens(site.Refresh(spent.Refresh))
	shop.Advance(11 * time.Second)
	require.Equal(t, "invalid_grant", site.Refresh(spent.Refresh).OAuthError())
	require.False(t, site.Active(successor.Refresh))
}

func TestSignOnOfflineAccessOutlivesTheSignInButNotIdleness(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	shop := apptest.Start(t)
	site, browser, customer := shop.Partner(), shop.Browser(), shop.Customer()
	online, idle, busy := site.Enter(browser, customer, "openid"), site.Enter(browser, customer, "offline_access"), site.Enter(browser, customer, "offline_access")

	for month := range 6 {
		shop.Advance(29 * day)
		shop.RunJob("rotate-signing-keys")
		busy = shop.Tokens(site.Refresh(busy.Refresh))
		require.False(t, site.Active(online.Refresh))
		require.Equal(t, month == 0, site.Active(idle.Refresh))
	}
	pruned, err := shop.App.API.SignOn.Partners.Prune(t.Context())
	require.NoError(t, err)
	require.Equal(t, 2, pruned)
	require.True(t, site.Active(busy.Refresh))

	shop.Advance(7 * day)
	require.Equal(t, "invalid_grant", site.Refresh(busy.Refresh).OAuthError(), "180 days have passed")
}

func TestSignOnTokensAreOnlyTheirOwnClientsToSeeAndRevoke(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	site, other := shop.Partner(), shop.Partner()
	tokens := site.Enter(shop.Browser(), shop.Customer(), "openid")

	for _, token := range []string{tokens.Access, tokens.Refresh, "nonsense"} {
		require.JSONEq(t, `{"active":false}`, other.Call("introspect", "token", token).Body)
		require.Equal(t, http.StatusOK, other.Call("revoke", "token", token).Status)
	}
	require.Equal(t, http.StatusUnauthorized, site.Call("introspect", "token", tokens.Access, "client_secret", "wrong").Status)
	require.True(t, site.Active(tokens.Access))

	site.Call("revoke", "token", tokens.Access, "token_type_hint", "refresh_token")
	shop.RunJob("prune-partner-tokens")
	require.False(t, site.Active(tokens.Access))
	require.True(t, site.Active(tokens.Refresh))
}

func TestSignOnNodeWithoutTheSecretRefusesOnlySignOn(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--secret=the secret that the operator gave"))
	site, customer := shop.Partner(), shop.Customer()
	tokens := site.Enter(shop.Browser(), customer, "openid")

	for _, node := range []*apptest.Node{signOnSecondNode(shop, "--secret=another secret of the same length"), signOnSecondNode(shop, "--secret=")} {
		for _, path := range []string{"/.well-known/openid-configuration", "/oauth/keys", "/oauth/authorize"} {
			reply := shop.Guest().On(node).Send(http.MethodGet, path, "", nil)
			require.Equal(t, http.StatusServiceUnavailable, reply.Status, path)
			require.Contains(t, reply.Body, "the same --secret", path)
			require.NotContains(t, reply.Body, shop.Config().DataDir, path)
		}
		require.Equal(t, "temporarily_unavailable", site.On(node).Refresh(tokens.Refresh).OAuthError())
		require.Equal(t, customer.Username, signOnName(customer.On(node)))
	}
	require.Len(t, shop.Guest().Send(http.MethodGet, "/oauth/keys", "", nil).Get("keys").Array(), 1)
	shop.Tokens(site.Refresh(tokens.Refresh))
}
