package app_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// telemetryFile is a place that any goroutine may write to.
func telemetryFile(t *testing.T) (file *os.File, text func() string) {
	file, err := os.Create(filepath.Join(t.TempDir(), "telemetry"))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, file.Close()) })
	return file, func() string {
		written, err := os.ReadFile(file.Name())
		require.NoError(t, err)
		return string(written)
	}
}

func TestMetricsAreServedOnlyOnTheirOwnAddress(t *testing.T) {
	t.Parallel()
	spare := httptest.NewServer(nil)
	spare.Close()
	shop := apptest.Start(t, apptest.Flags("--metrics-addr="+spare.Listener.Addr().String()))
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()
	order := buyer.Place(tea, 1)
	buyer.Place(tea, 1)
	shop.Guest().Do(`query ChosenByTheCaller { ... { alias: orders(first: 1) { totalCount } } }`, nil)
	shop.Guest().Send(http.MethodGet, "/exports/ChosenByTheCaller.csv", "", nil)
	scrape := func() string {
		return shop.Guest().On(&apptest.Node{URL: spare.URL}).Send(http.MethodGet, "/metrics", "", nil).Body
	}

	t.Run("while subscribed", func(t *testing.T) {
		shop.T = t
		require.Equal(t, "PENDING_PAYMENT", updatesOverSSE(buyer, order)())
		require.Equal(t, "PENDING_PAYMENT", updatesOverWebSocket(buyer, order)())
		require.Contains(t, scrape(), `pailou_requests_working{lane="subscription"} 2`)
	})
	shop.T = t
	shop.Eventually(func() bool { return strings.Contains(scrape(), `pailou_requests_working{lane="subscription"} 0`) })

	metrics := scrape()
	for _, line := range []string{
		`pailou_graphql_operation_duration_seconds_count{code="OK",field="orderPlace",type="mutation"} 2`,
		`pailou_graphql_operation_duration_seconds_count{code="UNAUTHENTICATED",field="orders",type="query"} 1`,
		`pailou_http_request_duration_seconds_count{route="/exports/{file}",status="401"} 1`,
		`pailou_requests_working{lane="mutation"} 0`, `pailou_outbox_events{state="dead"} 0`, `go_sql_max_open_connections{db_name="primary"} 8`,
	} {
		require.Contains(t, metrics, line+"\n")
	}
	require.NotContains(t, metrics, "ChosenByTheCaller")
	require.NotContains(t, shop.Guest().Send(http.MethodGet, "/metrics", "", nil).Body, "pailou_requests")
}

func TestLogsAndTracesNameRequestsAndHoldNoSecret(t *testing.T) {
	t.Parallel()
	log, logged := telemetryFile(t)
	spans, traced := telemetryFile(t)
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(spans, r.Body) }))
	t.Cleanup(collector.Close)
	const secret = "the secret that all the nodes share"
	shop := apptest.Start(t, apptest.WithLog(log), apptest.Flags("--secret="+secret, "--traces-url="+collector.URL+"/v1/traces", "--traces-ratio=1"))
	buyer := shop.Customer()
	buyer.Place(shop.Variant("30.00", 5), 1)
	shop.Guest().Send(http.MethodGet, "/healthz?token="+buyer.Token, "", nil)

	storagetest.Exec(t, shop.Database, "ALTER TABLE sessions RENAME TO mislaid")
	failed := shop.Guest().With("traceparent", "00-"+strings.Repeat("ab", 16)+"-"+strings.Repeat("cd", 8)+"-01").
		Do(`mutation { signIn(input: {login: "`+buyer.Username+`", password: "`+apptest.Password+`"}) { user { id } } }`, nil)
	require.Equal(t, "INTERNAL", failed.Code())
	require.Equal(t, "INTERNAL", buyer.Do(`mutation { signOut { userErrors { code } } }`, nil).Code())
	storagetest.Exec(t, shop.Database, "ALTER TABLE mislaid RENAME TO sessions")
	shop.Stop()

	require.Regexp(t, `a request failed.* request=`+failed.Header.Get("X-Request-Id")+` trace=(ab){16}\n`, logged())
	for _, span := range []string{"/graphql", "mutation orderPlace", "INSERT orders", "SELECT users", failed.Header.Get("X-Request-Id")} {
		require.Contains(t, traced(), span)
	}
	require.Equal(t, shop.Redis.URL != "", strings.Contains(traced(), "redis get"))
	for _, private := range []string{secret, apptest.Password, buyer.Token, buyer.Username, "argon2", "13800000000"} {
		require.NotContains(t, logged()+traced(), private)
	}
}

func TestOnlyATrustedProxyNamesARequest(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	proxied := shop.AddNode("--trusted-proxy=127.0.0.0/8")
	named := func(node *apptest.Node, id string) string {
		return shop.Guest().On(node).With("X-Request-Id", id).Do(`{ __typename }`, nil).Header.Get("X-Request-Id")
	}
	require.Equal(t, "from-nginx", named(proxied, "from-nginx"))
	made := map[string]bool{}
	for _, id := range []string{named(shop.Node, "from-anyone"), named(proxied, ""), named(proxied, "a level=ERROR"), named(proxied, strings.Repeat("a", 65))} {
		require.Regexp(t, "^[0-9a-f]{16}$", id)
		made[id] = true
	}
	require.Len(t, made, 4)
}

func TestBadSettingsAreExplainedWithoutTheirPasswords(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	for flag, want := range map[string]string{
		"--database-url=postgres://shop:hunter2%@127.0.0.1:1/shop":  "must look like",
		"--database-url=postgres://shop:a/hunter2@127.0.0.1:1/shop": "must look like",
		"--database-url=mysql://shop:hunter2%@127.0.0.1:1/shop":     "must look like",
		"--database-url=oracle://shop:hunter2@127.0.0.1:1/shop":     "must begin with",
		"--replica-url=oracle://shop:hunter2@127.0.0.1:1/shop":      "replica",
		"--traces-url=grpc://shop:hunter2@127.0.0.1:1":              "--traces-url",
		"--traces-ratio=1.5": "--traces-ratio",
		"--max-requests=0":   "--max-requests",
		"--queue-timeout=1h": "--queue-timeout",
	} {
		_, err := app.Open(t.Context(), shop.Config(flag), app.Options{})
		require.ErrorContains(t, err, want, flag)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithoutAudit())
	storagetest.Exec(t, shop.Database, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)")
	_, err := app.Open(t.Context(), shop.Config(), app.Options{})
	require.ErrorContains(t, err, "its schema is at version 9999")
}
