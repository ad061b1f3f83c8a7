// Package web holds the pages that the binary serves.
package web

import (
	"embed"
	"net/http"
	"strings"
)

//go:embed playground
var playground embed.FS

// GraphiQL sets styles from script, and carries its fonts in its style sheet.
const playgroundPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:; frame-ancestors 'none'"

// Playground serves GraphiQL at /playground. It makes no outside request.
func Playground() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.Trim(r.URL.Path, "/")
		if name == "playground" {
			name = "playground/index.html"
		}
		w.Header().Set("Content-Security-Policy", playgroundPolicy)
		http.ServeFileFS(w, r, playground, name)
	})
}
