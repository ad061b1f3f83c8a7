package app_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

var familyOfSites = apptest.Flags("--public-url=https://shop.example.com", "--cookie-domain=example.com", "--trusted-origin=https://blog.example.com")

// browserOf signs a user in with a cookie, and returns a client that sends it.
func browserOf(user *apptest.Client) (*apptest.Client, *http.Cookie) {
	shop := user.Shop
	reply := shop.Guest().Do(`mutation($login: String!, $password: String!) { signIn(input: {login: $login, password: $password}) { token } }`,
		vars{"login": user.Username, "password": apptest.Password})
	require.Equal(shop.T, `{"token":null}`, shop.OK(reply).Raw)
	cookie, err := http.ParseSetCookie(reply.Header.Get("Set-Cookie"))
	require.NoError(shop.T, err)
	return shop.Guest().With("Cookie", cookie.Name+"="+cookie.Value), cookie
}

func TestATicketOutlivesRedisButNotAWeek(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user := shop.Customer()
	require.Equal(t, "CUSTOMER", roleOf(user))
	require.Empty(t, user.Statements(func(user *apptest.Client) { user.Must(`{ __typename }`, nil) }), "the ticket is cached")

	shop.Redis.Empty(t)
	shop.Advance(7*24*time.Hour - 10*time.Minute)
	require.Equal(t, "CUSTOMER", roleOf(user.On(shop.AddNode())))

	shop.Advance(10 * time.Minute)
	require.Empty(t, roleOf(user))
	require.Equal(t, "UNAUTHENTICATED", user.Do(`{ cart { lines{quantity} } }`, nil).Code())
}

func TestOnlyHashesOfSecretsAreStored(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user := shop.Customer()
	db := storagetest.Connect(t, shop.Database)
	defer func() { require.NoError(t, db.Close()) }()

	var ticket, password string
	require.NoError(t, db.QueryRowContext(t.Context(), "SELECT ticket_hash, password_hash FROM sessions JOIN users u ON u.id = user_id").Scan(&ticket, &password))

	require.NotContains(t, ticket, user.Token[:10])
	require.Empty(t, roleOf(shop.Bearer(ticket)))
	require.Regexp(t, `^\$argon2id\$`, password)
}

func TestSigningOut(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user := shop.Customer()
	laptop, _ := browserOf(user)
	tablet, _ := browserOf(user)
	if shop.Redis.URL != "" {
		tablet = tablet.On(shop.AddNode())
	}
	roles := func() []string { return []string{roleOf(user), roleOf(laptop), roleOf(tablet)} }
	require.Equal(t, []string{"CUSTOMER", "CUSTOMER", "CUSTOMER"}, roles())

	require.Contains(t, laptop.Do(`mutation { signOut { userErrors{code} } }`, nil).Header.Get("Set-Cookie"), "Max-Age=0")
	require.Equal(t, []string{"CUSTOMER", "", "CUSTOMER"}, roles())

	user.Must(`mutation { signOutEverywhere { userErrors{code} } }`, nil)
	require.Equal(t, []string{"", "", ""}, roles())
}

func TestASharedCookieNeverCarriesStaffPowers(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, familyOfSites)
	user := shop.Customer()
	shopper, shared := browserOf(user)
	require.Equal(t, "example.com", shared.Domain)
	require.True(t, shared.HttpOnly && shared.Secure && shared.SameSite == http.SameSiteLaxMode)

	shop.Admin().Must(`mutation($id: ID!) { userRoleSet(id: $id, role: STAFF) { userErrors{code} } }`, vars{"id": user.ID})
	clerk, hostOnly := browserOf(user)

	const staffOnly = `{ users { totalCount } }`
	require.Empty(t, hostOnly.Domain)
	clerk.Must(staffOnly, nil)
	for _, weaker := range []*apptest.Client{shopper, shop.Bearer(shared.Value), clerk.With("Origin", "https://blog.example.com")} {
		require.Equal(t, "FORBIDDEN", weaker.Do(staffOnly, nil).Code())
	}
}

func TestOnlyTheShopsOwnSitesRideTheCookie(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, familyOfSites)
	browser, _ := browserOf(shop.Customer())
	const me = `{ me { role } }`
	viaGet := func(page *apptest.Client) string {
		return page.Send(http.MethodGet, "/graphql?query="+url.QueryEscape(me), "", nil).Get("data.me.role").String()
	}

	for origin, want := range map[string]string{
		"https://shop.example.com": "CUSTOMER", "https://blog.example.com": "CUSTOMER",
		"https://forum.example.com": "", "https://blog.example.com.example.net": "", "http://blog.example.com": "", "null": "",
	} {
		page := browser.With("Origin", origin)
		require.Equal(t, []string{want, want, want}, []string{roleOf(page), viaGet(page), askOverSocket(page, nil, me).Get("payload.data.me.role").String()}, origin)
		preflight := page.With("Access-Control-Request-Method", "POST").Send(http.MethodOptions, "/graphql", "", nil)
		require.Equal(t, origin == "https://blog.example.com", preflight.Header.Get("Access-Control-Allow-Credentials") == "true", origin)
	}
	for scheme, want := range map[string]string{"https": "CUSTOMER", "http": ""} {
		sameHost := browser.With("Origin", strings.Replace(shop.URL, "http", scheme, 1))
		require.Equal(t, want, askOverSocket(sameHost, nil, me).Get("payload.data.me.role").String(), "a page of the same host, over %s", scheme)
	}
	require.Empty(t, viaGet(browser.With("Sec-Fetch-Site", "cross-site")), "a script or image tag sends no Origin")

	const signOut = `{"query":"mutation { signOut { userErrors{code} } }"}`
	for _, form := range []string{"text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"} {
		require.Equal(t, http.StatusUnsupportedMediaType, browser.Send(http.MethodPost, "/graphql", form, strings.NewReader(signOut)).Status)
	}
	require.Equal(t, http.StatusMethodNotAllowed, browser.Send(http.MethodGet, "/graphql?query=mutation{signOut{userErrors{code}}}", "", nil).Status)
	require.Equal(t, "CUSTOMER", roleOf(browser))

	stranger := shop.Guest().With("Origin", "https://example.net")
	require.Equal(t, "FORBIDDEN", tryRegister(stranger, vars{"username": "planted", "delivery": "COOKIE"}).Code())
	shop.OK(tryRegister(stranger, vars{"username": "planted"}))
}
