package app_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func bannerTitles(shop *apptest.Shop) []string {
	return apptest.Texts(shop.Guest().Must(`{ banners { title } }`, nil).Get("#.title"))
}

func bannerUpdate(shop *apptest.Shop, id string, changes vars) apptest.Reply {
	return shop.Staff().Do(`mutation($id: ID!, $input: BannerUpdateInput!) { bannerUpdate(id: $id, input: $input) { banner{url target{__typename}} userErrors{code field} } }`,
		vars{"id": id, "input": changes})
}

func TestBannerLinksThatCouldRunAreRefused(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	banner := shop.OK(shop.TryBanner("Sale", vars{"kind": "LINK", "url": "https://example.com/茶?a=1&b=2#top"})).Get("banner.id").String()

	for _, address := range []string{
		"javascript:alert(1)", " JaVaScRiPt:alert(1)", "java\tscript:alert(1)", "javascript://example.com/%0Aalert(1)", "data:text/html,x",
		"vbscript:x", "//example.com", `/\example.com`, "/\t/example.com", "https://shop@example.com", "https://", "example.com", "", `/"><script>`,
	} {
		for _, field := range []string{"url", "imageUrl"} {
			want := fmt.Sprintf(`[{"code": "INVALID", "field": [%q]}]`, field)
			require.JSONEq(t, want, shop.TryBanner("Bad", vars{"kind": "LINK", "url": "/sale"}, vars{field: address}).Value().Get("userErrors").Raw, address)
			require.JSONEq(t, want, bannerUpdate(shop, banner, vars{field: address}).Value().Get("userErrors").Raw, address)
		}
	}

	require.JSONEq(t, `[{"url": "https://example.com/茶?a=1&b=2#top"}]`, shop.Guest().Must(`{ banners { url } }`, nil).Raw)
}

func TestBannerTargetMustSuitItsKind(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, gone := shop.Variant("30.00", 1).ItemID, shop.Guide("Gone")
	shop.OK(articleDelete(shop.Staff(), gone))

	require.Equal(t, "NOT_FOUND", shop.TryBanner("a", vars{"kind": "ARTICLE", "targetId": gone}).Code())
	for _, fields := range []vars{
		{"kind": "ITEM"}, {"kind": "CATEGORY", "targetId": tea}, {"kind": "ITEM", "targetId": tea, "url": "/"}, {"kind": "LINK", "url": "/", "targetId": tea},
		{"kind": "LINK", "url": "/", "startsAt": "2031-01-01T00:00:00Z", "endsAt": "2031-01-01T08:00:00+08:00"},
	} {
		require.Equal(t, "INVALID", shop.TryBanner("a", fields).Code(), fields)
	}

	banner := shop.OK(shop.TryBanner("Sale", vars{"kind": "LINK", "url": "/sale"})).Get("banner.id").String()
	require.Equal(t, "INVALID", bannerUpdate(shop, banner, vars{"kind": "ITEM"}).Code())
	require.JSONEq(t, `{"url": null, "target": {"__typename": "Item"}}`, shop.OK(bannerUpdate(shop, banner, vars{"kind": "ITEM", "targetId": tea})).Get("banner").Raw)
	shop.Staff().Must(`mutation($id: ID!) { bannerDelete(id: $id) { userErrors{code} } }`, vars{"id": banner})
	require.Empty(t, bannerTitles(shop))
}

