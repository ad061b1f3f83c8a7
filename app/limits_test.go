package app_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestQueriesPastALimitAreRefusedBeforeAnySQL(t *testing.T) {
	t.Parallel()
	guest := apptest.Start(t).Guest()
	for cause, query := range map[string]string{
		"bytes":   `{ __typename }` + strings.Repeat(" ", 70_000),
		"tokens":  `{ a(b: ` + strings.Repeat("[", 5000) + `) }`,
		"deep":    `{ categories {` + strings.Repeat("parent {", 20) + `id` + strings.Repeat("}", 22),
		"aliases": `{` + numbered(51, "a%[1]d: shop { demo } ") + `}`,
		"times":   `{` + strings.Repeat("shop { demo } ", 201) + `}`,
		"costs":   `{ items(first: 100) { nodes { variants { item { variants { item { variants { item { variants { id } } } } } } } } } }`,
		"30000":   `{ ...f0 }` + numbered(40, "fragment f%[1]d on Query { ...f%[2]d ...f%[2]d } ") + `fragment f40 on Query { __typename }`,
	} {
		require.Empty(t, guest.Statements(func(guest *apptest.Client) {
			reply := guest.Do(query, nil)
			require.Equal(t, "QUERY_TOO_COSTLY", reply.Code(), cause)
			require.Contains(t, reply.Get("errors.0.message").String(), cause)
			require.False(t, reply.Get("data").Exists())
		}))
	}
	require.Equal(t, http.StatusRequestEntityTooLarge, guest.Do(`{ __typename }`, vars{"a": strings.Repeat("x", 1<<20)}).Status)
}

func TestCostFollowsThePageSize(t *testing.T) {
	t.Parallel()
	guest := apptest.Start(t).Guest()
	const query = `query($n: Int) { items(first: $n) { edges { node { variants { item { variants { item { variants { id sku onSale } } } } } } } } }`

	guest.Must(query, vars{"n": 20})
	require.Equal(t, "QUERY_TOO_COSTLY", guest.Do(query, vars{"n": 100}).Code())
	guest.Must(introspection.Query, nil)
}

func TestAnAnswerThatOutgrowsItsEstimateIsWithheld(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	variants := make([]vars, 100)
	for i := range variants {
		variants[i] = vars{"sku": fmt.Sprint(i), "price": "1.00"}
	}
	shop.Variant("1.00", 1, vars{"variants": variants})

	reply := shop.Guest().Do(`{ items(first: 1) { nodes { variants { item { variants { item { variants { sku } } } } } } } }`, nil)

	require.Equal(t, `["QUERY_TOO_COSTLY",null]`, reply.Get("[errors.0.extensions.code,data]").Raw)
}

func TestBadValuesGetAClearErrorAndChangeNothing(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()

	for quantity, want := range map[int]string{0: "INVALID", -1: "INVALID", 10_000: "INVALID", 1<<31 - 1: "INVALID", 1 << 31: "BAD_USER_INPUT", 1<<63 - 1: "BAD_USER_INPUT"} {
		require.Equal(t, want, addLine(buyer, tea, quantity).Code(), quantity)
		require.Equal(t, want, buyer.TryOrder(apptest.Lines(apptest.Line(tea, 1), apptest.Line(tea, quantity))).Code(), quantity)
	}
	for _, price := range []string{"0", "-1.00", "1.005", "1e3", "", "NaN", "100000000.01", "92233720368547758.08"} {
		require.Equal(t, `[["INVALID",["price"]]]`, updateVariant(shop, tea, vars{"price": price}).Value().Get("userErrors.#.[code,field]").Raw, price)
	}
	require.Equal(t, "INVALID", addLine(buyer, apptest.Variant{ID: tea.ItemID}, 1).Code())
	require.Equal(t, "INVALID", buyer.TryCancel(buyer.Address).Code())

	cursor := buyer.Must(`{ items { pageInfo{endCursor} } }`, nil).Get("pageInfo.endCursor").String()
	for name, reply := range map[string]apptest.Reply{
		"a number as a price":       updateVariant(shop, tea, vars{"price": 1.5}),
		"a NUL in a variable":       updateItem(shop, tea, vars{"title": "a\x00b"}),
		"a NUL in a literal":        buyer.Do(`{ variant(sku: "a\u0000") { id } }`, nil),
		"an overflowing literal":    buyer.Do(`{ items(minPrice: 99999999999999999999) { totalCount } }`, nil),
		"a long list":               buyer.TryOrder(apptest.Lines(slices.Repeat([]vars{apptest.Line(tea, 1)}, 251)...)),
		"an enum in the wrong case": buyer.Do(`query($sort: ItemSort) { items(sort: $sort) { totalCount } }`, vars{"sort": "price_asc"}),
		"a negative page":           buyer.Do(`{ items(first: -1) { totalCount } }`, nil),
		"a forged cursor":           buyer.Do(`{ items(after: "AAAAAAAAAAAAAAAAAAAAAAAAAAA") { totalCount } }`, nil),
		"another order's cursor":    buyer.Do(`query($after: String) { items(after: $after, sort: PRICE_ASC) { totalCount } }`, vars{"after": cursor}),
		"an id of another type":     buyer.Do(`query($id: ID!) { item(id: $id) { id } }`, vars{"id": tea.ID}),
		"no id at all":              buyer.Do(`{ node(id: "1") { id } }`, nil),
		"a day that never was":      shop.Staff().Do(`{ allOrders(filter: {from: "2030-02-30"}) { totalCount } }`, nil),
	} {
		require.Equal(t, "BAD_USER_INPUT", reply.Code(), "%s: %s", name, reply.Body)
	}

	require.JSONEq(t, `{"cart":{"lines":[]},"orders":{"totalCount":0},"variant":{"available":5,"price":{"amount":"30.00"},"item":{"title":"Item `+tea.SKU+`"}}}`,
		buyer.Do(`query($sku: String!) { cart{lines{quantity}} orders{totalCount} variant(sku: $sku) { available price{amount} item{title} } }`, vars{"sku": tea.SKU}).Get("data").Raw)
}
