//go:build unix

package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest/servers"
)

// replicated is a shop with two nodes, a primary and a replica.
type replicated struct {
	*apptest.Shop
	servers.Pair
	other *apptest.Node
	tea   apptest.Variant
	buyer *apptest.Client
}

func TestOwnServersReplicas(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB) servers.Pair{"postgres": servers.Postgres, "mariadb": servers.MariaDB} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := replicated{Pair: start(t)}
			r.Shop = apptest.Start(t, apptest.WithAlipay(), apptest.Flags("--database-url="+r.Primary.URL, "--replica-url="+r.Replica.URL))
			r.other, r.tea, r.buyer = r.AddNode(), r.Variant("30.00", 50), r.Customer()
			r.moneyAndIdentityUseThePrimary(t)
			r.reportsUseTheReplicaOnlyOnceItHasCaughtUp(t)
			r.theDoctorFindsUnsafeSettings(t, name)
			r.aLaggingReplicaHidesNoOwnWrite(t)
			r.aDeadReplicaFailsNoRequest(t)
			r.nodesReconnectToThePrimary(t)
		})
	}
}

func (r replicated) listed(client *apptest.Client) int {
	page := client.Must(`{ items(first: 20, search: "item") { totalCount nodes { title } } }`, nil)
	return len(page.Get("nodes").Array())
}

func (r replicated) replicaReads() int64 { return r.App.DB.Replicas.Status()[0].Reads }

func (r replicated) awaitReplicaUse() {
	before := r.replicaReads()
	r.Eventually(func() bool { return r.listed(r.buyer) > 0 && r.replicaReads() > before })
}

func (r replicated) moneyAndIdentityUseThePrimary(t *testing.T) {
	r.awaitReplicaUse()
	before := r.replicaReads()
	r.buyer.Order(r.buyer.Place(r.tea, 1))
	r.buyer.Wallet()
	r.listed(r.Staff())
	require.Equal(t, before, r.replicaReads())
}

func (r replicated) reportsUseTheReplicaOnlyOnceItHasCaughtUp(t *testing.T) {
	staff := r.Staff()
	for _, report := range []string{`{ salesDays(days: 2) { orders } }`, `{ bestSellers { units } }`, `{ lowStock(atMost: 1) { id } }`} {
		before := r.replicaReads()
		r.Eventually(func() bool { return staff.Must(report, nil).IsArray() && r.replicaReads() > before })
	}
	r.buyer.TopUp("30.00")
	order := r.buyer.Place(r.tea, 1)
	r.StopReplay()
	defer r.StartReplay()
	r.OK(r.buyer.TryPay(order, "WALLET"))
	require.JSONEq(t, `[{"units": 1}]`, staff.On(r.other).Must(`{ bestSellers { units } }`, nil).Raw)
}

func (r replicated) aLaggingReplicaHidesNoOwnWrite(t *testing.T) {
	r.awaitReplicaUse()
	r.StopReplay()
	r.Variant("10.00", 1)
	require.Equal(t, 2, r.listed(r.buyer), "on the node that made the edit")
	require.Equal(t, 2, r.listed(r.Staff().On(r.other)))
	newcomer := r.Customer()
	require.Equal(t, "PENDING_PAYMENT", newcomer.On(r.other).Order(newcomer.Place(r.tea, 1)).Get("status").String())

	r.Eventually(func() bool { return !r.other.App.DB.Replicas.Status()[0].InUse })
	r.Eventually(func() bool { return r.listed(r.buyer.On(r.other)) == 2 })
	require.Equal(t, app.Failing, doctorFindings(t, r.Shop)["replica 1"].Verdict)
	r.StartReplay()
}

func (r replicated) theDoctorFindsUnsafeSettings(t *testing.T, server string) {
	if server == "mariadb" {
		require.Equal(t, app.Sound, doctorFindings(t, r.Shop)["durability"].Verdict)
		r.Primary.Exec("SET GLOBAL innodb_flush_log_at_trx_commit = 2")
	}
	findings := doctorFindings(t, r.Shop)
	require.Equal(t, app.Failing, findings["durability"].Verdict)
	require.Regexp(t, "fsync = off|innodb_flush_log_at_trx_commit = 2", findings["durability"].Detail)
	require.Contains(t, findings["replica 1"].Detail, "A write ")
	require.NotEqual(t, app.Failing, findings["replica 1"].Verdict)
}

func (r replicated) aDeadReplicaFailsNoRequest(t *testing.T) {
	r.awaitReplicaUse()
	r.Replica.Kill()
	require.Equal(t, 2, r.listed(r.buyer))
	require.Equal(t, 2, r.listed(r.buyer.On(r.AddNode())), "a node starts without it")
	r.Replica.Start()
	r.awaitReplicaUse()
}

func (r replicated) nodesReconnectToThePrimary(t *testing.T) {
	order := r.buyer.Place(r.tea, 1)
	r.Primary.Kill()
	for range 10 {
		require.Equal(t, "UNAVAILABLE", r.buyer.TryOrder(apptest.Lines(apptest.Line(r.tea, 1))).Code())
	}
	// No heartbeat reaches the replica, so nothing shows it to be current.
	r.Eventually(func() bool { return !r.App.DB.Replicas.Status()[0].InUse && !r.other.App.DB.Replicas.Status()[0].InUse })
	time.Sleep(time.Second) // The PostgreSQL driver tests only connections that have been idle for this long.
	r.Primary.Start()
	for _, node := range []*apptest.Node{r.Node, r.other} {
		r.Eventually(func() bool { return r.buyer.On(node).TryOrder(apptest.Lines(apptest.Line(r.tea, 1))).Code() == "" })
		require.Equal(t, order, r.buyer.On(node).Order(order).Get("id").String())
	}
}
