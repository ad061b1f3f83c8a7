package search

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxQueryLength is the most characters in a query, which is enough for any SKU.
const MaxQueryLength = 100

// Term matches one term of a document, or with Prefix any that begins with it.
type Term struct {
	Text   string
	Prefix bool
}

// Match holds if, in each of its clauses, at least one term matches.
type Match [][]Term

// Query lists ever looser matches, each of which includes those before it. The last decides
// what is found, and the first that an item meets is its rank:
//
//  1. the query is the title or a SKU;
//  2. those hold its words, whole;
//  3. those hold words that begin like its words;
//  4. the details help.
type Query []Match

// Loosest returns the match that decides what is found.
func (q Query) Loosest() Match { return q[len(q)-1] }

// Parse returns nil for a blank text. No character is an operator.
func Parse(text string) Query {
	folded := fold(text)
	var strict, loose, signs Match
	afterWord := false
	for kind, run := range runs(folded) {
		exactly := []Term{{Text: run}}
		if afterWord && kind == symbol {
			loose[len(loose)-1][0].Prefix = false // 100% is not the beginning of 1000%.
		}
		switch kind {
		case word:
			strict, loose = append(strict, exactly), append(loose, []Term{{Text: run, Prefix: true}})
		case unspaced:
			every, covering := phrase(run)
			strict, loose = append(strict, every...), append(loose, covering...)
		case symbol:
			strict, loose = append(strict, exactly), append(loose, exactly)
		case punctuation:
			signs = append(signs, exactly)
		case space:
		}
		afterWord = kind == word
	}
	if len(strict) == 0 {
		strict, loose = signs, signs
	}
	whole := Match{{{Text: wholeTerm(folded)}}}
	if len(strict) == 0 {
		if strings.TrimSpace(text) == "" {
			return nil
		}
		return Query{whole}
	}
	return slices.CompactFunc(Query{whole, strict.in(inName), loose.in(inName), loose.in(inName, inDetails)},
		func(a, b Match) bool { return slices.EqualFunc(a, b, slices.Equal) })
}

// phrase matches text without spaces in two ways: by every pair of neighbours, and by enough
// pairs to cover each character. The second finds 三星手机 in "三星 W999 手机" with no dictionary.
func phrase(run string) (every, covering Match) {
	if utf8.RuneCountInString(run) == 1 {
		alone := Match{{{Text: run, Prefix: true}}}
		return alone, alone
	}
	all := slices.Collect(pairs(run))
	all = all[:len(all)-1]
	for i, pair := range all {
		every = append(every, []Term{{Text: pair}})
		if i == 0 || i == len(all)-1 {
			covering = append(covering, []Term{{Text: pair}})
		} else if i < len(all)-2 {
			covering = append(covering, []Term{{Text: pair}, {Text: all[i+1]}})
		}
	}
	return every, covering
}

// in spells a match of words as one of terms, to be found in any of the places.
func (m Match) in(places ...string) Match {
	var spelt Match
	for _, words := range m {
		var clause []Term
		for _, place := range places {
			for _, w := range words {
				clause = append(clause, Term{Text: term(place, w.Text), Prefix: w.Prefix})
			}
		}
		if !slices.ContainsFunc(spelt, func(earlier []Term) bool { return slices.Equal(earlier, clause) }) {
			spelt = append(spelt, clause)
		}
	}
	return spelt
}
