package pages

import (
	"io/fs"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBothLanguagesHaveEveryPhrase(t *testing.T) {
	t.Parallel()
	texts, err := loadTexts()
	require.NoError(t, err)
	require.ElementsMatch(t, slices.Collect(maps.Keys(texts[English])), slices.Collect(maps.Keys(texts[Chinese])))
	for key, english := range texts[English] {
		for _, slot := range []string{"%s", "{shop}", "{username}", "{link}"} {
			require.Equal(t, strings.Count(english, slot), strings.Count(texts[Chinese][key], slot), "%s in %s", slot, key)
		}
	}
}

func TestEveryPageShowsHostileTextAsText(t *testing.T) {
	t.Parallel()
	const hostile = `"><script>alert(1)</script>`
	pages, err := New(hostile, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	templates, err := fs.ReadDir(files, "templates")
	require.NoError(t, err)
	for _, file := range templates {
		if file.Name() == "layout.html" {
			continue
		}
		answer := httptest.NewRecorder()
		pages.Show(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), Page{
			Template: strings.TrimSuffix(file.Name(), ".html"), Title: "signIn",
			Client: hostile, Username: hostile, Detail: hostile, Link: hostile, Hidden: map[string]string{"request": hostile},
		})
		require.Equal(t, http.StatusOK, answer.Code, file.Name())
		require.Contains(t, answer.Body.String(), "&lt;script&gt;", file.Name())
		require.NotContains(t, answer.Body.String(), "<script", file.Name())
		require.Contains(t, answer.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'")
	}
}

func TestTheFirstLanguageOnOfferWins(t *testing.T) {
	t.Parallel()
	require.Equal(t, Chinese, Prefer("", "zh-CN,zh;q=0.9,en;q=0.8"))
	require.Equal(t, Chinese, Prefer("fr,zh-Hant", "en"))
	require.Equal(t, Chinese, Prefer("fr", "en;q=0.1,zh"))
	require.Equal(t, English, Prefer("en-GB", "zh"))
	require.Equal(t, English, Prefer("!!", "fr"))
}
