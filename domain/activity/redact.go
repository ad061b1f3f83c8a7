package activity

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

const (
	// Hidden stands in for a secret.
	Hidden = "[hidden]"

	maxTextLength = 300
	maxListLength = 50
)

// secretName errs towards hiding: a new argument is safe if its name says what it is.
var secretName = regexp.MustCompile(`(?i)pass(word|phrase|code)|secret|token|ticket|credential|hash|signature|otp|(key|code)s?$`)

// Redact writes decoded JSON out again without its secrets, and with long texts and lists cut short.
func Redact(fields map[string]any) (string, error) {
	text, err := json.Marshal(redact("", fields))
	return string(text), err
}

func redact(name string, value any) any {
	if value != nil && secretName.MatchString(name) {
		return Hidden
	}
	switch value := value.(type) {
	case map[string]any:
		clean := make(map[string]any, len(value))
		for name, field := range value {
			clean[name] = redact(name, field)
		}
		return clean
	case []any:
		clean := []any{}
		for _, element := range value[:min(len(value), maxListLength)] {
			clean = append(clean, redact(name, element))
		}
		if len(value) > maxListLength {
			clean = append(clean, fmt.Sprintf("… and %d more", len(value)-maxListLength))
		}
		return clean
	case string:
		return redactText(name, value)
	case nil, bool, int, int64, float64, json.Number:
		return value
	default:
		// Such as an uploaded file.
		return Hidden
	}
}

var addressName = regexp.MustCompile(`(?i)ur[il]s?$`)

// redactText keeps only the origin of an address, since a token can sit anywhere in the rest.
func redactText(name, text string) string {
	if text != "" && addressName.MatchString(name) {
		address, err := url.Parse(strings.TrimSpace(text))
		if err != nil || address.Host == "" {
			return Hidden
		}
		text = address.Scheme + "://" + address.Host + "/…"
	}
	if excerpt := domain.Excerpt(text, maxTextLength); excerpt != text {
		return excerpt + "…"
	}
	return text
}
