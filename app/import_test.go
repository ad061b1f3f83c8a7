package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
)

const (
	plainHeader = "sku,title,category,price,stock,description\n"
	teaFile     = plainHeader +
		"007,龙井 🍵,茶 > 绿茶/白茶,128.00,10,\"<p onclick=\"\"x()\"\">清香</p><script>x()</script>\"\n" +
		"CUP,Cup,茶 > 茶,9.90,,\n"
)

// importCounts gives created, updated, unchanged and skipped items, and new categories.
func importCounts(report gjson.Result) string {
	return report.Get("[created,updated,unchanged,skipped,newCategories]").Raw
}

// numberedRows gives rows of the plain layout, whose SKUs run from N0.
func numberedRows(n int) string {
	var rows strings.Builder
	for i := range n {
		fmt.Fprintf(&rows, "N%d,Item %[1]d,Shelf %d,1.00,5,\n", i, i%3)
	}
	return rows.String()
}

func TestImportedItemsAreOnSale(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)

	require.Equal(t, "[2,0,0,0,3]", importCounts(shop.Import(teaFile)))

	require.JSONEq(t, `[
		{"title": "Cup", "description": "", "category": {"name": "茶", "ancestors": [{"name": "茶"}]},
		 "variants": [{"sku": "CUP", "price": {"amount": "9.90"}, "available": null}]},
		{"title": "龙井 🍵", "description": "<p>清香</p>", "category": {"name": "绿茶/白茶", "ancestors": [{"name": "茶"}]},
		 "variants": [{"sku": "007", "price": {"amount": "128.00"}, "available": 10}]}]`,
		shop.Guest().Must(`{ items { nodes { title description category{name ancestors{name}} variants{sku price{amount} available} } } }`, nil).Get("nodes").Raw)
}

func TestImportingAgainUpdatesAndKeepsWhatOrdersHold(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Import(teaFile)
	tea, buyer := shop.BySKU("007"), shop.Customer()
	order := buyer.Place(tea, 4)

	require.Equal(t, "[0,0,2,0,0]", importCounts(shop.Import(teaFile)))
	require.Equal(t, 6, shop.Available(tea))

	require.Equal(t, "[0,1,0,0,0]", importCounts(shop.Import("sku,title,price,stock\n007,碧螺春,99,3\n")))
	require.Zero(t, shop.Available(tea))
	shop.OK(buyer.TryCancel(order))
	require.JSONEq(t, `{"available": 3, "stockHistory": {"nodes": [{"delta": -7, "reason": "Import"}, {"delta": 10, "reason": "Import"}]},
		"item": {"id": "`+tea.ItemID+`", "title": "碧螺春", "price": {"amount": "99.00"}, "description": "<p>清香</p>", "category": {"name": "绿茶/白茶"}}}`,
		shop.Staff().Must(`{ variant(sku: "007") { available stockHistory{nodes{delta reason}} item{id title price{amount} description category{name}} } }`, nil).Raw)
	require.Equal(t, []string{"碧螺春"}, searchTitles(shop, "碧螺"))
	require.Empty(t, searchTitles(shop, "龙井"))
}

func TestImportsAmidOrdersOversellNothing(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Import(teaFile)
	tea, buyers := shop.BySKU("007"), shop.Customers(20)

	replies := apptest.Together(20, func(i int) apptest.Reply {
		if i%4 == 0 {
			buyers[i].Shop.Staff().SendFile("/uploads/catalog", "a.csv", fmt.Sprintf("sku,title,price,stock\n007,Tea %d,128,10\n", i))
		}
		return buyers[i].TryOrder(apptest.Lines(apptest.Line(tea, 1)))
	})

	shop.Import(teaFile)
	require.Equal(t, map[string]int{"": 10, "OUT_OF_STOCK": 10}, apptest.Tally(replies))
	require.Zero(t, shop.Available(tea))
	require.Equal(t, strings.Fields(strings.Repeat("SUCCEEDED ", 7)), apptest.Texts(shop.Staff().Must(`{ catalogImports { nodes{status} } }`, nil).Get("nodes.#.status")))
}

func TestOneBadRowImportsNothingUnlessSkipped(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	file := plainHeader + numberedRows(600) + "N0,Again,Other,2,1,\nA,Minus,Other,-1,1,\nB,Free,,0,1,\nC,Nul\x00,,1,1,\nD,Gap,X >> Y,1,1,\nE,Heap,,1,2000000000,\n"

	refused := shop.TryImport(file)

	require.Equal(t, "FAILED", refused.Get("status").String())
	require.Equal(t, `[[602,"sku"],[603,"price"],[604,"price"],[605,"title"],[606,"category"],[607,"stock"]]`, refused.Get("report.errors.#.[row,column]").Raw)
	require.Contains(t, refused.Get("report.errors.0.message").String(), "also in row 2")
	require.Equal(t, "path\n", shop.Export("categories.csv"))
	require.Equal(t, 1, strings.Count(shop.Export("catalog.csv"), "\n"))

	report := shop.Import(file, "skipBadRows=true")

	require.Equal(t, "[600,0,0,6,3]", importCounts(report))
	require.EqualValues(t, 6, report.Get("errorCount").Int())
	require.Equal(t, 601, strings.Count(shop.Export("catalog.csv"), "\n"))
	require.Contains(t, shop.Export("catalog.csv"), "\nN0,Item 0,Shelf 0,1.00,5,")
	require.Equal(t, "path\nShelf 0\nShelf 1\nShelf 2\n", shop.Export("categories.csv"))
}