func TestBannerShowsInItsWindowWhileItsTargetDoes(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, category, guide := shop.Variant("30.00", 1), shop.Category("Cups", ""), shop.Guide("Brewing")
	shop.OK(shop.TryBanner("item", vars{"kind": "ITEM", "targetId": tea.ItemID, "position": 3}))
	shop.OK(shop.TryBanner("category", vars{"kind": "CATEGORY", "targetId": category, "position": 2}))
	shop.OK(shop.TryBanner("article", vars{"kind": "ARTICLE", "targetId": guide, "position": 2}))
	timed := shop.OK(shop.TryBanner("link", vars{
		"kind": "LINK", "url": "/sale", "startsAt": shop.Now().Add(time.Hour), "endsAt": shop.Now().Add(2 * time.Hour),
	})).Get("banner.id").String()
	require.JSONEq(t, `["Category", "Article", "Item"]`, shop.Guest().Must(`{ banners { target{__typename} } }`, nil).Get("#.target.__typename").Raw)
	require.Equal(t, "null", shop.Guest().Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": timed}).Raw)

	shop.Advance(time.Hour)
	require.Equal(t, []string{"link", "category", "article", "item"}, bannerTitles(shop))
	shop.OK(updateItem(shop, tea, vars{"onSale": false}))
	shop.OK(articleUpdate(shop.Staff(), guide, vars{"draft": true}))
	shop.Staff().Must(`mutation($id: ID!) { categoryDelete(id: $id) { userErrors{code} } }`, vars{"id": category})
	require.Equal(t, []string{"link"}, bannerTitles(shop))
	require.JSONEq(t, `[{"showing": true, "target": null}, {"showing": false, "target": {"__typename": "Article"}},
		{"showing": false, "target": null}, {"showing": false, "target": {"__typename": "Item"}}]`,
		shop.Staff().Must(`{ allBanners { nodes{showing target{__typename}} } }`, nil).Get("nodes").Raw)

	shop.Advance(time.Hour)
	require.Empty(t, bannerTitles(shop))
	shop.OK(bannerUpdate(shop, timed, vars{"endsAt": nil}))
	shop.OK(updateItem(shop, tea, vars{"onSale": true}))
	require.Equal(t, []string{"link", "item"}, bannerTitles(shop))
}

func TestHomeHasTheFirstFiveBannersAndTheRecommendedGuide(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	home := func() string {
		return shop.Guest().Must(`{ home { banners{title} categories{name} recommendedGuide{title} } }`, nil).
			Get("[banners.#.title,categories.#.name,recommendedGuide]").Raw
	}
	require.JSONEq(t, `[[], [], null]`, home())

	hidden := shop.Variant("30.00", 1, vars{"onSale": false})
	shop.OK(shop.TryBanner("hidden", vars{"kind": "ITEM", "targetId": hidden.ItemID}))
	for i := 6; i > 0; i-- {
		shop.OK(shop.TryBanner(fmt.Sprint(i), vars{"kind": "LINK", "url": "/", "position": i}))
	}
	shop.Category("Green", shop.Category("Tea", ""))
	older := shop.Guide("Older")
	shop.Guide("Newer")
	require.JSONEq(t, `[["1", "2", "3", "4", "5"], ["Tea"], {"title": "Newer"}]`, home())

	shop.Staff().Must(`mutation($id: ID!) { articleRecommendedSet(id: $id, recommended: true) { userErrors{code} } }`, vars{"id": older})
	require.JSONEq(t, `[["1", "2", "3", "4", "5"], ["Tea"], {"title": "Older"}]`, home())
	require.JSONEq(t, `{"banners": [], "home": {"hotItems": [], "hotArticles": []}}`,
		shop.Guest().Do(`{ banners(first: 0) { id } home { hotItems(first: 0) { id } hotArticles(first: 0) { id } } }`, nil).Get("data").Raw)
}

func TestHotListsRankByRecentEngagement(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	setShopClock(shop, "2031-05-10T12:00:00+08:00")
	subjects := map[string][]string{}
	for _, title := range []string{"old", "viewed", "liked", "quiet"} {
		subjects[title] = []string{shop.Variant("30.00", 1, vars{"title": title}).ItemID, shop.Guide(title)}
	}
	customer := shop.Customer()
	requireHot := func(want ...string) {
		t.Helper()
		shop.RunJob("flush-counters")
		shop.RunJob("age-engagement")
		home := shop.Guest().Must(`{ home { hotItems{title} hotArticles{title} } }`, nil)
		require.Equal(t, want, apptest.Texts(home.Get("hotItems.#.title")))
		require.Equal(t, want, apptest.Texts(home.Get("hotArticles.#.title")))
	}
	for _, subject := range subjects["old"] {
		customer.Comment(subject, "Good.")
	}
	requireHot("old", "quiet", "liked", "viewed")

	shop.Advance(6 * 24 * time.Hour)
	for i := range 2 {
		customer.Visit("viewRecord", subjects["viewed"][i])
		shop.OK(customer.TryLike(subjects["liked"][i], true))
		// Liking and unliking over and over gains nothing.
		for _, liked := range []bool{true, false, true, false} {
			shop.OK(customer.TryLike(subjects["quiet"][i], liked))
			shop.RunJob("flush-counters")
		}
	}
	requireHot("old", "liked", "viewed", "quiet")

	shop.Advance(24 * time.Hour)
	requireHot("liked", "viewed", "quiet", "old")
}

func TestDemoFillsTheHomePage(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--demo"))

	home := shop.Guest().Must(`{ home {
		banners{imageUrl} categories{name} recommendedGuide{items{id}} hotArticles{kind} hotItems{engagement{likes comments}} flashSales{id} coupons{id} } }`, nil)

	require.JSONEq(t, `[4, 3, ["GUIDE", "NOTE", "GUIDE"], {"likes": 3, "comments": 2}]`,
		home.Get("[banners.#,recommendedGuide.items.#,hotArticles.#.kind,hotItems.0.engagement]").Raw)
	for _, part := range []string{"categories", "flashSales", "coupons"} {
		require.NotEmpty(t, home.Get(part).Array(), part)
	}
	picture := shop.Guest().Send(http.MethodGet, home.Get("banners.0.imageUrl").String(), "", nil)
	require.Equal(t, "image/svg+xml", picture.Header.Get("Content-Type"))
}

func TestDemoServesEveryPictureThatItNames(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--demo"))

	named := shop.Guest().Do(`{ items { nodes { image{thumbnailUrl} } } banners{imageUrl} articles { nodes{coverUrl} } }`, nil).
		Get("data.[items.nodes.#.image.thumbnailUrl,banners.#.imageUrl,articles.nodes.#.coverUrl]|@flatten").Array()

	require.Len(t, named, 18+4+3)
	for _, address := range named {
		picture := shop.Guest().Send(http.MethodGet, strings.TrimPrefix(address.String(), shop.URL), "", nil)
		require.Equal(t, "image/svg+xml", picture.Header.Get("Content-Type"), address.String())
	}
}

func TestShopTellsAStorefrontItsNameAndWhetherItSendsMail(t *testing.T) {
	t.Parallel()
	const query = `{ shop { name sendsMail } }`
	quiet := apptest.Start(t, apptest.Flags("--shop-name=Leaf & Pot"))
	demo := apptest.Start(t, apptest.Flags("--demo"))

	require.JSONEq(t, `{"name": "Leaf & Pot", "sendsMail": false}`, quiet.Guest().Must(query, nil).Raw)
	require.JSONEq(t, `{"name": "牌楼茶庄 Pailou Tea", "sendsMail": true}`, demo.Guest().Must(query, nil).Raw)
}
