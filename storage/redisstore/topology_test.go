package redisstore_test

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/storage/redisstore"
)

func TestBadURLsAreExplainedWithoutTheirPassword(t *testing.T) {
	t.Parallel()
	for url, want := range map[string]string{
		"127.0.0.1:1":                                                          "must look like",
		"redis+mesh://:hunter2@127.0.0.1:1":                                    "must look like",
		"redis://:hunter2%@127.0.0.1:1":                                        "must look like",
		"redis://:1/hunter2@127.0.0.1:1":                                       "must look like",
		"http://:hunter2@127.0.0.1:1":                                          "invalid URL scheme",
		"redis+ring://:hunter2@127.0.0.1:1?adr=127.0.0.1:2":                    "unexpected option: adr",
		"redis+sentinel://127.0.0.1:1?password=hunter2":                        "master_name",
		"redis+sentinel://127.0.0.1:1?master_name=shop&route_randomly=true":    "replicas",
		"redis+cluster://:hunter2@127.0.0.1:1?addr=127.0.0.1:2&read_only=true": "replicas",
	} {
		_, err := redisstore.Open(url, "shop:", slog.Default())
		require.ErrorContains(t, err, want, url)
		require.NotContains(t, err.Error(), "hunter2")
	}
	_, err := redisstore.Open("redis://127.0.0.1:1", "shop{}:", slog.Default())
	require.ErrorContains(t, err, "prefix")
}
