package web

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

// dist is built from src by `npm run build` and committed, so that Go alone builds the product.
//
//go:embed dist
var dist embed.FS

// Only the bundle runs, and it talks only to the shop. Pictures are wherever the merchant keeps them.
const policy = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data: https: http:; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; style-src 'self'"

// Storefront serves the shopper's pages at every path that no other route has.
func Storefront() http.Handler {
	return application{folder: "dist/shop", base: "/", policy: policy}
}

// Console serves the staff's pages under /admin/. Ant Design writes its style sheets from script.
func Console() http.Handler {
	return application{folder: "dist/admin", base: "/admin/", policy: policy + " 'unsafe-inline'"}
}

// application is one page that draws all its screens, and the files that the page loads.
type application struct {
	folder, base, policy string
}

func (a application) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, a.base)
	asset := strings.HasPrefix(name, "assets/")
	file := path.Join(a.folder, name)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.NotFound(w, r)
	case asset && isFile(file):
		// An asset's name holds a hash of its content.
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		http.ServeFileFS(w, r, dist, file)
	case name == "" || !asset && strings.Contains(r.Header.Get("Accept"), "text/html"):
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Content-Security-Policy", a.policy)
		w.Header().Set("Referrer-Policy", "same-origin")
		http.ServeFileFS(w, r, dist, path.Join(a.folder, "index.html"))
	default:
		// A program that asks for a wrong path is told so, where a browser gets the page's own notice.
		http.NotFound(w, r)
	}
}

func isFile(name string) bool {
	info, err := fs.Stat(dist, name)
	return err == nil && !info.IsDir()
}
