package app_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/mail/mailtest"
	"github.com/pailou-shop/pailou/app/apptest"
)

const recoveredPassword = "a brand new password"

// mailingShop is a shop with a mail server.
type mailingShop struct {
	*apptest.Shop
	inbox *mailtest.Server
	read  int
}

func startMailingShop(t *testing.T, flags ...string) *mailingShop {
	t.Parallel()
	inbox := mailtest.Start(t)
	return &mailingShop{Shop: apptest.Start(t, apptest.Flags(append(flags, "--smtp-url="+inbox.URL, "--mail-from=shop@example.com")...)), inbox: inbox}
}

func (s *mailingShop) newMail() []mailtest.Mail {
	s.Drain()
	unread := s.inbox.Received()[s.read:]
	s.read += len(unread)
	return unread
}

// link requires one new mail, to this address, and returns its link.
func (s *mailingShop) link(to string) string {
	s.T.Helper()
	unread := s.newMail()
	require.Len(s.T, unread, 1)
	require.Equal(s.T, []string{to}, unread[0].Recipients)
	return regexp.MustCompile(`http://\S+`).FindString(unread[0].Body)
}

func (s *mailingShop) verifiedCustomer(email string) *apptest.Client {
	s.T.Helper()
	customer, browser := s.Customer(), s.Browser()
	s.OK(contactChange(customer, "email", email))
	require.Equal(s.T, http.StatusOK, browser.Submit(browser.Open(s.link(email))).Status)
	return customer
}

func (s *mailingShop) askReset(email string) apptest.Reply {
	return s.Guest().Do(`mutation($email: String!) { passwordResetRequest(email: $email) { userErrors{code} } }`, vars{"email": email})
}

func (s *mailingShop) resetLink(email string) string {
	s.T.Helper()
	s.OK(s.askReset(email))
	return s.link(email)
}

// contactChange changes the "email" or the "phone".
func contactChange(customer *apptest.Client, contact string, to any) apptest.Reply {
	return contactChangeWith(customer, apptest.Password, contact, to)
}

func contactChangeWith(customer *apptest.Client, password, contact string, to any) apptest.Reply {
	return customer.Do(`mutation($password: String!, $to: String) { `+contact+`Change(currentPassword: $password, `+contact+`: $to) {
		user{email emailVerified phone} userErrors{code field} } }`, vars{"password": password, "to": to})
}

func recoverySignIn(shop *apptest.Shop, login, password string) string {
	return shop.Guest().Do(`mutation($input: SignInInput!) { signIn(input: $input) { userErrors{code} } }`,
		vars{"input": vars{"login": login, "password": password, "delivery": "TOKEN"}}).Code()
}

func TestRecoveryVerifiesANewAccountsEmailOnce(t *testing.T) {
	shop := startMailingShop(t, "--shop-name=牌楼")
	mei := shop.Bearer(shop.Guest().With("Accept-Language", "zh-CN").Must(`mutation { accountRegister(
		input: {username: "mei", email: "mei@example.com", password: "long enough password", delivery: TOKEN}) { token } }`, nil).Get("token").String())
	verified := func() bool { return mei.Must(`{ me { emailVerified } }`, nil).Get("emailVerified").Bool() }
	askAgain := func() apptest.Reply { return mei.Do(`mutation { emailVerificationRequest { userErrors{code} } }`, nil) }
	browser, stale := shop.Browser(), shop.link("mei@example.com")
	require.Contains(t, shop.inbox.Received()[0].Subject, "牌楼")
	require.Contains(t, browser.Open(stale).Body, `lang="zh"`)

	shop.Advance(24 * time.Hour)
	require.Equal(t, http.StatusGone, browser.Open(stale).Status)
	shop.OK(askAgain())
	page := browser.Open(shop.link("mei@example.com"))
	require.False(t, verified(), "opening the link changes nothing")
	require.Equal(t, http.StatusOK, browser.Submit(page).Status)
	require.True(t, verified())
	require.Equal(t, http.StatusGone, browser.Submit(page).Status)
	require.Equal(t, "INVALID_STATE", askAgain().Code())
}

func TestRecoveryResetWorksOnceAndEndsEverySignInAndGrant(t *testing.T) {
	shop := startMailingShop(t)
	customer, site, browser := shop.verifiedCustomer("mei@example.com"), shop.Partner(), shop.Browser()
	require.Contains(t, browser.Open(site.AuthorizeURL("openid")).Body, "/account/forgot-password")
	tokens := site.Enter(browser, customer, "openid offline_access")
	earlier := shop.resetLink("mei@example.com")
	browser.Submit(browser.Open(shop.URL+"/account/forgot-password"), "email", " MEI@example.com")
	form := browser.Open(shop.link("mei@example.com"))

	require.Equal(t, http.StatusUnprocessableEntity, browser.Submit(form, "password", "short").Status)
	statuses := apptest.Together(4, func(int) int { return browser.Submit(form, "password", recoveredPassword).Status })

	require.ElementsMatch(t, []int{http.StatusOK, http.StatusGone, http.StatusGone, http.StatusGone}, statuses)
	require.Equal(t, http.StatusGone, browser.Open(earlier).Status)
	require.Empty(t, signOnName(customer))
	require.Empty(t, signOnName(browser.API()))
	require.False(t, site.Active(tokens.Refresh))
	require.Equal(t, "INVALID_CREDENTIALS", recoverySignIn(shop.Shop, customer.Username, apptest.Password))
	page := browser.Submit(browser.Open(site.AuthorizeURL("openid")), "login", customer.Username, "password", recoveredPassword)
	require.Equal(t, "consent", page.Form)
}

