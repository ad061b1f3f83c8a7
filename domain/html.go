package domain

import (
	"sync"

	"github.com/microcosm-cc/bluemonday"
)

var htmlPolicy = sync.OnceValue(bluemonday.UGCPolicy)

// SanitizeHTML keeps text, structure, links and images, and drops whatever could run.
func SanitizeHTML(html string) string {
	return htmlPolicy().Sanitize(html)
}
