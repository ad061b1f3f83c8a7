//go:build faults

package faults_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tidwall/gjson"
)

const orderFields = `id total{amount} lines{sku quantity}`

// receipt is what a shopper was told about an order, and what must have become of it.
type receipt struct {
	order  gjson.Result
	status string
	sale   string
}

// shopper remembers everything that the shop has acknowledged to one customer.
type shopper struct {
	caller
	shop          *shop
	number        int
	name, address string

	visits  int
	orders  map[string]*receipt
	coupons []string
	// wallet is in fen.
	wallet int64
}

// visit browses, orders and settles the order, each time in the next of a few ways.
func (p *shopper) visit(ctx context.Context) (ordered bool, err error) {
	p.visits++
	wanted := p.shop.items[(p.number+p.visits)%len(p.shop.items)]
	if err := p.browse(ctx, wanted); err != nil {
		return false, err
	}
	var placed *receipt
	if p.visits%3 == 0 {
		placed, err = p.grab(ctx)
	} else {
		placed, err = p.buy(ctx, wanted)
	}
	if placed == nil || err != nil {
		return false, err
	}
	ways := []func(context.Context, *receipt) error{p.pay, p.payFromWallet, p.pay, p.payAndReturn, p.cancel}
	return true, ways[(p.number+p.visits)%len(ways)](ctx, placed)
}

func (p *shopper) key(purpose string) string { return fmt.Sprint(p.name, "-", purpose, "-", p.visits) }

func (p *shopper) browse(ctx context.Context, wanted item) error {
	guest := caller{api: p.api}
	home, homeErr := guest.ask(ctx, `{ home { hotItems{title} flashSales{remaining} coupons{title} } }`, nil)
	found, searchErr := p.ask(ctx, `{ items(search: "green") { nodes{title} } }`, nil)
	page, pageErr := guest.ask(ctx, `query($id: ID!) { item(id: $id) { variants{sku available} } }`, vars{"id": wanted.id})
	if err := errors.Join(homeErr, searchErr, pageErr); err != nil {
		return err
	}
	if !home.IsObject() || len(found.Get("nodes").Array()) != len(p.shop.items) || page.Get("variants.0.sku").String() != wanted.sku {
		return fmt.Errorf("the catalogue is wrong: %s %s %s", home.Raw, found.Raw, page.Raw)
	}
	return nil
}

// claim returns the shopper's copy of this visit's coupon, or nothing if it has run out.
func (p *shopper) claim(ctx context.Context) (string, error) {
	coupon, err := p.shop.coupon(ctx, p.visits)
	if err != nil {
		return "", err
	}
	got, err := p.ask(ctx, `mutation($id: ID!) { couponClaim(id: $id) { userCoupon{id} userErrors{code message} } }`, vars{"id": coupon}, "SOLD_OUT", "ALREADY_CLAIMED")
	if err != nil || got.refusal == "SOLD_OUT" {
		return "", err
	}
	held := got.Get("userCoupon.id").String()
	if got.refusal != "" && got.repeated {
		got, err = p.ask(ctx, `{ myCoupons(status: UNUSED, first: 100) { nodes{id coupon{id}} } }`, nil)
		held = got.Get(fmt.Sprintf("nodes.#(coupon.id==%q).id", coupon)).String()
	}
	if err == nil && held == "" {
		err = fmt.Errorf("told ALREADY_CLAIMED of a coupon that is not held: %s", got.Raw)
	}
	p.coupons = append(p.coupons, held)
	return held, err
}

func (p *shopper) buy(ctx context.Context, wanted item) (*receipt, error) {
	held, err := p.claim(ctx)
	if err != nil {
		return nil, err
	}
	input := vars{"lines": []vars{{"variantId": wanted.variant, "quantity": 1 + p.visits%2}}}
	if held != "" {
		input["userCouponId"] = held
	}
	return p.place(ctx, `mutation($input: OrderPlaceInput!) { orderPlace(input: $input) { order{`+orderFields+`} userErrors{code message} } }`, input)
}

