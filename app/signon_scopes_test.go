package app_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/resolvers"
)

func signOnDelegate(shop *apptest.Shop, customer *apptest.Client, scope string) *apptest.Client {
	shop.T.Helper()
	delegate := shop.Bearer(shop.Partner().Enter(shop.Browser(), customer, scope).Access)
	delegate.Address = customer.Address
	return delegate
}

func TestSignOnScopesNameRealFieldsAndTheRestOfUserCanBeNull(t *testing.T) {
	t.Parallel()
	schema := app.Schema()
	for _, fields := range resolvers.PartnerFields() {
		for _, field := range fields {
			object, name, _ := strings.Cut(field, ".")
			require.NotNil(t, schema.Types[object].Fields.ForName(name), field)
		}
	}
	for _, field := range schema.Types["User"].Fields {
		require.Equal(t, field.Name == "id" || field.Name == "username", field.Type.NonNull, "User.%s", field.Name)
	}
}

func TestSignOnScopesDecideWhatAPartnerReadsAndChanges(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, customer := shop.Variant("30.00", 10), shop.Customer()
	shop.OK(contactChange(customer, "email", "mei@example.com"))
	shop.OK(contactChange(customer, "phone", "13900000000"))
	order := customer.Place(tea, 1)
	reader, writer := signOnDelegate(shop, customer, "email shop:read"), signOnDelegate(shop, customer, "phone shop:write")
	const profile = `{ email phone role referralCode }`

	want := `{"email":"mei@example.com","phone":null,"role":null,"referralCode":null}`
	require.JSONEq(t, want, reader.Must(`{ me `+profile+` }`, nil).Raw)
	require.JSONEq(t, want, reader.Must(`query($id: ID!) { node(id: $id) { ... on Order { customer `+profile+` } } }`, vars{"id": order}).Get("customer").Raw)
	require.JSONEq(t, `{"email":null}`, writer.Must(`{ me { ...alias } } fragment alias on User { email: referralCode }`, nil).Raw)
	require.Equal(t, "FORBIDDEN", addLine(reader, tea, 1).Code())
	require.Equal(t, "FORBIDDEN", reader.TryCancel(order).Code())

	require.Equal(t, "FORBIDDEN", writer.Do(`{ orders { totalCount } }`, nil).Code())
	require.Equal(t, "null", writer.Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": order}).Raw)
	require.EqualValues(t, 1, writer.Must(`{ items { totalCount } }`, nil).Get("totalCount").Int())
	shop.OK(addLine(writer, tea, 2))
	shop.OK(writer.TryOrder())
	require.Equal(t, 7, shop.Available(tea))
}

func TestSignOnPartnerNeverHoldsTheAccountOrStaffPowers(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	admin := shop.User(domain.Admin)
	delegate := signOnDelegate(shop, admin, "openid profile email phone offline_access shop:read shop:write")
	grant := admin.Must(`{ ssoGrants { nodes{id} } }`, nil).Get("nodes.0.id").String()
	device := admin.Must(`{ devices { nodes{id} } }`, nil).Get("nodes.0.id").String()
	password := `"` + apptest.Password + `"`

	for _, mutation := range []string{
		`passwordChange(currentPassword: ` + password + `, newPassword: "another long password")`,
		`emailChange(currentPassword: ` + password + `, email: "new@example.com")`,
		`phoneChange(currentPassword: ` + password + `, phone: "13900000000")`,
		`signIn(input: {login: "` + admin.Username + `", password: ` + password + `, delivery: TOKEN})`,
		`ssoGrantRevoke(id: "` + grant + `")`, `deviceSignOut(id: "` + device + `")`, `signOutEverywhere`, `emailVerificationRequest`,
		`addressDelete(id: "x")`, `categoryCreate(input: {name: "Tea"})`, `ssoClientSecretRotate(id: "x")`,
	} {
		require.Equal(t, "FORBIDDEN", delegate.Do(`mutation { `+mutation+` { userErrors{code} } }`, nil).Code(), mutation)
	}
	for _, list := range []string{"devices", "ssoGrants", "ssoClients", "users", "allOrders"} {
		require.Equal(t, "FORBIDDEN", delegate.Do(`{ `+list+` { totalCount } }`, nil).Code(), list)
	}
	for _, id := range []string{grant, device, shop.Customer().ID} {
		require.Equal(t, "null", delegate.Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": id}).Raw)
		require.Equal(t, id, admin.Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": id}).Get("id").String())
	}

	require.Equal(t, http.StatusForbidden, delegate.Send(http.MethodPost, "/uploads/images", "", nil).Status)

	browser := shop.Browser()
	browser.Header.Set("Authorization", "Bearer "+delegate.Token)
	require.Equal(t, "sign-in", browser.Open(shop.Partner(vars{"trusted": true}).AuthorizeURL("openid")).Form, "a token gets no further code")
}

func TestSignOnPartnerCannotSpendOrSeeTheWallet(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	customer := shop.Customer()
	customer.TopUp("100.00")
	delegate := signOnDelegate(shop, customer, "shop:read shop:write")
	order := delegate.Place(shop.Variant("30.00", 10), 1)

	require.Equal(t, "FORBIDDEN", delegate.TryPay(order, "WALLET").Code())
	require.Equal(t, "FORBIDDEN", delegate.TryTopUp("1.00").Code())
	require.JSONEq(t, `{"walletBalance":null,"walletHistory":null}`, delegate.Must(`{ me { walletBalance{amount} walletHistory{totalCount} } }`, nil).Raw)
	topUp := vars{"id": customer.Must(`{ me { walletTopUps { nodes{id} } } }`, nil).Get("walletTopUps.nodes.0.id").String()}
	for _, lookup := range []string{
		`query($id: ID!) { payment(id: $id) { id } }`, `query($id: ID!) { node(id: $id) { id } }`,
		`mutation($id: ID!) { paymentRefresh(id: $id) { payment{id} } }`,
	} {
		require.Contains(t, customer.Must(lookup, topUp).Raw, topUp["id"])
		require.NotContains(t, delegate.Must(lookup, topUp).Raw, topUp["id"])
	}
	shop.OK(delegate.TryPay(order, "ALIPAY_QR"))
	require.Equal(t, "100.00", customer.Wallet())
}

func TestSignOnPartnerUsesCouponsButSpendsNoPoints(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, coupon := shop.Variant("130.00", 10), shop.Coupon()
	delegate := signOnDelegate(shop, shop.Customer(), "shop:read shop:write")

	require.Equal(t, "FORBIDDEN", delegate.Do(`mutation($id: ID!) { couponBuy(id: $id) { userErrors{code} } }`, vars{"id": coupon}).Code())
	held := delegate.Claim(coupon)
	require.Equal(t, "UNUSED", delegate.CouponStatus(held))
	delegate.Place(tea, 1, apptest.Using(held))
	shop.OK(delegate.TryGrab(shop.FlashSale(tea, 5)))
	require.Equal(t, 8, shop.Available(tea))
}

func TestSignOnAnySiteMayCallWithATokenButNotWithTheCookie(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	browser, customer := shop.Browser(), shop.Customer()
	delegate := shop.Bearer(shop.Partner().Enter(browser, customer, "shop:read").Access).With("Origin", "https://partner.example")

	preflight := shop.Guest().With("Origin", "https://partner.example").With("Access-Control-Request-Method", "POST").
		With("Access-Control-Request-Headers", "authorization,content-type")
	for _, path := range []string{"/graphql", "/oauth/token"} {
		header := preflight.Send(http.MethodOptions, path, "", nil).Header
		require.Equal(t, "*", header.Get("Access-Control-Allow-Origin"), path)
		require.Equal(t, "authorization,content-type", header.Get("Access-Control-Allow-Headers"), path)
		require.Empty(t, header.Get("Access-Control-Allow-Credentials"), path)
	}
	require.Empty(t, preflight.Send(http.MethodOptions, "/oauth/authorize", "", nil).Header.Get("Access-Control-Allow-Origin"))
	require.Equal(t, customer.Username, signOnName(delegate))
	require.Equal(t, customer.Username, signOnName(browser.API()))
	require.Empty(t, signOnName(browser.API().With("Origin", "https://partner.example")))
}
