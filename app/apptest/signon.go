package apptest

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/auth/partner"
)

const (
	// Callback is every partner's redirect URI. No test visits it.
	Callback = "https://partner.example/callback"
	// ClientFields is what TryPartner reads of a payload.
	ClientFields = `client{id clientId name scopes redirectUris backchannelLogoutUri disabled} clientSecret userErrors{code field}`

	formType = "application/x-www-form-urlencoded"
	// The example of RFC 7636.
	codeVerifier  = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
	codeChallenge = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
)

// Partner is a registered client, which calls the shop's OAuth endpoints.
type Partner struct {
	// ID is the API's id.
	ID, ClientID, Secret string
	caller               *Client
}

// Tokens is what a partner holds for a customer.
type Tokens struct{ Access, Refresh, ID string }

// TryPartner registers a client that may ask for every scope, unless more says otherwise.
func (s *Shop) TryPartner(more ...Vars) Reply {
	s.T.Helper()
	return s.Admin().Do(`mutation($input: SsoClientCreateInput!) { ssoClientCreate(input: $input) {`+ClientFields+`} }`,
		Vars{"input": merged(Vars{"name": "Tea Club", "redirectUris": []string{Callback}, "scopes": partner.AllScopes()}, more)})
}

// Partner is TryPartner that has to succeed.
func (s *Shop) Partner(more ...Vars) *Partner {
	s.T.Helper()
	created := s.OK(s.TryPartner(more...))
	return &Partner{created.Get("client.id").String(), created.Get("client.clientId").String(), created.Get("clientSecret").String(), s.Guest()}
}

// On returns the same partner, talking to another node.
func (p *Partner) On(node *Node) *Partner {
	return &Partner{p.ID, p.ClientID, p.Secret, p.caller.On(node)}
}

// Update changes the registration, as the admin.
func (p *Partner) Update(changes Vars) Reply {
	return p.caller.Shop.Admin().Do(`mutation($id: ID!, $input: SsoClientUpdateInput!) { ssoClientUpdate(id: $id, input: $input) {`+ClientFields+`} }`,
		Vars{"id": p.ID, "input": changes})
}

// AuthorizeURL is a sound authorization request, changed by pairs of name and value.
func (p *Partner) AuthorizeURL(scope string, changes ...string) string {
	return p.caller.Node.URL + "/oauth/authorize?" + Params(url.Values{
		"client_id": {p.ClientID}, "redirect_uri": {Callback}, "response_type": {"code"}, "scope": {scope},
		"code_challenge": {codeChallenge}, "code_challenge_method": {"S256"}, "state": {"some state"},
	}, changes...).Encode()
}

// Code sends the browser to the partner, signing in and agreeing if asked, and returns the code.
func (p *Partner) Code(browser *Browser, customer *Client, scope string, changes ...string) string {
	t := p.caller.Shop.T
	t.Helper()
	page := browser.Open(p.AuthorizeURL(scope, changes...))
	if page.Form == "sign-in" {
		page = browser.Submit(page, "login", customer.Username, "password", Password)
	}
	if page.Form == "consent" {
		page = browser.Submit(page, "decision", "allow")
	}
	require.NotNil(t, page.Leaves, page.Body)
	require.NotEmpty(t, page.Leaves.Query().Get("code"), page.Leaves)
	return page.Leaves.Query().Get("code")
}

// Enter is Code and Redeem.
func (p *Partner) Enter(browser *Browser, customer *Client, scope string, changes ...string) Tokens {
	p.caller.Shop.T.Helper()
	return p.caller.Shop.Tokens(p.Redeem(p.Code(browser, customer, scope, changes...)))
}

// Tokens requires a reply that holds tokens.
func (s *Shop) Tokens(reply Reply) Tokens {
	s.T.Helper()
	require.Equal(s.T, http.StatusOK, reply.Status, reply.Body)
	return Tokens{reply.Get("access_token").String(), reply.Get("refresh_token").String(), reply.Get("id_token").String()}
}

// Call posts pairs of name and value to an endpoint under /oauth/, with the partner's credentials.
func (p *Partner) Call(endpoint string, pairs ...string) Reply {
	form := Params(url.Values{"client_id": {p.ClientID}, "client_secret": {p.Secret}}, pairs...)
	return p.caller.Send(http.MethodPost, "/oauth/"+endpoint, formType, strings.NewReader(form.Encode()))
}

// Redeem trades a code for tokens.
func (p *Partner) Redeem(code string, changes ...string) Reply {
	return p.Call("token", append([]string{"grant_type", "authorization_code", "code", code, "redirect_uri", Callback, "code_verifier", codeVerifier}, changes...)...)
}

// Refresh trades a refresh token for new tokens.
func (p *Partner) Refresh(token string, changes ...string) Reply {
	return p.Call("token", append([]string{"grant_type", "refresh_token", "refresh_token", token}, changes...)...)
}

// Exchange trades an access token for one addressed to audience.
func (p *Partner) Exchange(token, audience string, changes ...string) Reply {
	return p.Call("token", append([]string{
		"grant_type", "urn:ietf:params:oauth:grant-type:token-exchange", "audience", audience,
		"subject_token", token, "subject_token_type", "urn:ietf:params:oauth:token-type:access_token",
	}, changes...)...)
}

// Active introspects a token.
func (p *Partner) Active(token string) bool {
	p.caller.Shop.T.Helper()
	reply := p.Call("introspect", "token", token)
	require.Equal(p.caller.Shop.T, http.StatusOK, reply.Status, reply.Body)
	return reply.Get("active").Bool()
}

// OAuthError is the "error" of an OAuth endpoint's reply, or empty.
func (r Reply) OAuthError() string { return r.Get("error").String() }
