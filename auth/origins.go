package auth

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// Origins knows the shop's own sites.
type Origins struct {
	own     string
	trusted []string
}

// NewOrigins checks the public URL and the trusted origins.
func NewOrigins(publicURL *url.URL, trusted []string) (Origins, error) {
	origins := Origins{own: originOf(publicURL)}
	for _, site := range trusted {
		parsed, err := url.Parse(site)
		if err != nil || parsed.Scheme == "" || parsed.Host == "" || parsed.User != nil ||
			strings.Trim(parsed.Path, "/") != "" || strings.ContainsAny(site, "*?#") {
			return Origins{}, fmt.Errorf("the trusted origin %q must look like https://www.example.com, with no path or wildcard", site)
		}
		origins.trusted = append(origins.trusted, originOf(parsed))
	}
	return origins, nil
}

// Includes reports whether address is on the public URL's origin or on a trusted one.
func (o Origins) Includes(address *url.URL) bool {
	origin := originOf(address)
	return address.User == nil && (origin == o.own || slices.Contains(o.trusted, origin))
}

// originOf spells an origin as browsers do.
func originOf(address *url.URL) string {
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return address.Scheme + "://" + strings.TrimSuffix(strings.ToLower(address.Host), defaultPort)
}

// sender is the kind of page that made a request.
type sender int

const (
	// ownPage also covers programs, which are not browsers and send only cookies that they own.
	ownPage sender = iota
	trustedSite
	otherSite
)

// senderOf judges every method alike: a WebSocket handshake is a GET.
func (o Origins) senderOf(r *http.Request) sender {
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	originScheme, originHost, _ := strings.Cut(origin, "://")
	switch {
	case site == "same-origin" || site == "none" || origin == o.own:
		return ownPage
	case slices.Contains(o.trusted, origin):
		return trustedSite
	case originScheme == "http" && strings.HasPrefix(o.own, "https:"):
		// Anyone on the network can write a page that claims the shop's host over plain HTTP.
		return otherSite
	case site == "" && (origin == "" || originHost == r.Host):
		return ownPage
	default:
		return otherSite
	}
}

// CORS lets trusted origins call next with credentials, and answers preflights. Any other site
// may call without them, with a bearer token or as nobody.
func (o Origins) CORS(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Add("Vary", "Origin")
		switch origin := r.Header.Get("Origin"); {
		case slices.Contains(o.trusted, origin):
			header.Set("Access-Control-Allow-Origin", origin)
			header.Set("Access-Control-Allow-Credentials", "true")
		case origin != "":
			header.Set("Access-Control-Allow-Origin", "*")
		}
		if r.Method == http.MethodOptions {
			header.Set("Access-Control-Allow-Methods", "GET, POST")
			header.Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
			header.Set("Access-Control-Max-Age", "7200")
			w.WriteHeader(http.StatusNoContent)
			return
		}
		next.ServeHTTP(w, r)
	})
}
