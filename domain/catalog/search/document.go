package search

import (
	"html"
	"regexp"
	"unicode"
)

// descriptionLength is how many characters of a description can be found. What an item is
// stands near the top; the rest would mostly add chance matches.
const descriptionLength = 500

// Document is what can be found of one item.
type Document struct {
	// Names holds the title and the SKUs.
	Names []string
	// Details holds plain texts whose matches rank lower.
	Details []string
	// Description is sanitised HTML, in which "<" only ever opens a tag.
	Description string
}

var (
	inlineTag = regexp.MustCompile(`</?(?:b|i|u|em|strong|span|sub|sup)\b[^>]*>`)
	anyTag    = regexp.MustCompile(`<[^>]*>\s*`)
)

// Terms lists the document's terms. A word of the names is not listed again for the details.
func (d Document) Terms() []string {
	terms := make([]string, 0, 64)
	seen := make(map[string]struct{}, 64)
	add := func(place, text string) {
		if _, ok := seen[text]; !ok {
			seen[text] = struct{}{}
			terms = append(terms, term(place, text))
		}
	}
	for _, name := range d.Names {
		folded := fold(name)
		cut(folded, inName, add)
		terms = append(terms, wholeTerm(folded))
	}
	for _, detail := range d.Details {
		cut(fold(detail), inDetails, add)
	}
	cut(fold(opening(d.Description)), inDetails, add)
	return terms
}

func opening(description string) string {
	text := html.UnescapeString(anyTag.ReplaceAllString(inlineTag.ReplaceAllString(description, ""), " "))
	count := 0
	for i := range text {
		if count++; count > descriptionLength {
			return text[:i]
		}
	}
	return text
}

func cut(folded, place string, add func(place, text string)) {
	for kind, run := range runs(folded) {
		switch {
		case kind == unspaced:
			for pair := range pairs(run) {
				add(place, pair)
			}
		case kind == word:
			// A model number can be found from wherever letters and digits meet: W999 by 999.
			wasDigit := false
			for i, r := range run {
				if i == 0 || unicode.IsDigit(r) != wasDigit {
					add(place, run[i:])
				}
				wasDigit = unicode.IsDigit(r)
			}
		case kind == symbol, kind == punctuation && place == inName:
			add(place, run)
		}
	}
}
