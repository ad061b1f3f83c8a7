//go:build unix

package app_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
	"github.com/pailou-shop/pailou/storage/storagetest/servers"
)

func TestOwnServersTheShopGoesOnWithoutRedis(t *testing.T) {
	t.Parallel()
	type fault struct{ begin, end func(*servers.Server) }
	for name, fault := range map[string]fault{
		"hung":   {(*servers.Server).Hang, (*servers.Server).Resume},
		"killed": {(*servers.Server).Kill, (*servers.Server).Start},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := servers.Redis(t, "appendonly yes")
			shop := apptest.Start(t, apptest.Flags("--redis-url=redis://"+redis.Addr(), "--rate-limit=on"))
			idle := shop.AddNode()
			tea, coupon, buyer, leaver := shop.Variant("30.00", 5), shop.Coupon(), shop.Customer(), shop.Customer()
			sale := shop.FlashSale(shop.Variant("50.00", 5), 2)
			const me = `{ me { id } }`
			require.Equal(t, leaver.ID, leaver.On(idle).Must(me, nil).Get("id").String())
			redisIsDown := func(servers int) func() bool {
				return func() bool { return shop.App.Redis.Down() == servers && idle.App.Redis.Down() == servers }
			}

			fault.begin(redis)
			shop.Eventually(redisIsDown(1))
			require.Len(t, shop.Guest().Must(`{ items(first: 5) { nodes { title engagement { likes } } } }`, nil).Get("nodes").Array(), 2)
			shop.Guest().Must(`mutation($login: String!, $password: String!) {
				signIn(input: {login: $login, password: $password}) { userErrors { code } } }`,
				apptest.Vars{"login": buyer.Username, "password": apptest.Password})
			buyer.Claim(coupon)
			buyer.Place(tea, 1)
			shop.OK(buyer.TryGrab(sale))
			shop.OK(buyer.TryCheckIn())
			leaver.Must(`mutation { signOut { userErrors { code } } }`, nil)
			// Nothing is left to tell Redis of the sign-out.
			storagetest.Exec(t, shop.Database, "DELETE FROM outbox WHERE topic = 'auth.tickets-outdated'")

			fault.end(redis)
			shop.Eventually(redisIsDown(0))
			for _, node := range []*apptest.Node{shop.Node, idle, shop.AddNode()} {
				require.Empty(t, leaver.On(node).Do(me, nil).Value().Get("id").String())
				require.Equal(t, buyer.ID, buyer.On(node).Must(me, nil).Get("id").String())
			}
		})
	}
}

func TestOwnServersTheDoctorExplainsRedisSettings(t *testing.T) {
	t.Parallel()
	redis := servers.Redis(t)
	shop := apptest.Start(t, apptest.Flags("--redis-url=redis://"+redis.Addr()))
	for _, step := range []struct {
		setting, value, part string
		verdict              app.Verdict
		detail               string
	}{
		{"maxmemory", "0", "redis memory", app.Warning, "no maxmemory"},
		{"maxmemory", "64mb", "redis memory", app.Warning, "noeviction"},
		{"maxmemory-policy", "allkeys-lru", "redis memory", app.Warning, "allkeys-lru"},
		{"maxmemory-policy", "volatile-lru", "redis memory", app.Sound, "would expire"},
		{"save", "3600 1", "redis disk", app.Warning, "RDB"},
		{"stop-writes-on-bgsave-error", "no", "redis disk", app.Sound, "Without AOF"},
		{"appendonly", "yes", "redis disk", app.Sound, "With AOF"},
		{"appendfsync", "always", "redis disk", app.Warning, "everysec"},
	} {
		require.NoError(t, redis.Do("CONFIG", "SET", step.setting, step.value).Err())
		finding := doctorFindings(t, shop)[step.part]
		require.Equal(t, step.verdict, finding.Verdict, finding)
		require.Contains(t, finding.Detail, step.detail)
	}
}
