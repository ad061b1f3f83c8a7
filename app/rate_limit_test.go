package app_test

import (
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

var limitedBehindProxy = apptest.Flags("--rate-limit=on", "--trusted-proxy=127.0.0.0/8")

// claimsByAlias sends fifty claims in one request, and returns how many were rate limited.
func claimsByAlias(shop *apptest.Shop, user *apptest.Client, coupon string) (limited int, reply apptest.Reply) {
	var fields strings.Builder
	for i := range 50 {
		fmt.Fprintf(&fields, "c%d: couponClaim(id: $id) { userErrors{code} } ", i)
	}
	// Holding the clock back keeps the calls in one window on a slow machine.
	defer shop.SetTime(shop.Now())
	reply = user.Do(`mutation($id: ID!) {`+fields.String()+`}`, vars{"id": coupon})
	return len(reply.Get(`errors.#(extensions.code=="RATE_LIMITED")#`).Array()), reply
}

func TestRateLimitsCountAliasesPerUser(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, limitedBehindProxy)
	other := shop.Node
	if shop.Redis.URL != "" {
		other = shop.AddNode()
	}
	coupon, user := shop.Coupon(), shop.Customer()

	limited, _ := claimsByAlias(shop, user, coupon)
	require.Zero(t, limited)
	limited, reply := claimsByAlias(shop, user.On(other), coupon)
	require.Equal(t, 40, limited)
	require.InDelta(t, 6, reply.Get("errors.0.extensions.retryAfterSeconds").Int(), 5)

	shop.Customer().Claim(coupon)
	shop.Advance(20 * time.Second)
	require.Equal(t, "ALREADY_CLAIMED", user.TryClaim(coupon).Code())
}

func TestLimitsAndSalesHoldWhileRedisIsDown(t *testing.T) {
	t.Parallel()
	closed, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = closed.Close() })
	go func() {
		for connection, err := closed.Accept(); err == nil; connection, err = closed.Accept() {
			_ = connection.Close()
		}
	}()
	shop := apptest.Start(t, apptest.Flags("--rate-limit=on", "--redis-url=redis://"+closed.Addr().String()))
	coupon, user := shop.Coupon(vars{"quantity": 1}), shop.Customer()

	claimsByAlias(shop, user, coupon)
	limited, _ := claimsByAlias(shop, user, coupon)

	require.Equal(t, 40, limited)
	require.Equal(t, "SOLD_OUT", shop.Customer().TryClaim(coupon).Code())
	shop.OK(user.TryGrab(shop.FlashSale(shop.Variant("30.00", 5), 1)))
}

func TestStrangersCannotLockTheOwnerOut(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, limitedBehindProxy)
	owner := shop.Customer()
	from := func(host int) *apptest.Client {
		return shop.Guest().With("X-Forwarded-For", fmt.Sprint("192.0.2.", host))
	}
	guess := func(host, times int) map[string]int {
		return apptest.Tally(apptest.Together(times, func(int) apptest.Reply { return trySignIn(from(host), owner.Username, "a wrong password") }))
	}

	require.Equal(t, map[string]int{"INVALID_CREDENTIALS": 10, "RATE_LIMITED": 50}, guess(1, 60))
	require.Equal(t, map[string]int{"INVALID_CREDENTIALS": 2, "RATE_LIMITED": 3}, guess(2, 5), "the account is under siege")

	for range 3 {
		shop.OK(trySignIn(from(3), owner.Username, apptest.Password))
	}
}

func TestForwardedAddressesCountOnlyFromTrustedProxies(t *testing.T) {
	t.Parallel()
	for name, example := range map[string]struct {
		flags     apptest.Option
		forwarded string
	}{
		"no proxy is trusted":                  {apptest.Flags("--rate-limit=on"), "192.0.2.%d"},
		"the client wrote the start of a list": {limitedBehindProxy, "192.0.2.%d, 198.51.100.7, 127.0.0.9"},
	} {
		shop := apptest.Start(t, example.flags)
		replies := apptest.Together(12, func(i int) apptest.Reply {
			return trySignIn(shop.Guest().With("X-Forwarded-For", fmt.Sprintf(example.forwarded, i)), "nobody", "a wrong password")
		})
		require.Equal(t, map[string]int{"INVALID_CREDENTIALS": 10, "RATE_LIMITED": 2}, apptest.Tally(replies), name)
	}
}

func TestUnpaidOrdersAreCapped(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, limitedBehindProxy)
	tea, buyer := shop.Variant("30.00", 99), shop.Customer()
	first := buyer.Place(tea, 1)

	replies := apptest.Together(25, func(int) apptest.Reply { return buyer.TryOrder(apptest.Lines(apptest.Line(tea, 1))) })

	require.Equal(t, map[string]int{"": 19, "LIMIT_REACHED": 6}, apptest.Tally(replies))
	shop.OK(buyer.TryCancel(first))
	buyer.Place(tea, 1)
}
