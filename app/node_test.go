package app_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestTheDemoIsFilledOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--demo"))
	const contents = `{ items{totalCount} coupons{totalCount} flashSales{totalCount} shop{demo} }`
	const want = `{"items":{"totalCount":18},"coupons":{"totalCount":2},"flashSales":{"totalCount":2},"shop":{"demo":true}}`

	for _, node := range []*apptest.Node{shop.Node, shop.AddNode()} {
		guest := shop.Guest().On(node)
		require.JSONEq(t, want, guest.Do(contents, nil).Get("data").Raw)
		shop.OK(trySignIn(guest, "admin", app.DemoPassword))
		for _, path := range []string{"/healthz", "/readyz", "/playground"} {
			require.Equal(t, http.StatusOK, guest.Send(http.MethodGet, path, "", nil).Status, path)
		}
	}
}

func TestAShopKeepsItsKindAndCurrency(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--currency=usd"))
	require.Equal(t, "USD", shop.Guest().Must(`{ shop { currency } }`, nil).Get("currency").String())
	_, err := app.Open(t.Context(), shop.Config("--currency=EUR"), app.Options{})
	require.ErrorContains(t, err, "currency is USD and cannot change")

	node := shop.Open()
	node.Config.Demo = true
	require.ErrorContains(t, node.Prepare(t.Context()), "holds a real shop")
	storagetest.Exec(t, shop.Database, "UPDATE shop SET demo = TRUE")
	require.ErrorContains(t, shop.Open().Prepare(t.Context()), "holds a demo shop")
}

func TestNodesStartTogetherOnANewDatabase(t *testing.T) {
	t.Parallel()
	fresh := storagetest.Database(t)
	config := apptest.Start(t).Config("--database-url="+fresh.URL, "--data-dir="+t.TempDir())

	nodes := apptest.Together(4, func(int) *app.App {
		node, err := app.Open(t.Context(), config, app.Options{})
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, node.Close()) })
		return node
	})

	ids := map[any]bool{}
	for range 5000 {
		for _, node := range nodes {
			require.Equal(t, nodes[0].Settings.Namespace, node.Settings.Namespace)
			ids[node.Runtime.NewID()] = true
		}
	}
	require.Len(t, ids, 20_000)
}

func TestTheAuditFindsEachTamperedBook(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithoutAudit())
	tea, buyer := shop.Variant("100.00", 9), shop.Customer()
	buyer.Place(tea, 1, apptest.Using(buyer.Claim(shop.Coupon())))
	shop.OK(buyer.TryGrab(shop.FlashSale(tea, 5)))
	require.Empty(t, shop.Audit())

	for _, tampering := range [][2]string{
		{"UPDATE stock SET on_hand = 8", "8 on hand, but its adjustments add up to 9"},
		{"UPDATE stock SET held = 1", "1 held, but open orders hold 2"},
		{"UPDATE items SET price = 1", "listed price or state does not follow"},
		{"UPDATE orders SET total = 1", "total do not follow from its lines"},
		{"UPDATE coupons SET claimed = 2", "2 counted as claimed, but 1 are held"},
		{"UPDATE user_coupons SET order_id = 1", "it is used, but no open or paid order"},
		{"UPDATE flash_sales SET sold = 0", "0 counted as sold, but its orders hold 1"},
		{"UPDATE flash_sales SET per_user_limit = 0", "past the limit of 0"},
	} {
		storagetest.Exec(t, shop.Database, tampering[0])
		require.Contains(t, strings.Join(shop.Audit(), "\n"), tampering[1])
	}
	require.Contains(t, strings.Join(shop.Audit(), "\n"), "its discount has no coupon spent on it")
}
