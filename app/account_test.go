package app_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

func TestALoginIsOneWhateverItsSpelling(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	guest := shop.Guest()
	user := shop.OK(tryRegister(guest, vars{"username": " Tea茶🍵 ", "email": "Tea@Example.com", "phone": "138 0000-0001"})).Get("user")
	require.Equal(t, `["Tea茶🍵","Tea@Example.com","13800000001"]`, user.Get("[username,email,phone]").Raw)

	for field, spelling := range map[string]string{"username": "ｔＥＡ茶🍵", "email": " ｔｅａ@example.COM", "phone": "+86 １３８00000001"} {
		require.Equal(t, user.Get("id").String(), shop.OK(trySignIn(guest, spelling, apptest.Password)).Get("user.id").String())
		fields := vars{"username": "other"}
		fields[field] = spelling
		require.Equal(t, `[["TAKEN",["`+field+`"]]]`, tryRegister(guest, fields).Value().Get("userErrors.#.[code,field]").Raw)
	}
	require.JSONEq(t, `{"a":false,"b":true,"c":false}`, guest.Do(`{
		a: usernameAvailable(username: "TEA茶🍵") b: usernameAvailable(username: "other") c: usernameAvailable(username: "a@b") }`, nil).Get("data").Raw)
	require.Equal(t, "INVALID_CREDENTIALS", trySignIn(guest, "tea茶🍵", "a wrong password").Code())
	require.Equal(t, "INVALID_CREDENTIALS", trySignIn(guest, "nobody", apptest.Password).Code())
}

func TestOneNameRegisteredAtOnceGoesToOne(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)

	replies := apptest.Together(10, func(i int) apptest.Reply {
		return tryRegister(shop.Guest(), vars{"username": []string{"tea", "TEA"}[i%2]})
	})

	require.Equal(t, map[string]int{"": 1, "TAKEN": 9}, apptest.Tally(replies))
}

func TestBadRegistrationsNameTheirField(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	for _, bad := range [][2]string{
		{"username", "tea@example.com"}, {"username", "１３８００００００００"}, {"username", "te\u200ba"}, {"username", " "},
		{"password", "九个字的密码太短了"}, {"password", strings.Repeat("x", 129)},
		{"email", "Tea <tea@example.com>"}, {"phone", "call me"}, {"referralCode", "NOSUCHCODE"},
	} {
		fields := vars{"username": "tea"}
		fields[bad[0]] = bad[1]
		require.Equal(t, `[["`+bad[0]+`"]]`, tryRegister(shop.Guest(), fields).Value().Get("userErrors.#.field").Raw, bad)
	}
	shop.OK(tryRegister(shop.Guest(), vars{"username": "tea", "password": strings.Repeat("茶", 128)}))
}

func TestChangingThePasswordEndsOtherSignIns(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user := shop.Customer()
	phone := shop.Bearer(shop.OK(trySignIn(shop.Guest(), user.Username, apptest.Password)).Get("token").String())
	change := func(current string) string {
		return user.Do(`mutation($current: String!) { passwordChange(currentPassword: $current, newPassword: "a new password") { userErrors{code} } }`,
			vars{"current": current}).Code()
	}

	require.Equal(t, "INVALID_CREDENTIALS", change("a wrong password"))
	require.Equal(t, "CUSTOMER", roleOf(phone))
	require.Empty(t, change(apptest.Password))

	require.Equal(t, []string{"CUSTOMER", ""}, []string{roleOf(user), roleOf(phone)})
	require.Equal(t, "INVALID_CREDENTIALS", trySignIn(shop.Guest(), user.Username, apptest.Password).Code())
	shop.OK(trySignIn(shop.Guest(), user.Username, "a new password"))
}

