package app_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func TestACustomersRequestsTouchOnePartitionOfOrders(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithAlipay(), apptest.Flags("--rate-limit=on"))
	if !strings.HasPrefix(shop.Database.URL, "postgres") {
		t.Skip("only PostgreSQL partitions orders")
	}
	db := storagetest.Connect(t, shop.Database)
	defer func() { require.NoError(t, db.Close()) }()
	partition, onOrders := regexp.MustCompile(`"Relation Name": "orders_\d"`), regexp.MustCompile(`(FROM|JOIN|UPDATE) orders\b`)
	partitionsOf := func(statement string) []string {
		var plan string
		require.NoError(t, db.QueryRowContext(t.Context(), "EXPLAIN (FORMAT JSON) "+statement).Scan(&plan), statement)
		return slices.Compact(slices.Sorted(slices.Values(partition.FindAllString(plan, -1))))
	}
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()
	buyer.TopUp("100.00")

	statements := buyer.Statements(func(buyer *apptest.Client) {
		paid, dropped := buyer.Place(tea, 1), buyer.Place(tea, 1)
		shop.OK(buyer.TryPay(paid, "WALLET"))
		buyer.Attempt(dropped)
		shop.OK(buyer.TryCancel(dropped))
		shop.OK(shop.TryShip(paid))
		shop.OK(buyer.TryConfirm(paid))
		buyer.Order(paid)
		buyer.Must(`{ orders(first: 5) { totalCount nodes { id } } }`, nil)
	})

	statements = slices.DeleteFunc(statements, func(statement string) bool { return !onOrders.MatchString(statement) })
	require.Greater(t, len(statements), 10)
	for _, statement := range statements {
		require.Len(t, partitionsOf(statement), 1, statement)
	}
	require.Len(t, partitionsOf("SELECT id FROM orders WHERE status = 'PAID'"), 8)
}