func TestADryRunShowsChangesAndMakesNone(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Import(teaFile)
	before := shop.Export("catalog.csv") + shop.Export("categories.csv")

	report := shop.Import("sku,title,category,price,stock\n007,龙井 🍵,新,120,\nCUP,Cup,茶 > 茶,9.9,\nPOT,Pot,新,1,1\n", "dryRun=true")

	require.Equal(t, "[1,1,1,0,1]", importCounts(report))
	require.JSONEq(t, `{"imported": false, "newItems": [{"row": 4, "sku": "POT", "title": "Pot"}], "changes": [
		{"row": 2, "sku": "007", "field": "category", "from": "茶 > 绿茶/白茶", "to": "新"},
		{"row": 2, "sku": "007", "field": "price", "from": "128.00", "to": "120.00"},
		{"row": 2, "sku": "007", "field": "stock", "from": "10", "to": "untracked"}]}`, report.Get("{imported,newItems,changes}").Raw)
	require.Equal(t, before, shop.Export("catalog.csv")+shop.Export("categories.csv"))
}

func TestRowsFindTheirItemBySKU(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	const grouped = "item_group,sku,title,price,option1_name,option1_value\n"
	shop.Import(grouped + "t,S,Tee,10,Size,S\nt,M,Tee,11,Size,M\n,CAP,Cap,5,,\n")

	shop.Import("sku,title,price\nS,Shirt,20\nM,Shirt,19\n")
	shop.Import(grouped + "x,L,Shirt,21,Size,L\nx,S,Shirt,20,Size,S\n")

	require.Equal(t, `["Shirt","19.00",["S","M","L"],["S","M","L"]]`, shop.Guest().
		Must(`{ variant(sku: "L") { item{title price{amount} variants{sku options{value}}} } }`, nil).
		Get("item.[title,price.amount,variants.#.sku,variants.#.options.0.value]").Raw)
	var crowd strings.Builder
	for i := range 98 {
		fmt.Fprintf(&crowd, "x,V%d,Shirt,1,Size,%[1]d\n", i)
	}
	for file, says := range map[string]string{
		"sku,title,price\nS,Small tee,1\nM,Medium tee,1\n": "same item as row 2",
		grouped + "x,S,Set,1,,\nx,CAP,Set,1,,\n":           `belongs to "Cap"`,
		grouped + "x,S,Shirt,1,,\n" + crowd.String():       "at most 100 variants",
	} {
		require.Contains(t, shop.TryImport(file).Get("report.errors.0.message").String(), says)
	}
}

func TestOtherShopsFilesImportTwiceWithoutDuplicates(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	for layout, file := range map[string]string{
		"SHOPIFY":       "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price\nsock,Sock,Size,S,,3\nsock,,,M,,4\n",
		"WOOCOMMERCE":   "ID,Type,SKU,Name,Sale price,Regular price\n7,simple,,Pan,8,10\n",
		"PAILOU":        "\xc9\xcc\xc6\xb7\xb1\xe0\xc2\xeb,\xc9\xcc\xc6\xb7\xc3\xfb\xb3\xc6,\xbc\xdb\xb8\xf1\n,\xca\xd6\xbb\xfa,5\n",
		"CATEGORY_LIST": "path\nA > B\n",
	} {
		require.Equal(t, layout, shop.Import(file, "encoding=gb18030").Get("layout").String())
		require.Equal(t, "[0,0,0]", shop.Import(file, "encoding=gb18030").Get("[created,updated,newCategories]").Raw, layout)
	}

	require.JSONEq(t, `[
		{"title": "Sock", "variants": [{"price": {"amount": "3.00"}, "compareAtPrice": null}, {"price": {"amount": "4.00"}, "compareAtPrice": null}]},
		{"title": "手机", "variants": [{"price": {"amount": "5.00"}, "compareAtPrice": null}]},
		{"title": "Pan", "variants": [{"price": {"amount": "8.00"}, "compareAtPrice": {"amount": "10.00"}}]}]`,
		shop.Guest().Must(`{ items(sort: PRICE_ASC) { nodes { title variants{price{amount} compareAtPrice{amount}} } } }`, nil).Get("nodes").Raw)
}

func TestAFileWithTooManyCategoriesIsRefusedEvenWhenSkipping(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	var file strings.Builder
	for i := range 2001 {
		fmt.Fprintf(&file, "%d>b>c>d>e>f>g>h>i>j\n", i)
	}

	ended := shop.TryImport("path\n"+file.String(), "skipBadRows=true")

	require.Equal(t, `["FAILED","A shop has at most 20000 categories."]`, ended.Get("[status,report.errors.0.message]").Raw)
	require.Equal(t, "path\n", shop.Export("categories.csv"))
}
