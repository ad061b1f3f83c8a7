package app_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// BenchmarkStorage measures the rows and indexes that a customer and an order add on PostgreSQL.
// Run it with -benchtime=1x, and with -v to see each table.
func BenchmarkStorage(b *testing.B) {
	const warmUp, measured = 100, 1000
	shop := apptest.Start(b, apptest.WithAlipay())
	if !strings.HasPrefix(shop.Database.URL, "postgres") {
		b.Skip("PAILOU_TEST_DATABASE_URL does not name PostgreSQL")
	}
	lines := apptest.Lines(apptest.Line(shop.Variant("30.00", 100_000), 1), apptest.Line(shop.Variant("45.00", 100_000), 2))
	buy := func(buyers []*apptest.Client) {
		for _, buyer := range buyers {
			order := shop.OK(buyer.TryOrder(lines)).Get("order.id").String()
			buyer.Pay(order)
			shop.OK(shop.TryShip(order))
			shop.OK(buyer.TryConfirm(order))
		}
	}
	buy(shop.Customers(warmUp))
	before := tableSizes(b, shop)
	report := func(unit string) {
		after, total := tableSizes(b, shop), 0
		for _, table := range slices.Sorted(maps.Keys(after)) {
			if grown := after[table] - before[table]; grown != 0 {
				b.Logf("%-20s %5d %s", table, grown/measured, unit)
				total += grown
			}
		}
		b.ReportMetric(float64(total)/measured, unit)
		before = after
	}
	buyers := shop.Customers(measured)
	report("B/customer")
	buy(buyers)
	report("B/order")
}

// tableSizes packs each table first, so that dead rows do not count.
func tableSizes(b *testing.B, shop *apptest.Shop) map[string]int {
	shop.Drain()
	db := storagetest.Connect(b, shop.Database)
	defer func() { require.NoError(b, db.Close()) }()
	var tables string
	require.NoError(b, db.QueryRowContext(b.Context(),
		"SELECT string_agg(relname, ',') FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace").Scan(&tables))
	storagetest.Exec(b, shop.Database, "VACUUM FULL "+tables)
	sizes := map[string]int{}
	for table := range strings.SplitSeq(tables, ",") {
		var size int
		require.NoError(b, db.QueryRowContext(b.Context(), "SELECT pg_total_relation_size($1)", table).Scan(&size))
		sizes[strings.TrimRight(table, "_01234567")] += size
	}
	return sizes
}
