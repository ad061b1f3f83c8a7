package activity

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRedact(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{
		`{"title": "龙井", "stock": 3, "listed": true, "password": null}`:      `{"title": "龙井", "stock": 3, "listed": true, "password": null}`,
		`{"input": [{"newPassword": "x", "clientSecret": {"a": 1}}]}`:        `{"input": [{"newPassword": "[hidden]", "clientSecret": "[hidden]"}]}`,
		`{"code": 123456, "recoveryCodes": ["x"], "apiKey": "x"}`:            `{"code": "[hidden]", "recoveryCodes": "[hidden]", "apiKey": "[hidden]"}`,
		`{"url": "https://me:x@a.invalid/x?x#x", "redirectUris": ["x", ""]}`: `{"url": "https://a.invalid/…", "redirectUris": ["[hidden]", ""]}`,
		`{"text": "` + strings.Repeat("茶", 301) + `"}`:                       `{"text": "` + strings.Repeat("茶", 300) + `…"}`,
		`{"list": [` + strings.Repeat("1,", 51) + `1]}`:                      `{"list": [` + strings.Repeat("1,", 50) + `"… and 2 more"]}`,
	} {
		var fields map[string]any
		require.NoError(t, json.Unmarshal([]byte(given), &fields))
		got, err := Redact(fields)
		require.NoError(t, err)
		require.JSONEq(t, want, got)
	}
}
