package app_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/auth/oidc"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// frozenURL is the public URL that the freeze script gives.
const frozenURL = "http://127.0.0.1:1"

func TestTheShopOfEachReleaseOpensWhole(t *testing.T) {
	t.Parallel()
	queries, err := filepath.Glob("testdata/releases/*/query.graphql")
	require.NoError(t, err)
	require.NotEmpty(t, queries)
	for _, file := range queries {
		release := filepath.Dir(file)
		t.Run(filepath.Base(release), func(t *testing.T) {
			t.Parallel()
			var frozen gjson.Result
			shop := apptest.Start(t, apptest.Flags("--demo", "--secret=the secret of a frozen demo shop."), func(shop *apptest.Shop) {
				frozen = gjson.ParseBytes(unzip(t, release, thaw(t, shop, release)+".json"))
				shop.SetTime(frozen.Get("frozenAt").Time())
			})
			query, err := os.ReadFile(file)
			require.NoError(t, err)

			answer := shop.Bearer(frozen.Get("token").String()).Do(string(query), nil)
			require.JSONEq(t, strings.ReplaceAll(frozen.Get("data").Raw, frozenURL+"/", shop.URL+"/"), answer.Get("data").Raw)
			require.JSONEq(t, frozen.Get("keys").Raw, shop.Guest().Send(http.MethodGet, oidc.KeysPath, "", nil).Body)

			customer := shop.Bearer(shop.Guest().Must(`mutation ($password: String!) {
				signIn(input: {login: "customer", password: $password, delivery: TOKEN}) { token } }`, apptest.Vars{"password": app.DemoPassword}).Get("token").String())
			require.NotEmpty(t, customer.Must(`{ items(search: "龙井") { nodes { id } } }`, nil).Get("nodes").Array())
			order := customer.Must(`mutation ($address: ID!) { orderPlace(input: {idempotencyKey: "after the upgrade", addressId: $address}) { order { status } userErrors { message } } }`,
				apptest.Vars{"address": customer.Must(`{ addresses { id } }`, nil).Get("0.id").String()})
			require.Equal(t, "PENDING_PAYMENT", order.Get("order.status").String())
		})
	}
}

// thaw fills the shop's empty database from a release, and returns which kind it is.
func thaw(t *testing.T, shop *apptest.Shop, release string) string {
	database := shop.Database
	switch {
	case database.URL == "":
		shop.Database.File = filepath.Join(filepath.Dir(database.File), "demo", filepath.Base(database.File))
		require.NoError(t, os.Mkdir(filepath.Dir(shop.Database.File), 0o700))
		require.NoError(t, os.WriteFile(shop.Database.File, unzip(t, release, "sqlite.db"), 0o600))
		return "sqlite"
	case strings.HasPrefix(database.URL, "mysql"):
		database.URL += "?multiStatements=true"
		storagetest.Exec(t, database, string(unzip(t, release, "mysql.sql")))
		return "mysql"
	default:
		storagetest.Exec(t, database, string(unzip(t, release, "postgres.sql")))
		return "postgres"
	}
}

func unzip(t *testing.T, folder, name string) []byte {
	file, err := os.Open(filepath.Join(folder, name+".gz"))
	require.NoError(t, err)
	defer func() { require.NoError(t, file.Close()) }()
	packed, err := gzip.NewReader(file)
	require.NoError(t, err)
	content, err := io.ReadAll(packed)
	require.NoError(t, err)
	return content
}
