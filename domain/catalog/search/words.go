// Package search turns texts and queries into terms. Terms are lower-case ASCII letters and
// digits, which every database's full-text index keeps whole, so all give the same matches.
package search

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A term opens with the place where it was found. The marks also keep terms clear of MySQL's
// stop words and least length. They are stored, as is everything that makes a term.
const (
	inName    = "nq"
	inDetails = "dq"
	asWhole   = "wq"
)

// maxTermBytes is below MySQL's limit of 84. Longer words match by their beginning.
const maxTermBytes = 80

type kind int

const (
	space kind = iota
	// word is a run of letters and digits in a script that puts spaces between words.
	word
	// unspaced is a run of a script that does not, such as Chinese.
	unspaced
	// symbol is a sign that changes what a word means, as in 100% or C++.
	symbol
	punctuation
)

func kindOf(r rune) kind {
	switch {
	case r >= 0x0E00 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)):
		return unspaced
	case unicode.IsLetter(r), unicode.IsNumber(r), unicode.IsMark(r):
		return word
	case strings.ContainsRune("%_+#", r), unicode.Is(unicode.So, r):
		return symbol
	case unicode.IsPunct(r), unicode.IsSymbol(r):
		return punctuation
	default:
		return space
	}
}

// fold removes what a shopper does not mean: case, width, and the accents of Latin letters.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	// Taken apart, these would put letters on the end of the word before them.
	text = strings.NewReplacer("™", " ", "℠", " ").Replace(text)
	var base rune
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r < 0x300 || !unicode.Is(unicode.Mn, r) {
			base = r
		} else if unicode.Is(unicode.Latin, base) || unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text))))
}

// runs cuts folded text where the kind of character changes. Each sign is a run of its own.
func runs(text string) iter.Seq2[kind, string] {
	return func(yield func(kind, string) bool) {
		start, current := 0, space
		for i, r := range text {
			if next := kindOf(r); next != current || next >= symbol {
				if i > start && !yield(current, text[start:i]) {
					return
				}
				start, current = i, next
			}
		}
		if start < len(text) {
			yield(current, text[start:])
		}
	}
}

// pairs yields each character with the one after it, and then the last alone.
func pairs(run string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, r := range run {
			second := i + utf8.RuneLen(r)
			_, length := utf8.DecodeRuneInString(run[second:])
			if !yield(run[i : second+length]) {
				return
			}
		}
	}
}

// term spells any character but a-y and 0-9 as z and four digits of base 36, so the term of a
// word's beginning is the beginning of the word's term.
func term(place, text string) string {
	const digits = "0123456789abcdefghijklmnopqrstuvwxyz"
	spelt := append(make([]byte, 0, maxTermBytes), place...)
	for _, r := range text {
		if len(spelt)+5 > maxTermBytes {
			break
		}
		if 'a' <= r && r < 'z' || '0' <= r && r <= '9' {
			spelt = append(spelt, byte(r))
		} else {
			spelt = append(spelt, 'z', digits[r/(36*36*36)], digits[r/(36*36)%36], digits[r/36%36], digits[r%36])
		}
	}
	return string(spelt)
}

func wholeTerm(folded string) string {
	hash := sha256.Sum256([]byte(strings.Join(strings.Fields(folded), " ")))
	return asWhole + hex.EncodeToString(hash[:6])
}
