package app

import (
	"embed"
	"net/http"
)

// The demo's pictures are its own drawings, so that it needs no outside request.
//
//go:embed demo_pictures
var demoPictures embed.FS

// demoPicturePath is under /images/, as an item's picture on this site must be.
const demoPicturePath = "/images/demo/"

func demoPicture(name string) string { return demoPicturePath + name + ".svg" }

func serveDemoPicture(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "public, max-age=86400")
	http.ServeFileFS(w, r, demoPictures, "demo_pictures/"+r.PathValue("file"))
}