func (p *shopper) grab(ctx context.Context) (*receipt, error) {
	sale, err := p.shop.flashSale(ctx, p.visits/3)
	if err != nil {
		return nil, err
	}
	placed, err := p.place(ctx, `mutation($input: FlashSaleOrderInput!) { flashSaleOrder(input: $input) { order{`+orderFields+`} userErrors{code message} } }`,
		vars{"flashSaleId": sale}, "SOLD_OUT")
	if placed != nil {
		placed.sale = sale
	}
	return placed, err
}

// place returns nil for a refusal that is listed. Some orders are sent twice, as by a double click.
func (p *shopper) place(ctx context.Context, query string, input vars, refusals ...string) (*receipt, error) {
	input["idempotencyKey"], input["addressId"] = p.key("order"), p.address
	got, err := p.ask(ctx, query, vars{"input": input}, refusals...)
	if err != nil || got.refusal != "" {
		return nil, err
	}
	placed := &receipt{order: got.Get("order")}
	p.orders[placed.id()] = placed
	if (p.number+p.visits)%4 != 0 {
		return placed, nil
	}
	again, err := p.ask(ctx, query, vars{"input": input})
	if err == nil && again.Raw != got.Raw {
		err = fmt.Errorf("one key gave %s and then %s", got.Raw, again.Raw)
	}
	return placed, err
}

func (r *receipt) id() string { return r.order.Get("id").String() }

const startPayment = `mutation($input: PaymentStartInput!) { paymentStart(input: $input) { payment{number} userErrors{code message} } }`

func (p *shopper) pay(ctx context.Context, placed *receipt) error {
	started, err := p.ask(ctx, startPayment, vars{"input": vars{"orderId": placed.id(), "method": "ALIPAY_QR"}})
	if err != nil {
		return err
	}
	placed.status = "PAID"
	return p.shop.payAtAlipay(ctx, started.Get("payment.number").String())
}

// payFromWallet tops up by a yuan more than the order costs.
func (p *shopper) payFromWallet(ctx context.Context, placed *receipt) error {
	amount := fen(placed.order.Get("total")) + 100
	started, err := p.ask(ctx, `mutation($input: WalletTopUpInput!) { walletTopUp(input: $input) { payment{id number} userErrors{code message} } }`,
		vars{"input": vars{"idempotencyKey": p.key("top-up"), "amount": fmt.Sprintf("%d.%02d", amount/100, amount%100), "method": "ALIPAY_QR"}})
	if err != nil {
		return err
	}
	if err := p.shop.payAtAlipay(ctx, started.Get("payment.number").String()); err != nil {
		return err
	}
	if err := p.await(ctx, "payment", started.Get("payment.id").String(), "SUCCEEDED"); err != nil {
		return err
	}
	placed.status, p.wallet = "PAID", p.wallet+100
	return p.change(ctx, startPayment, vars{"input": vars{"orderId": placed.id(), "method": "WALLET"}})
}

func (p *shopper) payAndReturn(ctx context.Context, placed *receipt) error {
	if err := p.pay(ctx, placed); err != nil {
		return err
	}
	if err := p.await(ctx, "order", placed.id(), "PAID"); err != nil {
		return err
	}
	placed.status = "REFUNDED"
	_, err := p.shop.admin.ask(ctx, `mutation($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors{code message} } }`,
		vars{"input": vars{"idempotencyKey": p.key("refund"), "orderId": placed.id(), "full": true, "restock": true}})
	return err
}

func (p *shopper) cancel(ctx context.Context, placed *receipt) error {
	placed.status = "CLOSED"
	return p.change(ctx, `mutation($id: ID!) { orderCancel(id: $id) { userErrors{code message} } }`, vars{"id": placed.id()})
}

// await only reads, so it is the shop that must find a payment whose notification was lost.
func (p *shopper) await(ctx context.Context, field, id, status string) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(500 * time.Millisecond) {
		got, err := p.ask(ctx, `query($id: ID!) { `+field+`(id: $id) { status } }`, vars{"id": id})
		if err != nil || got.Get("status").String() == status {
			return err
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("%s %s is %s, not %s", field, id, got.Raw, status)
		}
	}
}
