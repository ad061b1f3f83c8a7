package app_test

import (
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestAnExportReadsBackUnchanged(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Category("Empty", "")
	shop.Import(plainHeader + numberedRows(501))
	shop.Variant("1.00", 1, vars{
		"title": `=HYPERLINK("x"), 茶 🍵`, "sellingPoint": "-50%", "onSale": false, "categoryId": shop.Category(`A/B＞C\`, shop.Category("@home", "")),
		"description": "<script>x()</script> <p>It's <a href=\"https://example.com/?a=1&b=2\">a < b</a></p>\r\n<p>two</p>",
		"imageUrls":   []string{"https://example.com/w_1,h_2/a.jpg", "/images/" + strings.Repeat("0", 64) + ".png"},
		"variants": []vars{
			{"sku": "0012", "price": "19.90", "compareAtPrice": "100000000.00", "stock": 0, "options": []vars{{"name": "色", "value": "+1"}, {"name": "Size", "value": "1e5"}}},
			{"sku": "+86", "price": "0.01", "onSale": false, "options": []vars{{"name": "Other", "value": "'quoted"}}},
		},
	})
	const details = `{ allItems(first: 2) { nodes { title sellingPoint description onSale category{name ancestors{name}} images{url}
		allVariants{sku onSale price{amount} compareAtPrice{amount} options{name value} stock{tracked onHand}} } } }`
	describe := func(shop *apptest.Shop) string {
		return strings.ReplaceAll(shop.Staff().Must(details, nil).Raw, shop.URL, "")
	}
	require.Contains(t, shop.Export("catalog.csv"), "\n'+86,\"'=HYPERLINK(")

	for _, format := range []string{"csv", "xlsx"} {
		require.Equal(t, "[0,0,502,0,0]", importCounts(shop.Import(shop.Export("catalog."+format))), format)

		other := apptest.Start(t)
		other.Import(shop.Export("categories." + format))
		other.Import(shop.Export("catalog." + format))
		require.JSONEq(t, describe(shop), describe(other), format)
		require.Equal(t, shop.Export("catalog.csv"), other.Export("catalog.csv"), format)
		require.Equal(t, shop.Export("categories.csv"), other.Export("categories.csv"), format)
	}
}

// exportedColumns returns the named columns of each row, joined by "|".
func exportedColumns(shop *apptest.Shop, file string, names ...string) (rows []string) {
	table, err := csv.NewReader(strings.NewReader(shop.Export(file))).ReadAll()
	require.NoError(shop.T, err)
	column := map[string]int{}
	for i, name := range table[0] {
		column[name] = i
	}
	for _, row := range table[1:] {
		var cells []string
		for _, name := range names {
			require.Contains(shop.T, column, name)
			cells = append(cells, row[column[name]])
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return rows
}

func TestOrdersAreExportedByTheShopsDay(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay())
	shop.SetTime(time.Date(2030, 1, 31, 15, 30, 0, 0, time.UTC))
	tea, cup, buyer := shop.Variant("30.00", 10, vars{"title": "=1+1"}), shop.Variant("5.50", 10, vars{"title": "Cup"}), shop.Customer()
	shop.OK(buyer.TryCancel(buyer.Place(cup, 1)))
	shop.Advance(time.Hour)
	paid := shop.OK(buyer.TryOrder(apptest.Lines(apptest.Line(tea, 2), apptest.Line(cup, 1)))).Get("order")
	payment := buyer.Pay(paid.Get("id").String())

	require.Equal(t, []string{"CLOSED|5.50|0.00|"}, exportedColumns(shop, "orders.csv?to=2030-01-31", "status", "total", "paid", "payment_number"))
	const february = ".csv?from=2030-02-01&to=2030-02-28"
	require.Equal(t, []string{paid.Get("number").String() + "|PAID|" + buyer.Username + "|65.50|65.50|0.00|" + payment + "|杭州市"},
		exportedColumns(shop, "orders"+february, "number", "status", "customer", "total", "paid", "refunded", "payment_number", "city"))
	require.Contains(t, exportedColumns(shop, "orders"+february, "placed_at")[0], "2030-02-01 00:3")
	require.Equal(t, []string{"'=1+1|2|30.00|60.00", "Cup|1|5.50|5.50"}, exportedColumns(shop, "order-lines"+february, "title", "quantity", "unit_price", "total"))
}
