package app_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/listing"
)

func TestAPageOfAHundredCostsTheStatementsOfAPageOfFive(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	root := shop.Category("Root", "")
	leaves := apptest.Together(10, func(i int) string { return shop.Category("Leaf", shop.Category(fmt.Sprint("Branch ", i), root)) })
	apptest.Together(100, func(i int) apptest.Variant { return shop.Variant("1.00", 1, vars{"categoryId": leaves[i%10]}) })
	statements := func(size int) []string {
		shop.Staff().Must(`mutation EmptyTheCache { shopUpdate(input: {}) { userErrors{code} } }`, nil)
		return shop.Guest().SteadyStatements(func(guest *apptest.Client) {
			page := guest.Must(`query($n: Int) { items(first: $n) { nodes { id title price{amount currency} category{name ancestors{name}}
				variants{id sku inStock available options{name value} price{amount currency} item{title}} } } }`, vars{"n": size})
			require.Len(t, page.Get("nodes.#.category.ancestors|@flatten").Array(), 2*size)
		})
	}

	few := statements(5)

	require.Len(t, few, 6)
	require.Len(t, statements(100), len(few))
	require.NotContains(t, strings.Join(few, " "), "item_descriptions")
}

func TestPagingAThousandItemsOfOnePrice(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	require.NoError(t, shop.App.DB.InTx(t.Context(), func(ctx context.Context) error {
		for i := range 1000 {
			variants := []listing.Variant{{Variant: &catalog.Variant{SKU: fmt.Sprint(i), Price: 9_90, OnSale: true}}}
			if _, err := shop.App.API.Core.Listing.CreateItem(ctx, domain.Actor{}, &catalog.Item{Title: "Tea", OnSale: true}, "", variants); err != nil {
				return err
			}
		}
		return nil
	}))

	for _, sort := range []string{"NEWEST", "PRICE_ASC", "PRICE_DESC", "POPULAR"} {
		var seen []string
		for page, more := (vars{"sort": sort}), true; more; {
			found := shop.Guest().Must(`query($sort: ItemSort, $after: String) { items(first: 97, sort: $sort, after: $after) {
				edges{node{id}} pageInfo{hasNextPage endCursor} } }`, page)
			seen = append(seen, apptest.Texts(found.Get("edges.#.node.id"))...)
			page["after"], more = found.Get("pageInfo.endCursor").String(), found.Get("pageInfo.hasNextPage").Bool()
		}
		require.Len(t, seen, 1000, sort)
		slices.Sort(seen)
		require.Len(t, slices.Compact(seen), 1000, sort)
	}
}

func TestItemsAreSortedAndFilteredByTheirLowestPriceOnSale(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Variant("20.00", 1)
	shop.Variant("25.00", 1, vars{"onSale": false})
	mixed := shop.Variant("", 0, vars{"variants": []vars{{"sku": "S", "price": "5.00"}, {"sku": "L", "price": "30.00"}}})
	prices := func(arguments string) []string {
		return apptest.Texts(shop.Guest().Must(`{ items(`+arguments+`) { nodes{price{amount}} } }`, nil).Get("nodes.#.price.amount"))
	}
	require.Equal(t, []string{"5.00", "20.00"}, prices("sort: PRICE_ASC"))

	shop.OK(updateVariant(shop, mixed, vars{"onSale": false}))

	require.Equal(t, []string{"30.00", "20.00"}, prices("sort: PRICE_DESC"))
	require.Equal(t, []string{"20.00"}, prices(`minPrice: "20", maxPrice: "29.99"`))
	require.JSONEq(t, `{"variant":null,"item":{"variants":[{"sku":"L","available":null,"inStock":true}]}}`,
		shop.Guest().Do(`query($id: ID!) { variant(sku: "S") { id } item(id: $id) { variants{sku available inStock} } }`, vars{"id": mixed.ItemID}).Get("data").Raw)
}

func TestItemTextRoundTripsAndScriptIsStripped(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	const title = `龙井 🍵 '"; DROP TABLE items; -- \ ? ?0 $1 <b>`
	tea := shop.Variant("1.00", 1, vars{"title": title, "description": `<p onclick="x()">茶 🍃</p><script>x()</script>`})

	item := shop.Guest().Must(`query($id: ID!) { item(id: $id) { title description } }`, vars{"id": tea.ItemID})

	require.Equal(t, []string{title, "<p>茶 🍃</p>"}, apptest.Texts(item.Get("[title,description]")))
}

func TestAnItemIsCreatedWholeAndKeptOnceOrdered(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	ordered, unwanted := shop.Variant("1.00", 1), shop.Variant("1.00", 1)
	shop.Customer().Place(ordered, 1)
	remove := func(variant apptest.Variant) string {
		return shop.Staff().Do(`mutation($id: ID!) { itemDelete(id: $id) { userErrors{code} } }`, vars{"id": variant.ItemID}).Code()
	}

	refused := shop.Staff().Do(`mutation($sku: String!) { itemCreate(input: {title: "Tea", variants: [{sku: "new", price: "1"}, {sku: $sku, price: "1"}]}) {
		userErrors{code field} } }`, vars{"sku": ordered.SKU})

	require.JSONEq(t, `[{"code":"TAKEN","field":["variants","1","sku"]}]`, refused.Value().Get("userErrors").Raw)
	require.Equal(t, []string{"INVALID_STATE", ""}, []string{remove(ordered), remove(unwanted)})
	require.EqualValues(t, 1, shop.Staff().Must(`{ allItems { totalCount } }`, nil).Get("totalCount").Int())
}

func TestStockChangesHaveAHistoryAndRespectOpenOrders(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea := shop.Variant("1.00", 10)
	shop.Customer().Place(tea, 4)
	change := func(field string) string {
		return shop.Staff().Do(`mutation($id: ID!) {`+field+`{ userErrors{code} } }`, vars{"id": tea.ID}).Code()
	}

	require.Equal(t, "OUT_OF_STOCK", change(`stockAdjust(variantId: $id, delta: -7, reason: "Broken")`))
	require.Equal(t, "INVALID", change(`stockAdjust(variantId: $id, delta: 1, reason: " ")`))
	require.Empty(t, change(`stockAdjust(variantId: $id, delta: -2, reason: "Broken")`))
	require.Empty(t, change(`stockSet(variantId: $id, onHand: 20, reason: "Counted")`))
	shop.Staff().Must(`mutation { shopUpdate(input: {showStock: false}) { userErrors{code} } }`, nil)

	variant := shop.Staff().Must(`query($sku: String!) { variant(sku: $sku) {
		available stock{onHand held} stockHistory{nodes{delta onHandAfter reason actor{id}}} } }`, vars{"sku": tea.SKU})
	require.Equal(t, `[16,20,4,[[12,20,"Counted"],[-2,8,"Broken"],[10,10,"Opening stock"]]]`,
		variant.Get("[available,stock.onHand,stock.held,stockHistory.nodes.#.[delta,onHandAfter,reason]]").Raw)
	require.Equal(t, shop.Staff().ID, variant.Get("stockHistory.nodes.0.actor.id").String())
	require.JSONEq(t, `{"available":null,"inStock":true}`, shop.Guest().Must(`query($sku: String!) { variant(sku: $sku) { available inStock } }`, vars{"sku": tea.SKU}).Raw)
}