func TestRecoveryTellsNobodyWhoHasAnAccount(t *testing.T) {
	shop := startMailingShop(t, "--rate-limit=on")
	shop.verifiedCustomer("verified@example.com")
	shop.OK(contactChange(shop.Customer(), "email", "unverified@example.com"))
	shop.link("unverified@example.com")

	var answers [][]string
	for _, email := range []string{"verified@example.com", "unverified@example.com", "nobody@example.com"} {
		var seen []string
		for range 3 {
			seen = append(seen, shop.askReset(email).Body)
		}
		answers = append(answers, append(seen, shop.askReset(strings.ToUpper(email)).Code()))
	}

	require.Equal(t, [][]string{answers[0], answers[0], answers[0]}, answers)
	require.Equal(t, "RATE_LIMITED", answers[0][3])
	sent := shop.newMail()
	require.Len(t, sent, 3)
	for _, mail := range sent {
		require.Equal(t, []string{"verified@example.com"}, mail.Recipients)
	}
	for _, bad := range []string{"", "mei", "mei@example.com\r\nBcc: other@example.com"} {
		require.Equal(t, "INVALID", shop.askReset(bad).Code(), bad)
	}
}

func TestRecoveryMailToOneMailboxIsLimitedHoweverItIsCaused(t *testing.T) {
	shop := startMailingShop(t, "--rate-limit=on")
	for range 3 {
		user := shop.Bearer(shop.OK(tryRegister(shop.Guest(), vars{"username": shop.Unique("mei"), "email": "mei@example.com"})).Get("token").String())
		for _, email := range []any{nil, "mei@example.com", nil} {
			shop.Drain()
			shop.OK(contactChange(user, "email", email))
		}
	}
	require.Len(t, shop.newMail(), 3)
}

func TestRecoveryLinksDieWithTimeAndWithTheirEmail(t *testing.T) {
	shop := startMailingShop(t)
	customer, browser := shop.verifiedCustomer("old@example.com"), shop.Browser()
	late := shop.resetLink("old@example.com")
	shop.Advance(30 * time.Minute)
	link := shop.resetLink("old@example.com")

	require.Equal(t, http.StatusOK, browser.Open(link).Status)
	for _, dead := range []string{late, strings.Replace(link, "&ui", "0&ui", 1), shop.URL + "/account/reset-password"} {
		require.Equal(t, http.StatusGone, browser.Open(dead).Status, dead)
	}

	changed := shop.OK(contactChange(customer, "email", "new@example.com"))
	require.False(t, changed.Get("user.emailVerified").Bool())
	require.Equal(t, http.StatusGone, browser.Open(link).Status)
	bodies := map[string]string{}
	for _, mail := range shop.newMail() {
		bodies[mail.Recipients[0]] = mail.Body
	}
	require.Contains(t, bodies["old@example.com"], "no longer belongs")

	verify := regexp.MustCompile(`http://\S+`).FindString(bodies["new@example.com"])
	require.Equal(t, http.StatusOK, browser.Open(verify).Status)
	require.Equal(t, http.StatusGone, browser.Open(strings.Replace(verify, "verify-email", "reset-password", 1)).Status)
	shop.OK(contactChange(customer, "email", "someone-else@example.com"))
	require.Equal(t, http.StatusGone, browser.Open(verify).Status)
}

func TestRecoveryIsRefusedPlainlyWithoutAMailServer(t *testing.T) {
	t.Parallel()
	shop := &mailingShop{Shop: apptest.Start(t)}

	require.Equal(t, "UNAVAILABLE", shop.askReset("mei@example.com").Code())
	require.Equal(t, http.StatusServiceUnavailable, shop.Browser().Open(shop.URL+"/account/forgot-password").Status)
	require.NotContains(t, shop.Browser().Open(shop.Partner().AuthorizeURL("openid")).Body, "forgot-password")
}

func TestContactDetailsChangeWithThePasswordAndStayUnique(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	for _, contact := range []struct{ name, first, respelled, second string }{
		{"email", "mei@example.com", " ＭＥＩ@example.com", "lin@example.com"},
		{"phone", "13900000000", "+86 139-0000-0000", "13700000000"},
	} {
		owner, other := shop.Customer(), shop.Customer()
		require.Equal(t, "INVALID_CREDENTIALS", contactChangeWith(owner, "not the password", contact.name, contact.first).Code())
		require.Equal(t, "INVALID", contactChange(owner, contact.name, "nonsense").Code())
		shop.OK(contactChange(owner, contact.name, contact.first))
		shop.OK(contactChange(other, contact.name, contact.second))

		require.Equal(t, "TAKEN", contactChange(other, contact.name, contact.respelled).Code())
		require.Empty(t, recoverySignIn(shop, contact.second, apptest.Password), "a refusal keeps the old login")
		shop.OK(contactChange(owner, contact.name, contact.respelled))

		require.Equal(t, "null", shop.OK(contactChange(owner, contact.name, nil)).Get("user."+contact.name).Raw)
		require.Equal(t, "INVALID_CREDENTIALS", recoverySignIn(shop, contact.first, apptest.Password))
		rivals := shop.Customers(4)
		replies := apptest.Together(4, func(i int) apptest.Reply { return contactChange(rivals[i], contact.name, contact.first) })
		require.Equal(t, map[string]int{"": 1, "TAKEN": 3}, apptest.Tally(replies))
	}
}
