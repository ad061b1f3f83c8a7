package search_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/pailou-shop/pailou/domain/catalog/search"
)

func meets(terms []string, match search.Match) bool {
	return !slices.ContainsFunc(match, func(clause []search.Term) bool {
		return !slices.ContainsFunc(clause, func(want search.Term) bool {
			return slices.ContainsFunc(terms, func(term string) bool {
				return term == want.Text || want.Prefix && strings.HasPrefix(term, want.Text)
			})
		})
	})
}

func TestWhatATitleIsFoundBy(t *testing.T) {
	t.Parallel()
	for title, c := range map[string]struct{ by, notBy []string }{
		"三星 W999 黑色 电信3G手机": {
			[]string{"三星", "手机", "三星 W999", "三星w999", "三星手机", "黑色三星手机", "ｗ９９９", "w9", "999", "黑", "机", "3g", `"三星"`, "三星，手机"},
			[]string{"三星 白色", "三星电视", "星手", "w998", "%", "_", `"`, "三星 OR 苹果"},
		},
		"100% Café crème™ a_b": {[]string{"100%", "%", "CAFE", "cafe\u0301", "creme", "a_b", "_"}, []string{"10%", "afe", "c++"}},
		"Straße ЧАЙ がき 녹차 🍵":   {[]string{"STRASSE", "чай", "がき", "녹차", "🍵"}, []string{"かき", "чаи", "🍺"}},
		`55" zigzag (TV)`:      {[]string{`"`, `55"`, "zi", "tv*", "-tv", "()"}, []string{"'", "yigzag"}},
	} {
		terms := search.Document{Names: []string{title}}.Terms()
		for _, query := range c.by {
			require.True(t, meets(terms, search.Parse(query).Loosest()), "%q should find %q", query, title)
		}
		for _, query := range c.notBy {
			require.False(t, meets(terms, search.Parse(query).Loosest()), "%q should not find %q", query, title)
		}
	}
}

func TestMarkupIsNotFound(t *testing.T) {
	t.Parallel()
	terms := search.Document{Description: `<p>Salt &amp; <a href="https://example.com">pep<b>per</b></a></p><p>mill</p>`}.Terms()
	for query, found := range map[string]bool{"salt pepper mill": true, "href": false, "amp": false, "example": false} {
		require.Equal(t, found, meets(terms, search.Parse(query).Loosest()), query)
	}
}

// Paging by rank would repeat or skip items if a stricter match ever held without a looser one.
func TestEachMatchIncludesThoseBeforeIt(t *testing.T) {
	t.Parallel()
	text := rapid.StringOfN(rapid.RuneFrom([]rune("三星手机az1É%-\" 🍵")), 1, 8, -1).Filter(func(s string) bool { return strings.TrimSpace(s) != "" })
	for seed := range 2000 {
		title, other := text.Example(seed), text.Example(-seed-1)
		terms := search.Document{Names: []string{title}, Details: []string{other}}.Terms()
		require.Regexp(t, `^([a-z0-9]{3,80} )+$`, strings.Join(terms, " ")+" ")
		require.True(t, meets(terms, search.Parse(title)[0]), title)
		for _, query := range []string{title, other, string([]rune(title)[:1]) + other} {
			met := false
			for _, match := range search.Parse(query) {
				require.True(t, !met || meets(terms, match), "%q in %q", query, title)
				met = meets(terms, match)
			}
		}
	}
}
