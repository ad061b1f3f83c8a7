package apptest

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// Browser keeps cookies, follows the shop's own redirects and submits its forms.
type Browser struct {
	// Header is sent with every request.
	Header http.Header
	shop   *Shop
	http   *http.Client
}

// Page is where a browser came to rest.
type Page struct {
	Status int
	Header http.Header
	Body   string
	URL    *url.URL
	// Leaves is the other site that the shop sent the browser to, or nil. It is not visited.
	Leaves *url.URL
	// Form is the action of the page's form, or empty.
	Form   string
	Hidden url.Values
}

// Browser returns a browser with no cookies.
func (s *Shop) Browser() *Browser {
	jar, err := cookiejar.New(nil)
	require.NoError(s.T, err)
	staying := func(next *http.Request, via []*http.Request) error {
		if next.URL.Host != via[0].URL.Host || len(via) > 10 {
			return http.ErrUseLastResponse
		}
		return nil
	}
	return &Browser{http.Header{}, s, &http.Client{Timeout: Patience, Transport: s.http.Transport, Jar: jar, CheckRedirect: staying}}
}

// Open visits a URL.
func (b *Browser) Open(address string) Page {
	b.shop.T.Helper()
	return b.visit(http.MethodGet, address, nil)
}

// Post sends a form to a URL.
func (b *Browser) Post(address string, form url.Values) Page {
	b.shop.T.Helper()
	return b.visit(http.MethodPost, address, form)
}

// Submit sends the page's form, with fields as pairs of name and value.
func (b *Browser) Submit(page Page, fields ...string) Page {
	b.shop.T.Helper()
	assert.NotEmpty(b.shop.T, page.Form, page.Body)
	return b.Post(page.URL.ResolveReference(&url.URL{Path: page.Form}).String(), Params(page.Hidden, fields...))
}

// API returns a client that sends the browser's present cookies.
func (b *Browser) API() *Client {
	address, _ := url.Parse(b.shop.URL)
	var pairs []string
	for _, cookie := range b.http.Jar.Cookies(address) {
		pairs = append(pairs, cookie.String())
	}
	return b.shop.Guest().With("Cookie", strings.Join(pairs, "; "))
}

func (b *Browser) visit(method, address string, form url.Values) Page {
	t := b.shop.T
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(form.Encode()))
	if !assert.NoError(t, err) {
		return Page{}
	}
	request.Header = b.Header.Clone()
	request.Header.Set("Content-Type", formType)
	response, err := b.http.Do(request)
	if !assert.NoError(t, err) {
		return Page{}
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	assert.NoError(t, err)
	page := Page{Status: response.StatusCode, Header: response.Header, Body: string(body), URL: response.Request.URL, Hidden: url.Values{}}
	page.Leaves, _ = response.Location()
	document, _ := html.Parse(strings.NewReader(page.Body))
	for node := range document.Descendants() {
		attributes := map[string]string{}
		for _, attribute := range node.Attr {
			attributes[attribute.Key] = attribute.Val
		}
		if node.Data == "form" {
			page.Form = attributes["action"]
		} else if attributes["type"] == "hidden" {
			page.Hidden.Set(attributes["name"], attributes["value"])
		}
	}
	return page
}

// Params returns base with these pairs of name and value set.
func Params(base url.Values, pairs ...string) url.Values {
	params, _ := url.ParseQuery(base.Encode())
	for i := 0; i < len(pairs); i += 2 {
		params.Set(pairs[i], pairs[i+1])
	}
	return params
}
