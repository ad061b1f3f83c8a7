package app

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/adapters/alipay"
	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cashier"
	"github.com/pailou-shop/pailou/domain/checkout"
	"github.com/pailou-shop/pailou/domain/fulfilment"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/domain/refunding"
)

// SimulatorPath is where a demo shop serves its stand-in for Alipay.
const SimulatorPath = "/demo/alipay"

// simulateAlipay points config at a simulator in this process. The two never touch the network.
func (a *App) simulateAlipay(config *alipay.Config) error {
	dir := filepath.Join(a.Config.Dir(), "alipay")
	appKey, appErr := simulator.KeptKey(filepath.Join(dir, "app.key"))
	alipayKey, alipayErr := simulator.KeptKey(filepath.Join(dir, "alipay.key"))
	if err := errors.Join(appErr, alipayErr); err != nil {
		return err
	}
	config.AppID, config.SellerID, config.Transport = "2021000000000000", "2088000000000000", simulator.InProcess{Handler: a.routes}
	sim, err := simulator.New(simulator.Config{
		URL: a.PublicURL.String() + SimulatorPath, AppID: config.AppID, SellerID: config.SellerID,
		AppKey: &appKey.PublicKey, AlipayKey: alipayKey, Now: a.Runtime.Now, Transport: config.Transport, BooksFile: filepath.Join(dir, "books.json"),
	})
	if err != nil {
		return err
	}
	config.Gateway, config.Keys = sim.GatewayURL(), alipay.Keys{App: appKey, Alipay: &alipayKey.PublicKey}
	a.routes.Handle(SimulatorPath+"/", http.StripPrefix(SimulatorPath, sim))
	a.workers = append(a.workers, func(ctx context.Context) error {
		for {
			select {
			case <-ctx.Done():
				return nil
			case <-time.After(time.Second):
				if err := sim.SendDue(ctx); err != nil {
					a.Log.WarnContext(ctx, "the Alipay simulator could not save its books", "error", err)
				}
			}
		}
	})
	share := func(_ context.Context, demo *demoShop) error {
		demo.alipay = sim
		return nil
	}
	a.demoSteps = slices.Concat([]demoStep{share}, a.demoSteps, []demoStep{a.demoPayments})
	return nil
}

// demoPayments leaves the customer with credit, and with an order at each stage after payment.
func (a *App) demoPayments(ctx context.Context, demo *demoShop) error {
	t, sim := a.API.Treasury, demo.alipay
	topUp, err := t.Cashier.TopUp(ctx, demo.customer, "demo-top-up", cashier.TopUpRequest{Way: cashier.Way{Method: payment.AlipayQR}, Amount: 1000_00})
	if err != nil {
		return err
	}
	if err := errors.Join(sim.Pay(topUp.Number()), sim.SendDue(ctx)); err != nil {
		return err
	}
	tea, cup := demo.variants["LONGJING-100"].ID, demo.variants["CUP-CELADON"].ID
	var orders []domain.ID
	for i, method := range []payment.Method{payment.AlipayQR, payment.AlipayQR, payment.Wallet} {
		o, err := a.API.Core.Checkout.Place(ctx, demo.customer, fmt.Sprint("demo-paid-", i), checkout.Request{
			AddressID: demo.address, Lines: []domain.Units{{VariantID: tea, Quantity: 1}, {VariantID: cup, Quantity: 3 - i}},
		})
		if err != nil {
			return err
		}
		p, err := t.Cashier.Start(ctx, demo.customer, o.ID, cashier.Way{Method: method})
		if err == nil && method != payment.Wallet {
			err = errors.Join(sim.Pay(p.Number()), sim.SendDue(ctx))
		}
		if err != nil {
			return err
		}
		orders = append(orders, o.ID)
	}
	return a.demoAftermath(ctx, demo, orders[0], orders[1], cup)
}

func (a *App) demoAftermath(ctx context.Context, demo *demoShop, completed, shipped, cup domain.ID) error {
	t := a.API.Treasury
	for i, id := range []domain.ID{completed, shipped} {
		if _, err := t.Fulfilment.Ship(ctx, demo.staff, id, fulfilment.Tracking{Carrier: "示例快递", TrackingNumber: fmt.Sprint("DEMO000", i+1)}); err != nil {
			return err
		}
	}
	if _, err := t.Fulfilment.ConfirmReceipt(ctx, demo.customer, completed); err != nil {
		return err
	}
	oneCup := refunding.Extent{Lines: []domain.Units{{VariantID: cup, Quantity: 1}}}
	if _, err := t.Refunding.Refund(ctx, demo.staff, "demo-refund", refunding.Request{OrderID: completed, Extent: oneCup, Reason: "运输中破损"}); err != nil {
		return err
	}
	_, err := t.Refunding.Ask(ctx, demo.customer, "demo-request", refunding.Request{OrderID: shipped, Extent: oneCup, Reason: "多买了一只杯子"})
	return err
}
