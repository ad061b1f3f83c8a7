package domain

import "strings"

// Excerpt makes text from outside, such as an error or a reply, fit to store: at most limit
// characters, valid UTF-8, and free of control characters.
func Excerpt(text string, limit int) string {
	return strings.Map(func(r rune) rune {
		if limit <= 0 || isUnprintable(r) {
			return -1
		}
		limit--
		return r
	}, text)
}
