// Package pages renders the sign-on and recovery pages and mails, in English and Chinese.
// The pages run no script and load nothing.
package pages

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"log/slog"
	"net/http"

	"github.com/pailou-shop/pailou/domain"
)

//go:embed templates text
var files embed.FS

//go:embed style.css
var style string

// Pages renders for one shop.
type Pages struct {
	shop      string
	log       *slog.Logger
	templates *template.Template
	texts     map[Language]Text
	policy    string
}

// New returns the pages of the shop that customers know by this name.
func New(shop string, log *slog.Logger) (*Pages, error) {
	templates, err := template.New("").Option("missingkey=error").ParseFS(files, "templates/*.html")
	if err != nil {
		return nil, err
	}
	texts, err := loadTexts()
	styleHash := sha256.Sum256([]byte(style))
	// There is no form-action: browsers would apply it to the redirect back to the partner.
	policy := "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; img-src data:; style-src 'sha256-" +
		base64.StdEncoding.EncodeToString(styleHash[:]) + "'"
	return &Pages{shop: shop, log: log, templates: templates, texts: texts, policy: policy}, err
}

// Page is one answer. Title, Message and Problem are keys of Text.
type Page struct {
	// Template names a file in templates/. Without one the page is its title and message.
	Template string
	// Status is 200 unless set.
	Status                  int
	Title, Message, Problem string
	// Detail is for a partner's developer or the shop's operator, and is not translated.
	Detail string
	// Hidden fields come back with the page's form.
	Hidden map[string]string

	Client, Username string
	Scopes           []string
	// Link is the page's other way out, if it has one.
	Link string
}

type view struct {
	Page
	Shop     string
	Language Language
	Text     Text
	Style    template.CSS
}

// Show writes page in the visitor's language.
func (p *Pages) Show(w http.ResponseWriter, r *http.Request, page Page) {
	if page.Template == "" {
		page.Template = "message"
	}
	if page.Status == 0 {
		page.Status = http.StatusOK
	}
	language := LanguageOf(r)
	var body bytes.Buffer
	//nolint:gosec // The style is an embedded file.
	err := p.templates.ExecuteTemplate(&body, page.Template+".html", view{page, p.shop, language, p.texts[language], template.CSS(style)})
	if err != nil {
		p.log.ErrorContext(r.Context(), "rendering a page failed", "template", page.Template, "error", err)
		http.Error(w, "Something went wrong.", http.StatusInternalServerError)
		return
	}
	header := w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Security-Policy", p.policy)
	header.Set("X-Frame-Options", "DENY")
	header.Set("Cache-Control", "no-store")
	// Stricter still, and a form would be sent with "Origin: null" and look forged.
	header.Set("Referrer-Policy", "same-origin")
	w.WriteHeader(page.Status)
	_, _ = body.WriteTo(w)
}

// Fail shows that the shop could not do its part. Only a refusal's own words reach the visitor.
func (p *Pages) Fail(w http.ResponseWriter, r *http.Request, err error) {
	page := Page{Status: http.StatusInternalServerError, Title: "failedTitle", Message: "failed"}
	switch {
	case domain.Is(err, domain.RateLimited):
		page.Status, page.Message = http.StatusTooManyRequests, "tooManyTries"
	case domain.Is(err, domain.Unavailable):
		page.Status, page.Detail = http.StatusServiceUnavailable, domain.Refusals(err)[0].Message
	default:
		p.log.ErrorContext(r.Context(), "a page failed", "path", r.URL.Path, "error", err)
	}
	p.Show(w, r, page)
}

// Reject shows that the request itself is wrong, and why.
func (p *Pages) Reject(w http.ResponseWriter, r *http.Request, detail string) {
	p.Show(w, r, Page{Status: http.StatusBadRequest, Title: "badRequestTitle", Message: "badRequest", Detail: detail})
}
