// Package checkout turns lines into orders, and closes the orders that go unpaid.
package checkout

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/domain/flashsale"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/shop"
)

// Step is another feature's part in an order's transaction.
type Step func(ctx context.Context, o *order.Order) error

func runSteps(ctx context.Context, steps []Step, o *order.Order) error {
	for _, step := range steps {
		if err := step(ctx, o); err != nil {
			return err
		}
	}
	return nil
}

// Service quotes and places orders.
type Service struct {
	domain.Runtime
	Accounts *account.Service
	Carts    *cart.Service
	Coupons  *coupon.Service
	Sales    *flashsale.Service
	Orders   *order.Service
	Shop     *shop.Service
	Stock    *inventory.Service
	// Timeout is how long a buyer has to pay.
	Timeout time.Duration
	// MaxUnpaid caps one customer's unpaid orders, so that nobody hoards stock. Zero is no cap.
	MaxUnpaid int
	// OnPlaced runs last in the transaction that places an order.
	OnPlaced []Step
}