func TestOnlyAdminsAssignRolesAndDisableStaff(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user := shop.User(domain.Customer)
	promote := func(by, whom *apptest.Client) string {
		return by.Do(`mutation($id: ID!) { userRoleSet(id: $id, role: STAFF) { userErrors{code} } }`, vars{"id": whom.ID}).Code()
	}
	disable := func(by *apptest.Client, disabled bool) string {
		return by.Do(`mutation($id: ID!, $on: Boolean!) { userDisabledSet(id: $id, disabled: $on) { userErrors{code} } }`, vars{"id": user.ID, "on": disabled}).Code()
	}

	require.Equal(t, []string{"FORBIDDEN", "FORBIDDEN", "INVALID_STATE"}, []string{promote(user, user), promote(shop.Staff(), user), promote(shop.Admin(), shop.Admin())})
	require.Empty(t, promote(shop.Admin(), user))
	require.Equal(t, "STAFF", roleOf(user))

	require.Equal(t, "FORBIDDEN", disable(shop.Staff(), true))
	require.Empty(t, disable(shop.Admin(), true))
	require.Empty(t, roleOf(user))
	require.Equal(t, "INVALID_CREDENTIALS", trySignIn(shop.Guest(), user.Username, apptest.Password).Code())
	require.Empty(t, disable(shop.Admin(), false))
	require.Empty(t, roleOf(user), "the old sign-in stays ended")
	shop.OK(trySignIn(shop.Guest(), user.Username, apptest.Password))
}

func TestTwoAdminsWhoOustEachOtherAtOnceLeaveOne(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	accounts := shop.App.API.Core.Accounts
	for name, oust := range map[string]func(by, whom domain.Actor) (*account.User, error){
		"demote": func(by, whom domain.Actor) (*account.User, error) {
			return accounts.SetRole(t.Context(), by, whom.ID, domain.Staff)
		},
		"disable": func(by, whom domain.Actor) (*account.User, error) {
			return accounts.SetDisabled(t.Context(), by, whom.ID, true)
		},
	} {
		// Both have passed @auth.
		admins := []domain.Actor{shop.User(domain.Admin).Actor, shop.User(domain.Admin).Actor}
		outcomes := apptest.Together(2, func(i int) [2]bool {
			_, err := oust(admins[i], admins[1-i])
			return [2]bool{err == nil, domain.Is(err, domain.Forbidden)}
		})
		require.ElementsMatch(t, [][2]bool{{true, false}, {false, true}}, outcomes, name)
	}
}

func TestStaffFindUsersByTheStartOfALogin(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.OK(tryRegister(shop.Guest(), vars{"username": "tea_pot"}))
	shop.OK(tryRegister(shop.Guest(), vars{"username": "teacup"}))

	for search, want := range map[string][]string{"TEA": {"teacup", "tea_pot"}, "tea_": {"tea_pot"}, "%": {}} {
		found := shop.Staff().Must(`query($search: String) { users(search: $search) { nodes{username} } }`, vars{"search": search})
		require.Equal(t, want, apptest.Texts(found.Get("nodes.#.username")), search)
	}
}

func TestAnAddressBookAlwaysHasOneDefault(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	user := shop.User(domain.Customer)
	book := func() string {
		return user.Must(`{ addresses { recipient isDefault } }`, nil).Get("#.[recipient,isDefault]").Raw
	}
	home := shop.OK(tryAddress(user, "家 🏠")).Get("address.id").String()
	work := shop.OK(tryAddress(user, `O'Work \`)).Get("address.id").String()
	require.Equal(t, "INVALID", tryAddress(user, "two\nlines").Code())
	require.JSONEq(t, `[["家 🏠",true],["O'Work \\",false]]`, book())

	user.Must(`mutation($id: ID!) { addressDefaultSet(id: $id) { userErrors{code} } }`, vars{"id": work})
	user.Must(`mutation($id: ID!) { addressUpdate(id: $id, input: {recipient: "Home", phone: "1", province: "p", city: "c", street: "s"}) { userErrors{code} } }`, vars{"id": home})
	require.JSONEq(t, `[["O'Work \\",true],["Home",false]]`, book())

	user.Must(`mutation($id: ID!) { addressDelete(id: $id) { userErrors{code} } }`, vars{"id": work})
	require.JSONEq(t, `[["Home",true]]`, book())
}
