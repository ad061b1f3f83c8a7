package web_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/web"
)

func TestEachApplicationServesItsPageAndItsAssets(t *testing.T) {
	for base, application := range map[string]http.Handler{"/": web.Storefront(), "/admin/": web.Console()} {
		send := func(method, path, accept string) *httptest.ResponseRecorder {
			request, answer := httptest.NewRequestWithContext(t.Context(), method, path, nil), httptest.NewRecorder()
			request.Header.Set("Accept", accept)
			application.ServeHTTP(answer, request)
			return answer
		}
		page := send(http.MethodGet, base, "*/*")
		require.Equal(t, "no-cache", page.Header().Get("Cache-Control"))
		require.Contains(t, page.Header().Get("Content-Security-Policy"), "default-src 'none'; script-src 'self'; connect-src 'self';")
		require.Equal(t, page.Body.String(), send(http.MethodGet, base+"orders/1", "text/html").Body.String())

		links := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(page.Body.String(), -1)
		require.NotEmpty(t, links)
		for _, link := range links {
			require.Regexp(t, "^"+base+"assets/", link[1])
			asset := send(http.MethodGet, link[1], "*/*")
			require.Equal(t, http.StatusOK, asset.Code, link[1])
			require.Contains(t, asset.Header().Get("Cache-Control"), "immutable")
		}

		for _, wrong := range [][3]string{
			{http.MethodGet, "assets/gone.js", "text/html"}, {http.MethodGet, "assets/", "text/html"},
			{http.MethodGet, "graphq", "application/json"}, {http.MethodPost, "orders", "text/html"},
		} {
			answer := send(wrong[0], base+wrong[1], wrong[2])
			require.Equal(t, http.StatusNotFound, answer.Code, wrong)
			require.Empty(t, answer.Header().Get("Cache-Control"))
		}
	}
}
