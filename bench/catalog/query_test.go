package catalog_test

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain/importer"
)

const (
	items    = 100_000
	requests = 300
	page     = `query($search: String, $category: ID, $sort: ItemSort, $after: String, $total: Boolean! = false, $counts: Boolean! = false) {
		items(first: 20, search: $search, categoryId: $category, sort: $sort, after: $after) {
			nodes { id title price{amount} category{name ancestors{name}} variants{sku inStock} }
			pageInfo { hasNextPage endCursor }
			totalCount @include(if: $total)
		}
		categoryCounts(search: $search, categoryId: $category) @include(if: $counts) { category{id} count }
	}`
)

// BenchmarkQuery times requests over HTTP, one at a time. The caller is signed in, so no
// answer can come from a cache of responses.
func BenchmarkQuery(b *testing.B) {
	shop := apptest.Start(b)
	load(b, shop)
	customer := shop.Customer()
	measure := func(name string, next func(*rand.Rand) apptest.Vars) {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(3, 4))
			var times []time.Duration
			for b.Loop() {
				for range requests {
					vars, start := next(random), time.Now()
					reply := customer.Do(page, vars)
					times = append(times, time.Since(start))
					require.Empty(b, reply.Code(), reply.Body)
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
		})
	}
	searching := func(option string, value any) func(*rand.Rand) apptest.Vars {
		return func(random *rand.Rand) apptest.Vars { return apptest.Vars{"search": searchText(random), option: value} }
	}
	measure("search", searching("sort", "RELEVANCE"))
	measure("search-by-price", searching("sort", "PRICE_ASC"))
	measure("search-with-total", searching("total", true))
	measure("search-with-category-counts", searching("counts", true))

	pages := categoryPages(customer)
	measure("category-page-with-total", func(random *rand.Rand) apptest.Vars { return pages[random.IntN(len(pages))] })
}

func load(b *testing.B, shop *apptest.Shop) {
	b.Helper()
	content, err := os.Open(writeCatalog(b, items, sheet.CSV))
	require.NoError(b, err)
	defer func() { require.NoError(b, content.Close()) }()
	stat, err := content.Stat()
	require.NoError(b, err)
	imports := shop.App.API.Merchandise.Imports
	file, err := imports.Open(content, stat.Size(), "")
	require.NoError(b, err)
	defer func() { require.NoError(b, file.Close()) }()
	report, err := imports.Importer.Import(b.Context(), file, importer.Settings{}, func(context.Context, importer.Progress) error { return nil })
	require.NoError(b, err)
	require.Equal(b, items, report.Created)
}

// searchText is as often a product, a brand, both, a brand with a trait, a model, a model's
// beginning or a word that nothing has.
func searchText(random *rand.Rand) string {
	brand, product, model := pick(random, brands), pick(random, products), modelNumber(random)
	texts := []string{product, brand, brand + product, brand + " " + pick(random, traits), model, model[:3], "自行车"}
	return texts[random.IntN(len(texts))]
}

// categoryPages walks the largest, a middling and the smallest root to their ends in each
// order, and returns the variables of every fifth page of 20.
func categoryPages(client *apptest.Client) (pages []apptest.Vars) {
	roots := apptest.Texts(client.Must(`{ categories { id } }`, nil).Get("#.id"))
	for _, category := range []string{roots[0], roots[len(roots)/2], roots[len(roots)-1]} {
		for _, sort := range []string{"NEWEST", "PRICE_ASC", "PRICE_DESC", "POPULAR"} {
			var after any
			for more := true; more; {
				vars := apptest.Vars{"category": category, "sort": sort, "after": after}
				info := client.Must(`query($category: ID, $sort: ItemSort, $after: String) {
					items(first: 100, categoryId: $category, sort: $sort, after: $after) { pageInfo { hasNextPage endCursor } } }`, vars).Get("pageInfo")
				vars["total"] = true
				pages, more, after = append(pages, vars), info.Get("hasNextPage").Bool(), info.Get("endCursor").String()
			}
		}
	}
	return pages
}
