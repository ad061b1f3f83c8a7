package pages

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"
)

const maxFormBytes = 32 << 10

// ReadForm fills r.Form, and refuses what is too long or is not text that every database keeps.
func ReadForm(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
	if len(r.URL.RawQuery) > maxFormBytes || r.ParseForm() != nil {
		return errors.New("the request is malformed, or longer than 32 KiB")
	}
	return CheckText(r.Form)
}

// CheckText refuses NUL bytes and broken UTF-8.
func CheckText(params url.Values) error {
	for _, values := range params {
		for _, value := range values {
			if !utf8.ValidString(value) || strings.ContainsRune(value, 0) {
				return errors.New("parameters must be UTF-8 text")
			}
		}
	}
	return nil
}

// Handle serves a page that any site may send a browser to. An error from serve goes to Fail.
func (p *Pages) Handle(serve func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := ReadForm(w, r); err != nil {
			p.Reject(w, r, err.Error())
		} else if err := serve(w, r); err != nil {
			p.Fail(w, r, err)
		}
	})
}

// HandleForm is Handle for a form that only these pages may submit, not even a sibling site.
func (p *Pages) HandleForm(serve func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.NewCrossOriginProtection().Handler(p.Handle(serve))
}
