package partner

import (
	"context"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

const (
	maxListLength = 20
	maxURILength  = 500
)

// Settings is what an admin can change about a client.
type Settings struct {
	Name string
	// Trusted marks the shop's own site, which needs no consent and may exchange a sign-on ticket.
	Trusted                bool
	Disabled               bool
	RedirectURIs           []string `bun:"redirect_uris"`
	PostLogoutRedirectURIs []string `bun:"post_logout_redirect_uris"`
	BackchannelLogoutURI   string
	Scopes                 Scopes
	ExchangeAudiences      []string
}

// checkSettings also tidies the client's name and scopes. Audiences in known are not looked up again.
func (s *Service) checkSettings(ctx context.Context, client *Client, known []string) error {
	var check domain.Check
	client.Name = check.Line("name", client.Name, 1, 100)
	check.That(len(client.RedirectURIs) > 0, "redirectUris", "Must not be empty.")
	checkEach(&check, "redirectUris", client.RedirectURIs, func(uri string) error { return checkURI(uri, !client.Confidential) })
	checkEach(&check, "postLogoutRedirectUris", client.PostLogoutRedirectURIs, func(uri string) error { return checkURI(uri, !client.Confidential) })
	if client.BackchannelLogoutURI != "" {
		check.Add("backchannelLogoutUri", checkURI(client.BackchannelLogoutURI, false))
	}
	check.That(len(client.Scopes) > 0 && AllScopes().Covers(client.Scopes), "scopes", "Must be one or more of: %s.", AllScopes())
	client.Scopes = AllScopes().Within(client.Scopes)
	check.That(client.Confidential || len(client.ExchangeAudiences) == 0, "exchangeAudiences", "A public client cannot exchange tokens.")
	checkEach(&check, "exchangeAudiences", client.ExchangeAudiences, func(audience string) error {
		if audience == s.issuer || slices.Contains(known, audience) {
			return nil
		}
		_, err := s.clientNamed(ctx, audience)
		if domain.Is(err, domain.NotFound) {
			return domain.Refuse(domain.Invalid, "Must be a client id, or %s for this API.", s.issuer)
		}
		return err
	})
	return check.Err()
}

func checkEach(check *domain.Check, field string, values []string, checkOne func(string) error) {
	if len(values) > maxListLength {
		check.That(false, field, "Must have at most %d entries.", maxListLength)
		return
	}
	for i, value := range values {
		check.Add(fmt.Sprintf("%s.%d", field, i), checkOne(value))
	}
}

// checkURI accepts https, http on loopback, and for an app its own scheme (RFC 8252).
func checkURI(text string, forApp bool) error {
	uri, err := url.Parse(text)
	switch {
	case len(text) > maxURILength:
		return domain.Refuse(domain.Invalid, "Must be at most %d characters long.", maxURILength)
	case err != nil || !uri.IsAbs() || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || r == '\\' }):
		return domain.Refuse(domain.Invalid, "Must be a whole URL in ASCII, such as https://partner.example/callback.")
	case uri.User != nil || strings.ContainsAny(text, "*#"):
		return domain.Refuse(domain.Invalid, "Must hold no wildcard, user name or fragment.")
	case uri.Scheme == "https" && uri.Hostname() != "", uri.Scheme == "http" && IsLoopback(uri.Hostname()):
		return nil
	case forApp && isAppURI(text):
		return nil
	default:
		return domain.Refuse(domain.Invalid, "Must be https, or http on a loopback address. A public client may use a scheme such as com.example.app.")
	}
}

// isAppURI recognises a scheme in reverse domain form, which no browser handles itself.
func isAppURI(uri string) bool {
	scheme, rest, _ := strings.Cut(uri, ":")
	return strings.Contains(scheme, ".") && strings.HasPrefix(rest, "/")
}

// IsLoopback reports whether host always means the machine that names it.
func IsLoopback(host string) bool {
	address, _ := netip.ParseAddr(host)
	return address.IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
