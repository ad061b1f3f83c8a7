package app

import (
	"context"
	"fmt"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/checkout"
)

// DemoPassword opens each of the demo's accounts: admin, staff and customer.
const DemoPassword = "pailou-demo"

const demoShopName = "牌楼茶庄 Pailou Tea"

// demoShop is what the earlier steps of filling the demo leave for the later ones.
type demoShop struct {
	admin, staff, customer domain.Actor
	address                domain.ID
	// categories is by name and variants by SKU.
	categories map[string]domain.ID
	variants   map[string]*catalog.Variant
	alipay     *simulator.Simulator
}

// demoStep adds one area's part to a new demo shop, before the node serves.
type demoStep func(ctx context.Context, demo *demoShop) error

func (a *App) fillDemo(ctx context.Context) error {
	demo := &demoShop{categories: map[string]domain.ID{}, variants: map[string]*catalog.Variant{}}
	for _, sample := range []struct {
		name  string
		role  domain.Role
		actor *domain.Actor
	}{{"admin", domain.Admin, &demo.admin}, {"staff", domain.Staff, &demo.staff}, {"customer", domain.Customer, &demo.customer}} {
		user, err := a.API.Core.Accounts.Register(ctx, account.Registration{
			Username: sample.name, Email: sample.name + "@example.com", Password: DemoPassword,
		}, sample.role)
		// Whichever start takes the first name fills the shop.
		if domain.Is(err, domain.Taken) {
			return nil
		}
		if err != nil {
			return err
		}
		*sample.actor = domain.Actor{ID: user.ID, Role: user.Role}
	}
	for _, step := range a.demoSteps {
		if err := step(context.WithoutCancel(ctx), demo); err != nil {
			return fmt.Errorf("filling the demo shop: %w", err)
		}
	}
	return nil
}

func (a *App) demoShopping(ctx context.Context, demo *demoShop) error {
	core := a.API.Core
	address, err := core.Accounts.AddAddress(ctx, demo.customer, domain.PostalAddress{
		Recipient: "示例顾客", Phone: "13800000000", Province: "浙江省", City: "杭州市", District: "西湖区", Street: "示例路 1 号",
	})
	if err != nil {
		return err
	}
	demo.address = address.ID
	_, err = core.Checkout.Place(ctx, demo.customer, "demo-unpaid", checkout.Request{
		AddressID: address.ID, Lines: []domain.Units{{VariantID: demo.variants["CUP-CELADON"].ID, Quantity: 2}},
	})
	if err != nil {
		return err
	}
	_, err = core.Carts.Add(ctx, demo.customer, demo.variants["LONGJING-100"].ID, 1)
	return err
}
