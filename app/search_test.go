package app_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func searchTitles(shop *apptest.Shop, text string) []string {
	found := shop.Guest().Must(`query($text: String) { items(search: $text) { totalCount nodes{title} } }`, vars{"text": text})
	titles := apptest.Texts(found.Get("nodes.#.title"))
	require.Len(shop.T, titles, int(found.Get("totalCount").Int()), "the index and the page disagree on %q", text)
	return titles
}

func TestWhatASearchFinds(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	const phone, cover, tv, shirt, book = "三星 W999 黑色电信3G手机", "手机壳", "三星55\"电视", "100% Cotton a_b Café", "Rock OR Roll's (NOT) *"
	shop.Import("sku,title,price,description,on_sale\n562379," + phone + ",1,,\nCASE-01," + cover + ",1,<p>适用于<b>三星</b></p>,\nTV," + tv + ",1,,\n" +
		"S," + shirt + ",1,,\nBK," + book + ",1,,\nOLD,三星旧手机,1,,no\n")

	for text, want := range map[string][]string{
		"手机": {cover, phone}, "三星": {tv, phone, cover}, "三星 W999": {phone}, "三星手机": {phone, cover}, "w999 三星": {phone}, "ＷＷ": {},
		"W9": {phone}, "3g": {phone}, "壳": {cover}, "562379": {phone}, "5623": {phone}, "case-01": {cover}, "三星 苹果": {},
		"COTT": {shirt}, "cafe": {shirt}, "%": {shirt}, "_": {shirt}, "100%": {shirt}, "c%n": {}, "c_tton": {}, `"`: {tv}, "'": {book}, "*": {book},
		"or": {book}, "not": {book}, "三星 OR cotton": {}, "-三星 电视": {tv}, `"cotton`: {shirt}, `\`: {}, "?": {}, "a:* & !b | (": {shirt},
		"'; DROP TABLE items; --": {}, strings.Repeat("手", 100): {}, strings.Repeat("x", 100): {}, " ": {book, shirt, tv, cover, phone},
	} {
		require.Equal(t, want, searchTitles(shop, text), text)
	}
	for _, text := range []string{"a\x00", strings.Repeat("a", 101)} {
		require.Equal(t, "BAD_USER_INPUT", shop.Guest().Do(`query($text: String) { items(search: $text) { totalCount } }`, vars{"text": text}).Code())
	}
}

func TestTheBestMatchComesFirst(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Import("sku,title,price,selling_point\n1,Tea,1,\n2,Green tea,1,\n3,Teapot,1,\n4,Cup,1,For tea\n5,Steam iron,1,\n")

	require.Equal(t, []string{"Tea", "Green tea", "Teapot", "Cup"}, searchTitles(shop, "tea"))
}

func TestSearchFollowsEdits(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea := shop.Variant("1.00", 1, vars{"title": "Oolong"})
	edit := func(mutation string) {
		shop.Staff().Must(`mutation($id: ID!) { `+mutation+` { userErrors{code} } }`, vars{"id": tea.ItemID})
	}
	require.Len(t, searchTitles(shop, "oolong"), 1)

	edit(`itemUpdate(id: $id, input: {title: "Sencha", description: "<p>Grassy</p>"})`)
	edit(`variantCreate(itemId: $id, input: {sku: "TIN-9", price: "2.00", options: [{name: "Pack", value: "Caddy"}]})`)
	require.Empty(t, searchTitles(shop, "oolong"))
	require.Len(t, searchTitles(shop, "sencha grassy tin-9 caddy"), 1)

	edit(`itemUpdate(id: $id, input: {onSale: false})`)
	require.Empty(t, searchTitles(shop, "sencha"))
	require.EqualValues(t, 1, shop.Staff().Must(`{ allItems(search: "sencha") { totalCount } }`, nil).Get("totalCount").Int())

	edit(`itemDelete(id: $id)`)
	require.Empty(t, searchTitles(shop, "sencha"))
}

func TestFiltersAndCategoryCounts(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	drink := shop.Category("Drink", "")
	shop.Import("sku,title,category,price,stock\nA,Tea A,Drink > Green,10,1\nB,Tea B,Drink > Black > Smoked,20,0\nC,Tea C,Drink > Black,30,\n" +
		"D,Tea D,Ware,40,5\nE,Cup,Ware,50,5\nF,Tea F,,60,5\n")
	shop.Customer().Place(shop.BySKU("A"), 1)

	for arguments, want := range map[string]string{
		``:                                  `[5,["F","D","C","B","A"],[["Drink",3],["Ware",1]]]`,
		`categoryId: "` + drink + `"`:       `[3,["C","B","A"],[["Black",2],["Green",1]]]`,
		`inStock: true`:                     `[3,["F","D","C"],[["Drink",1],["Ware",1]]]`,
		`inStock: false`:                    `[2,["B","A"],[["Drink",2]]]`,
		`minPrice: "20", maxPrice: "40.00"`: `[3,["D","C","B"],[["Drink",2],["Ware",1]]]`,
	} {
		reply := shop.Guest().Do(fmt.Sprintf(`{ items(search: "tea" %s) { totalCount nodes{variants{sku}} } categoryCounts(search: "tea" %[1]s) { category{name} count } }`, arguments), nil)
		require.Equal(t, want, reply.Get("data.[items.totalCount,items.nodes.#.variants.0.sku,categoryCounts.#.[category.name,count]]").Raw, arguments)
	}
}

func TestPopularityOutlastsEditsAndImports(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Import("sku,title,price\nA,A,1\nB,B,1\nC,C,1\n")
	storagetest.Exec(t, shop.Database, "UPDATE items SET popularity = 5 WHERE title <> 'C'")

	shop.Import("sku,title,price\nA,A,2\n")
	shop.Staff().Must(`mutation($id: ID!) { itemUpdate(id: $id, input: {sellingPoint: "New"}) { userErrors{code} } }`, vars{"id": shop.BySKU("B").ItemID})

	require.Equal(t, `["B","A","C"]`, shop.Guest().Must(`{ items(sort: POPULAR) { nodes{title} } }`, nil).Get("nodes.#.title").Raw)
}

// There are enough items that rare words are found through the index, and common ones without it.
func TestEveryOrderPagesThroughEveryMatchOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	type entry struct {
		index, price int
		title        string
	}
	random, file := rand.New(rand.NewPCG(1, 2)), "sku,title,category,price\n"
	shelf, entries := shop.Category("Shelf", ""), make([]entry, 1500)
	for i := range entries {
		kind := map[int]string{0: "玉", 1: "青瓷 cup", 2: "青瓷 cupboard", 3: "cup"}[random.IntN(120)]
		if i < 60 {
			kind = "早春 cup"
		}
		entries[i] = entry{i, 1 + random.IntN(3), fmt.Sprintf("%s #%d", cmp.Or(kind, "plate"), i)}
		file += fmt.Sprintf("N%d,%s,Shelf > %d,%d\n", i, entries[i].title, i%2, entries[i].price)
	}
	shop.Import(file)

	for _, text := range []string{"青瓷", "玉", "cup", "青瓷 cu"} {
		prefixOnly := func(e entry) int { return strings.Count(e.title, text+"board") }
		for sort, before := range map[string]func(a, b entry) int{
			"RELEVANCE":  func(a, b entry) int { return cmp.Or(prefixOnly(a)-prefixOnly(b), b.index-a.index) },
			"NEWEST":     func(a, b entry) int { return b.index - a.index },
			"PRICE_ASC":  func(a, b entry) int { return cmp.Or(a.price-b.price, a.index-b.index) },
			"PRICE_DESC": func(a, b entry) int { return cmp.Or(b.price-a.price, b.index-a.index) },
		} {
			var want, got []string
			for _, e := range slices.SortedFunc(slices.Values(entries), before) {
				if strings.Contains(e.title, text) {
					want = append(want, e.title)
				}
			}
			page := vars{"text": text, "sort": sort, "category": shelf}
			for more := true; more; {
				found := shop.Guest().Must(`query($text: String, $sort: ItemSort, $category: ID, $after: String) {
					items(first: 9, search: $text, sort: $sort, categoryId: $category, after: $after) { nodes{title} pageInfo{hasNextPage endCursor} } }`, page)
				got = append(got, apptest.Texts(found.Get("nodes.#.title"))...)
				more, page["after"] = found.Get("pageInfo.hasNextPage").Bool(), found.Get("pageInfo.endCursor").String()
			}
			require.NotEmpty(t, want)
			require.Equal(t, want, got, "%s by %s", text, sort)
		}
	}
}
