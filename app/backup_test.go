package app_test

import (
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/auth/oidc"
)

func TestABackupOfABusyShopRestores(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--database-url="), apptest.WithAlipay())
	const stock = 100_000
	tea, buyer := shop.Variant("30.00", stock), shop.Customer()
	paid := buyer.Place(tea, 1)
	buyer.Pay(paid)
	keys := shop.Guest().Send(http.MethodGet, oidc.KeysPath, "", nil)
	require.NotEmpty(t, keys.Get("keys").Array())
	config := shop.Config()
	image := filepath.Join("uploads", "images", "tea.png")
	require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(config.DataDir, image)), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(config.DataDir, image), []byte("a picture"), 0o600))

	var acknowledged atomic.Int64
	var copied atomic.Bool
	ordering := make(chan struct{})
	go func() {
		defer close(ordering)
		for !copied.Load() && buyer.TryOrder(apptest.Lines(apptest.Line(tea, 1))).Code() == "" {
			acknowledged.Add(1)
		}
	}()
	shop.Eventually(func() bool { return acknowledged.Load() >= 5 })
	folder, before := filepath.Join(t.TempDir(), "备份 #1"), int(acknowledged.Load())
	err := app.Backup(t.Context(), config, folder)
	copied.Store(true)
	<-ordering
	require.NoError(t, err)
	later := buyer.Place(tea, 1)

	restored := shop.AddNode("--data-dir=" + folder)
	discrepancies, err := restored.App.Audit(t.Context())
	require.NoError(t, err)
	require.Empty(t, discrepancies)
	require.Equal(t, "PAID", buyer.On(restored).Order(paid).Get("status").String())
	require.Empty(t, buyer.On(restored).Order(later).Get("id").String())
	require.Greater(t, int(buyer.On(restored).Must(`{ orders(first: 1) { totalCount } }`, nil).Get("totalCount").Int()), before)
	buyer.On(restored).Place(tea, 1)
	require.Equal(t, keys.Body, shop.Guest().On(restored).Send(http.MethodGet, oidc.KeysPath, "", nil).Body)
	require.Equal(t, app.Sound, doctorFindings(t, shop, "--data-dir="+folder)["keys"].Verdict)
	require.FileExists(t, filepath.Join(folder, image))
	require.NotEqual(t, shop.App.Settings.Namespace, restored.App.Settings.Namespace)

	elsewhere := filepath.Join(t.TempDir(), "copy")
	require.ErrorContains(t, app.Backup(t.Context(), config, folder), "exists")
	require.ErrorContains(t, app.Backup(t.Context(), config, filepath.Join(config.DataDir, "uploads", "copy")), "inside")
	require.ErrorContains(t, app.Backup(t.Context(), shop.Config("--data-dir="+t.TempDir()), elsewhere), "there is no shop")
	require.ErrorContains(t, app.Backup(t.Context(), shop.Config("--database-url=postgres://127.0.0.1:1/shop"), elsewhere), "their own tools")
	require.NoDirExists(t, elsewhere)
}
