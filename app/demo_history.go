package app

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/cashier"
	"github.com/pailou-shop/pailou/domain/checkout"
	"github.com/pailou-shop/pailou/domain/fulfilment"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/domain/refunding"
)

const (
	historyDays     = 30
	historyShoppers = 4
	oneDay          = 24 * time.Hour
)

// pastOrder is a sale in the demo's history.
type pastOrder struct {
	at      time.Time
	shopper int
	lines   []domain.Units
}

type pastShopper struct {
	domain.Actor
	address domain.ID
}

// demoHistory fills the dashboard's charts. It turns the clock back and goes through the same use
// cases as any order, so the books balance. Nothing else reads the clock before the node serves.
func (a *App) demoHistory(ctx context.Context, demo *demoShop) error {
	clock := a.options.Now
	defer func() { a.options.Now = clock }()
	now := a.Runtime.Now()
	travel := func(to time.Time) { a.options.Now = func() time.Time { return to } }

	travel(now.Add(-historyDays * oneDay))
	shoppers := make([]pastShopper, historyShoppers)
	for i := range shoppers {
		var err error
		if shoppers[i], err = a.demoShopper(ctx, demo, i+1); err != nil {
			return err
		}
	}
	orders := planHistory(demo, now)
	// One commit instead of hundreds. Wallets pay, so nothing in it calls the gateway.
	return a.Runtime.InTx(ctx, func(ctx context.Context) error {
		if err := a.demoDelivery(ctx, demo, orders); err != nil {
			return err
		}
		for i, past := range orders {
			if err := a.demoPastOrder(ctx, demo, i, past, shoppers[past.shopper], func(after time.Duration) bool {
				travel(past.at.Add(after))
				return past.at.Add(after).Before(now)
			}); err != nil {
				return err
			}
		}
		return nil
	})
}

// planHistory is the same in every demo: trade that grows, and favours the first of these goods.
func planHistory(demo *demoShop, now time.Time) []pastOrder {
	goods := []string{
		"LONGJING-50", "JASMINE-100", "GAIWAN-110", "CAKE-OSMANTHUS", "LONGJING-100", "TIEGUANYIN-125", "KEEMUN-100",
		"CUP-CELADON", "PUER-357", "HICKORY-100", "PEONY-100", "DAHONGPAO-50", "TRAY-BAMBOO", "GIFT-SEASONS",
	}
	dice := rand.New(rand.NewPCG(2, 9)) //nolint:gosec // Sample data.
	var orders []pastOrder
	for day := range historyDays - 1 {
		count := 2 + day/12 + dice.IntN(2)
		for i := range count {
			past := pastOrder{shopper: dice.IntN(historyShoppers)}
			past.at = now.Add(time.Duration(day+1-historyDays)*oneDay + time.Duration(i)*oneDay/time.Duration(count) + time.Duration(dice.IntN(180))*time.Minute)
			picks := []int{dice.IntN(len(goods)), dice.IntN(1 + dice.IntN(len(goods)))}
			for _, pick := range slices.Compact(picks) {
				past.lines = append(past.lines, domain.Units{VariantID: demo.variants[goods[pick]].ID, Quantity: 1 + dice.IntN(2)})
			}
			orders = append(orders, past)
		}
	}
	return orders
}

func (a *App) demoShopper(ctx context.Context, demo *demoShop, number int) (pastShopper, error) {
	accounts, name := a.API.Core.Accounts, fmt.Sprint("shopper-", number)
	user, err := accounts.Register(ctx, account.Registration{Username: name, Email: name + "@example.com", Password: DemoPassword}, domain.Customer)
	if err != nil {
		return pastShopper{}, err
	}
	actor := domain.Actor{ID: user.ID, Role: user.Role}
	address, err := accounts.AddAddress(ctx, actor, domain.PostalAddress{
		Recipient: fmt.Sprint("示例顾客 ", number), Phone: "13800000000", Province: "江苏省", City: "苏州市", Street: fmt.Sprintf("示例街 %d 号", number),
	})
	if err != nil {
		return pastShopper{}, err
	}
	topUp, err := a.API.Treasury.Cashier.TopUp(ctx, actor, "demo-top-up", cashier.TopUpRequest{Way: cashier.Way{Method: payment.AlipayQR}, Amount: 15000_00})
	if err != nil {
		return pastShopper{}, err
	}
	return pastShopper{actor, address.ID}, errors.Join(demo.alipay.Pay(topUp.Number()), demo.alipay.SendDue(ctx))
}

// demoDelivery stocks what the history sells, which leaves the catalogue's own stock for visitors.
func (a *App) demoDelivery(ctx context.Context, demo *demoShop, orders []pastOrder) error {
	sold := map[domain.ID]int{}
	for _, past := range orders {
		for _, line := range past.lines {
			sold[line.VariantID] += line.Quantity
		}
	}
	for variant, units := range sold {
		if err := a.API.Core.Stock.Adjust(ctx, demo.staff, variant, units, "进货 Delivery"); err != nil {
			return err
		}
	}
	return nil
}

// demoPastOrder takes an order as far as it has had time to come. reach moves the clock to so long
// after the order was placed, and reports whether that is still in the past.
func (a *App) demoPastOrder(ctx context.Context, demo *demoShop, i int, past pastOrder, buyer pastShopper, reach func(time.Duration) bool) error {
	t, key := a.API.Treasury, fmt.Sprint("demo-history-", i)
	reach(0)
	o, err := a.API.Core.Checkout.Place(ctx, buyer.Actor, key, checkout.Request{AddressID: buyer.address, Lines: past.lines})
	if err != nil {
		return err
	}
	if _, err := t.Cashier.Start(ctx, buyer.Actor, o.ID, cashier.Way{Method: payment.Wallet}); err != nil || !reach(oneDay) {
		return err
	}
	tracking := fulfilment.Tracking{Carrier: "示例快递", TrackingNumber: fmt.Sprint("DEMO", 1000+i)}
	if _, err := t.Fulfilment.Ship(ctx, demo.staff, o.ID, tracking); err != nil || !reach(3*oneDay) {
		return err
	}
	if _, err := t.Fulfilment.ConfirmReceipt(ctx, buyer.Actor, o.ID); err != nil || i%13 != 6 {
		return err
	}
	_, err = t.Refunding.Refund(ctx, demo.staff, key, refunding.Request{OrderID: o.ID, Extent: refunding.Extent{Lines: past.lines[:1]}, Reason: "运输中破损"})
	return err
}
