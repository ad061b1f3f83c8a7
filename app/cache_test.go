package app_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/graph/model"
)

const itemPage = `query($id: ID!) { item(id: $id) { title description price{amount} category{name} variants{price{amount} available} } }`

func mentioning(table string, statements []string) []string {
	return slices.DeleteFunc(slices.Clone(statements), func(sql string) bool { return !strings.Contains(sql, "FROM "+table+" ") })
}

func TestAThousandReadsOfAColdItemLoadItOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--response-cache=off"))
	tea := shop.Variant("30.00", 5)
	loadsOn := func(node *apptest.Node, id string) int {
		return len(mentioning("items", shop.Guest().On(node).Statements(func(guest *apptest.Client) {
			replies := apptest.Together(1000, func(int) apptest.Reply { return guest.Do(itemPage, vars{"id": id}) })
			require.Equal(t, map[string]int{"": 1000}, apptest.Tally(replies))
		})))
	}

	require.Equal(t, 1, loadsOn(shop.Node, tea.ItemID))
	if shop.Redis.URL != "" {
		require.Zero(t, loadsOn(shop.AddNode(), tea.ItemID), "the second node finds it in Redis")
	}
	require.Less(t, loadsOn(shop.Node, model.ItemKind.ID(1)), 10, "a missing item is remembered for a few seconds")
}

func TestAShopWithoutCategoriesIsCachedToo(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	for _, node := range []*apptest.Node{shop.Node, shop.AddNode()} {
		require.Equal(t, "[]", shop.Guest().On(node).Must(`{ categories { name } }`, nil).Raw)
	}
}

func TestEveryEditShowsAtOnceOnItsNodeAndWithinASecondOnOthers(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	other, category := shop.AddNode(), shop.Category("Tea", "")
	tea := shop.Variant("30.00", 5, vars{"categoryId": category})
	const page = `{ items{totalCount nodes{title description category{name} variants{price{amount} available}}} shop{shippingFee{amount}}
		home{banners{title} recommendedGuide{title} hotItems{title} coupons{title}} }`
	staff := func(field, id string) func() {
		return func() {
			shop.Staff().Must(`mutation {`+strings.ReplaceAll(field, "$id", `"`+id+`"`)+`{ userErrors{code message} } }`, nil)
		}
	}

	for _, edit := range []struct {
		make  func()
		shows string
	}{
		{staff(`itemUpdate(id: $id, input: {title: "Longjing"})`, tea.ItemID), `"hotItems":[{"title":"Longjing"}]`},
		{staff(`itemUpdate(id: $id, input: {description: "Fresh"})`, tea.ItemID), `"description":"Fresh"`},
		{staff(`variantUpdate(id: $id, input: {price: "31"})`, tea.ID), `"31.00"`},
		{staff(`stockSet(variantId: $id, onHand: 77, reason: "Counted")`, tea.ID), `"available":77`},
		{staff(`categoryRename(id: $id, name: "Green")`, category), `"Green"`},
		{staff(`shopUpdate(input: {shippingFee: "8"})`, ""), `"8.00"`},
		{func() { shop.Guide("Brewing") }, `"Brewing"`},
		{func() { shop.OK(shop.TryBanner("Spring", vars{"kind": "ITEM", "targetId": tea.ItemID})) }, `"Spring"`},
		{func() { shop.Coupon(vars{"title": "Five off"}) }, `"Five off"`},
		{staff(`itemDelete(id: $id)`, tea.ItemID), `"totalCount":0`},
	} {
		for _, node := range []*apptest.Node{shop.Node, other} {
			require.NotContains(t, shop.Guest().On(node).Do(page, nil).Body, edit.shows)
		}
		edit.make()
		require.Contains(t, shop.Guest().Do(page, nil).Body, edit.shows)
		require.Contains(t, shop.Staff().On(other).Do(page, nil).Body, edit.shows, "staff never wait")
		shop.Advance(time.Second)
		require.Contains(t, shop.Guest().On(other).Do(page, nil).Body, edit.shows)
	}
}

func TestAnOrderIsNeverPricedFromTheCache(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea := shop.Variant("30.00", 5)
	buyer := shop.Customer().On(shop.AddNode())
	buyer.Must(itemPage, vars{"id": tea.ItemID})

	shop.OK(updateVariant(shop, tea, vars{"price": "40.00"}))

	require.Equal(t, "40.00", buyer.Order(buyer.Place(tea, 1)).Get("total.amount").String())
	shop.Advance(time.Second)
	require.EqualValues(t, 4, shop.Guest().Must(itemPage, vars{"id": tea.ItemID}).Get("variants.0.available").Int())
}

