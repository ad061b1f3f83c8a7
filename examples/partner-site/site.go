package main

import (
	"context"
	_ "embed"
	"html/template"
	"log"
	"net/http"
	"strings"
	"sync"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

//go:embed home.html
var homePage string

type site struct {
	name, url, shopURL string
	logoutURL          string
	oauth              oauth2.Config
	verifier           *oidc.IDTokenVerifier
	home               *template.Template
	// visitors maps a cookie's value to a *visitor. A real site keeps them in its session store.
	visitors sync.Map
}

type visitor struct {
	Username string `json:"preferred_username"`
	// ShopSession is how the shop names this sign-in when it tells us that it has ended.
	ShopSession string `json:"sid"`

	idToken string
	tokens  oauth2.TokenSource
}

func newSite(ctx context.Context, name, siteURL, shopURL, clientID, secret string) (*site, error) {
	shop, err := oidc.NewProvider(ctx, shopURL)
	if err != nil {
		return nil, err
	}
	var discovered struct {
		LogoutURL string `json:"end_session_endpoint"`
	}
	if err := shop.Claims(&discovered); err != nil {
		return nil, err
	}
	home, err := template.New("home").Parse(homePage)
	return &site{
		name: name, url: siteURL, shopURL: shopURL, logoutURL: discovered.LogoutURL, home: home,
		verifier: shop.Verifier(&oidc.Config{ClientID: clientID}),
		oauth: oauth2.Config{
			ClientID: clientID, ClientSecret: secret, Endpoint: shop.Endpoint(), RedirectURL: siteURL + "/callback",
			Scopes: []string{oidc.ScopeOpenID, "profile", "shop:read"},
		},
	}, err
}

func (s *site) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.showHome)
	mux.HandleFunc("GET /sign-in", s.signIn)
	mux.HandleFunc("GET /callback", s.callback)
	mux.HandleFunc("POST /sign-out", s.signOut)
	mux.HandleFunc("POST /backchannel-logout", s.backchannelLogout)
	return http.NewCrossOriginProtection().Handler(mux)
}

func (s *site) showHome(w http.ResponseWriter, r *http.Request) {
	page := struct {
		Name    string
		Visitor *visitor
		Orders  []order
		Problem error
	}{Name: s.name}
	if found, ok := s.visitors.Load(s.cookie(r, "session")); ok {
		page.Visitor = found.(*visitor)
		page.Orders, page.Problem = s.orders(r.Context(), page.Visitor)
	}
	w.Header().Set("Cache-Control", "no-store")
	if err := s.home.Execute(w, page); err != nil {
		log.Print(err)
	}
}

// Cookies ignore ports, so their names carry the client id: two copies can run on one host.
func (s *site) cookie(r *http.Request, name string) string {
	cookie, err := r.Cookie(s.oauth.ClientID + "-" + name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (s *site) setCookie(w http.ResponseWriter, name, value string) {
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // Secure wherever the site has https.
		Name: s.oauth.ClientID + "-" + name, Value: value, Path: "/",
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.url, "https:"),
	})
}
