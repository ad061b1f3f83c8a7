package app

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/checkout"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/listing"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/storage/cache"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

const maxUnpaidOrders = 20

func (a *App) wireCore(context.Context) error {
	core := &a.API.Core
	items, stock, orders := sqlstore.Catalog{DB: a.DB}, sqlstore.Stock{DB: a.DB}, sqlstore.Orders{DB: a.DB}
	core.Catalog = &catalog.Service{Runtime: a.Runtime, Store: cache.NewCatalog(a.cache, items)}
	core.Stock = &inventory.Service{Runtime: a.Runtime, Store: cache.NewStock(a.cache, stock)}
	core.Listing = &listing.Service{Runtime: a.Runtime, Catalog: core.Catalog, Stock: core.Stock}
	core.Carts = &cart.Service{Runtime: a.Runtime, Store: sqlstore.Carts{DB: a.DB}}
	core.Orders = &order.Service{Runtime: a.Runtime, Store: orders}
	core.Closer = &checkout.Closer{Runtime: a.Runtime, Orders: core.Orders, Stock: core.Stock}
	core.Checkout = &checkout.Service{
		Runtime: a.Runtime, Accounts: core.Accounts, Carts: core.Carts, Orders: core.Orders, Shop: core.Shop, Stock: core.Stock,
		Timeout: a.Config.OrderTimeout,
	}
	if !a.Limiter.Off {
		core.Checkout.MaxUnpaid = maxUnpaidOrders
	}

	a.Jobs.Add(jobs.Job{
		Name: "close-expired-orders", Description: "Closes orders that are unpaid at their deadline, and returns what they held.",
		Schedule: jobs.Every(a.closingInterval()), Sharded: true,
		Run: core.Closer.CloseExpired,
	})
	a.audits = append(a.audits, items.Audit, stock.Audit, orders.Audit)
	a.demoSteps = append(a.demoSteps, a.demoCatalog, a.demoHistory, a.demoShopping)
	return nil
}

// closingInterval is half of how late an order may close, which leaves the other half for the work.
func (a *App) closingInterval() time.Duration {
	return min(max(a.Config.OrderTimeout/10, time.Second), 15*time.Second) / 2
}
