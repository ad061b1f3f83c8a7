package domain

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Check gathers everything that is wrong with one input, so that a form can show it all at once.
// The zero value is ready to use.
type Check struct {
	problems []error
}

// Err returns the problems found, or nil.
func (c *Check) Err() error { return errors.Join(c.problems...) }

// Add records err, if there is one, under field.
func (c *Check) Add(field string, err error) {
	if err != nil {
		c.problems = append(c.problems, At(field, err))
	}
}

// That records an INVALID refusal unless ok.
func (c *Check) That(ok bool, field, format string, args ...any) {
	if !ok {
		c.problems = append(c.problems, RefuseField(Invalid, field, format, args...))
	}
}

// Range requires least <= n <= most.
func (c *Check) Range(field string, n, least, most int) {
	c.That(least <= n && n <= most, field, "Must be from %d to %d.", least, most)
}

// Money requires an amount from least to MaxMoney.
func (c *Check) Money(field string, amount, least Money) {
	c.That(least <= amount && amount <= MaxMoney, field, "Must be from %s to %s.", least, MaxMoney)
}

// Line returns text without surrounding space, and requires one line of least to most characters.
func (c *Check) Line(field, text string, least, most int) string {
	text = c.Text(field, text, least, most)
	c.That(!strings.ContainsAny(text, "\r\n"), field, "Must be a single line.")
	return text
}

// Text is Line for text that may hold line breaks.
func (c *Check) Text(field, text string, least, most int) string {
	text = strings.TrimSpace(text)
	length := utf8.RuneCountInString(text)
	switch {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, isUnprintable):
		c.That(false, field, "Must not hold control characters.")
	case length == 0:
		c.That(least == 0, field, "Must not be empty.")
	default:
		c.That(length >= least, field, "Must be at least %d characters long.", least)
		c.That(length <= most, field, "Must be at most %d characters long.", most)
	}
	return text
}

func isUnprintable(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\r' && r != '\t'
}