func getQuery(client *apptest.Client, query string) apptest.Reply {
	return client.Send(http.MethodGet, "/graphql?query="+url.QueryEscape(query), "", nil)
}

func TestAnonymousQueriesAreAnsweredFromTheResponseCache(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Variant("30.00", 5, vars{"title": "Longjing"})
	// A search is cached nowhere else.
	searchesOn := func(node *apptest.Node) int {
		return len(shop.Guest().On(node).Statements(func(guest *apptest.Client) {
			start := shop.Now()
			for range 100 {
				shop.SetTime(start)
				require.Equal(t, `{"nodes":[{"title":"Longjing"}]}`, guest.Must(`{ items(search: "longjing") { nodes{title} } }`, nil).Raw)
			}
		}))
	}

	require.Less(t, searchesOn(shop.Node), 50)
	require.GreaterOrEqual(t, searchesOn(shop.AddNode("--response-cache=off")), 100)
}

func TestNothingPersonalIsCachedOrServedToAnother(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	hidden, fan := shop.Variant("30.00", 5, vars{"onSale": false}), shop.Customer()
	shop.OK(fan.TryLike(shop.Variant("1.00", 1).ItemID, true))
	clerk, _ := browserOf(shop.Staff())
	secret := `{ item(id: "` + hidden.ItemID + `") { title } }`

	for _, example := range []struct {
		caller      *apptest.Client
		query, only string
	}{
		{shop.Staff(), secret, hidden.SKU},
		{clerk, secret, hidden.SKU},
		{fan, `{ me { username } }`, fan.Username},
		{fan, `{ items { nodes { engagement { likedByMe } } } }`, "true"},
	} {
		for range 2 {
			own := getQuery(example.caller, example.query)
			require.Contains(t, own.Body, example.only)
			require.Equal(t, "private, no-store", own.Header.Get("Cache-Control"))
			require.NotContains(t, getQuery(shop.Guest(), example.query).Body, example.only)
		}
	}
	for _, unmarked := range []string{
		`{ me { id } }`, `{ shop { now } }`, `{ coupons { nodes { claimedByMe } } }`, `{ item(id: "bad") { id } }`,
		`{ ...F } fragment F on Query { items { nodes { ... on Item { engagement { likedByMe } } } } }`,
	} {
		require.Equal(t, "private, no-store", getQuery(shop.Guest(), unmarked).Header.Get("Cache-Control"), unmarked)
	}
	require.Equal(t, "private, no-store", getQuery(shop.Bearer("expired"), `{ shop { demo } }`).Header.Get("Cache-Control"))
	for range 2 {
		shop.OK(trySignIn(shop.Guest(), fan.Username, apptest.Password))
	}
	require.Len(t, fan.Must(`{ devices { nodes{id} } }`, nil).Get("nodes").Array(), 3, "each sign-in ran")
}

func TestAPersistedQueryOverGETCanBeCachedAndRevalidated(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea := shop.Variant("30.00", 5, vars{"description": strings.Repeat("茶", 1000)})
	const query = `{ items { nodes { title description } } }`
	byHash := "/graphql?extensions=" + url.QueryEscape(fmt.Sprintf(`{"persistedQuery":{"version":1,"sha256Hash":"%x"}}`, sha256.Sum256([]byte(query))))
	get := func(client *apptest.Client, more string) apptest.Reply {
		return client.Send(http.MethodGet, byHash+more, "", nil)
	}

	require.Equal(t, `["PersistedQueryNotFound","PERSISTED_QUERY_NOT_FOUND"]`, get(shop.Guest(), "").Get("errors.0.[message,extensions.code]").Raw)
	require.Equal(t, "BAD_USER_INPUT", get(shop.Guest(), "&query={__typename}").Code())
	first := get(shop.Guest(), "&query="+url.QueryEscape(query))
	again := get(shop.Guest(), "")
	require.Equal(t, shop.OK(first).Raw, shop.OK(again).Raw)
	require.Equal(t, "public, max-age=1", again.Header.Get("Cache-Control"))

	packed := get(shop.Guest().With("Accept-Encoding", "br, gzip"), "")
	require.Equal(t, "gzip", packed.Header.Get("Content-Encoding"))
	require.Less(t, len(packed.Body), len(again.Body)/5)
	require.Equal(t, again.Body, get(shop.Guest().With("Accept-Encoding", "gzip;q=0"), "").Body)

	revalidating := shop.Guest().With("If-None-Match", again.Header.Get("ETag"))
	require.Equal(t, http.StatusNotModified, get(revalidating, "").Status)
	shop.OK(updateItem(shop, tea, vars{"title": "Longjing"}))
	require.Contains(t, get(revalidating, "").Body, "Longjing")
}
