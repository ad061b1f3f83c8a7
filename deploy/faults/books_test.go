//go:build faults

package faults_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

const pageInfo = `pageInfo{hasNextPage endCursor}`

func fen(money gjson.Result) int64 { return int64(math.Round(money.Get("amount").Float() * 100)) }

// checkBooks compares the shop with all that its shoppers were ever told, and with Alipay.
func (s *shop) checkBooks(t *testing.T) {
	// Payments whose notification was lost, and refunds, take a job's next run.
	eventually(t, func() error {
		held := map[string]int64{}
		for _, p := range s.shoppers {
			if err := errors.Join(p.checkOrders(t.Context(), held), p.checkAccount(t.Context(), held)); err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
		return s.checkAlipay(held)
	})
	s.checkGoods(t)
	s.checkSignedOut(t)

	exceptions, err := s.admin.ask(t.Context(), `{ paymentExceptions { nodes{kind reason} } }`, nil)
	require.NoError(t, err)
	require.JSONEq(t, `{"nodes": []}`, exceptions.Raw)
	output, err := s.command("audit").CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// noteHeld records what the shop believes that it holds from each trade at Alipay.
func noteHeld(held map[string]int64, payments gjson.Result) {
	for _, payment := range payments.Array() {
		if payment.Get("method").String() != "WALLET" && payment.Get("paidAt").String() != "" {
			held[payment.Get("number").String()] = fen(payment.Get("amount")) - fen(payment.Get("refunded"))
		}
	}
}

const paymentFields = `number method paidAt amount{amount} refunded{amount}`

// checkOrders finds a lost order, and also one too many, which is what a repeat could make.
func (p *shopper) checkOrders(ctx context.Context, held map[string]int64) error {
	orders, err := p.all(ctx, `query($after: String) { orders(after: $after) { nodes{`+orderFields+` status payments{`+paymentFields+`}} `+pageInfo+` } }`)
	if err != nil {
		return err
	}
	for _, order := range orders {
		told := p.orders[order.Get("id").String()]
		if told == nil {
			return fmt.Errorf("an order was never acknowledged: %s", order.Raw)
		}
		if order.Get("[total,lines]").Raw != told.order.Get("[total,lines]").Raw || order.Get("status").String() != told.status {
			return fmt.Errorf("%s should be %s, and is %s", told.order.Raw, told.status, order.Raw)
		}
		noteHeld(held, order.Get("payments"))
	}
	if len(orders) != len(p.orders) {
		return fmt.Errorf("%d orders were acknowledged, and %d exist", len(p.orders), len(orders))
	}
	return nil
}

// checkAccount uses the session that the shopper registered with.
func (p *shopper) checkAccount(ctx context.Context, held map[string]int64) error {
	me, err := p.ask(ctx, `{ me { username walletBalance{amount} walletTopUps(first: 100) { nodes{`+paymentFields+`} } } }`, nil)
	if err != nil {
		return err
	}
	if me.Get("username").String() != p.name || fen(me.Get("walletBalance")) != p.wallet {
		return fmt.Errorf("should be signed in with %d fen, and is %s", p.wallet, me.Raw)
	}
	noteHeld(held, me.Get("walletTopUps.nodes"))

	coupons, err := p.all(ctx, `query($after: String) { myCoupons(first: 100, after: $after) { nodes{id} `+pageInfo+` } }`)
	unclaimed := func(coupon gjson.Result) bool { return !slices.Contains(p.coupons, coupon.Get("id").String()) }
	if err == nil && (len(coupons) != len(p.coupons) || slices.ContainsFunc(coupons, unclaimed)) {
		return fmt.Errorf("claimed the coupons %v, and has %v", p.coupons, coupons)
	}
	return err
}

func (s *shop) checkAlipay(held map[string]int64) error {
	for _, trade := range s.alipay.Trades() {
		if ours, paid := held[trade.Number]; paid == trade.PaidAt.IsZero() || ours != int64(trade.Held()) {
			return fmt.Errorf("the shop holds %d fen (paid: %t) of %+v", ours, paid, trade)
		}
		delete(held, trade.Number)
	}
	if len(held) > 0 {
		return fmt.Errorf("the shop holds money from trades that Alipay does not know: %v", held)
	}
	return nil
}

// checkGoods works out from the receipts alone what is left in stock, and that no offer was oversold.
func (s *shop) checkGoods(t *testing.T) {
	sold, grabbed := map[string]int64{}, map[string]int{}
	for _, p := range s.shoppers {
		for _, told := range p.orders {
			if told.status == "PAID" {
				sold[told.order.Get("lines.0.sku").String()] += told.order.Get("lines.0.quantity").Int()
				grabbed[told.sale]++
			}
		}
	}
	for _, item := range s.items {
		variant, err := s.admin.ask(t.Context(), `query($sku: String!) { variant(sku: $sku) { available } }`, vars{"sku": item.sku})
		require.NoError(t, err)
		require.Equal(t, firstStock-sold[item.sku], variant.Get("available").Int(), item.sku)
	}
	delete(grabbed, "")
	for sale, units := range grabbed {
		require.LessOrEqual(t, units, s.offerSize(), sale)
	}
}

// checkSignedOut asks often enough to reach every node.
func (s *shop) checkSignedOut(t *testing.T) {
	for _, gone := range slices.Repeat(s.signedOut, 4) {
		me, err := gone.ask(t.Context(), `{ me { username } }`, nil)
		require.NoError(t, err)
		require.Equal(t, "null", me.Raw, "a ticket came back")
	}
}

// cachedSession signs in and uses the ticket, which puts it in Redis. The result signs it out.
func (s *shop) cachedSession(t *testing.T) (signOut func()) {
	session := s.signIn(t, s.shoppers[0].name)
	me, err := session.ask(t.Context(), `{ me { username } }`, nil)
	require.NoError(t, err)
	require.Equal(t, s.shoppers[0].name, me.Get("username").String())
	return func() {
		_, err := session.ask(t.Context(), `mutation { signOut { userErrors{code message} } }`, nil)
		require.NoError(t, err)
		s.signedOut = append(s.signedOut, session)
		s.checkSignedOut(t)
	}
}
