package app

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/admission"
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/domain/flashsale"
	"github.com/pailou-shop/pailou/domain/perks"
	"github.com/pailou-shop/pailou/domain/ratelimit"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

func (a *App) wirePromotions(context.Context) error {
	keeper := &admission.Keeper{Gates: redisstore.Gates{Client: a.Redis}, Now: a.Runtime.Now}
	if a.Redis == nil {
		keeper.Gates = memstore.NewGates()
	}
	core, promotions := a.API.Core, &a.API.Promotions
	coupons, sales := sqlstore.Coupons{DB: a.DB}, sqlstore.FlashSales{DB: a.DB}
	promotions.Coupons = &coupon.Service{Runtime: a.Runtime, Store: coupons, Keeper: keeper}
	promotions.Sales = &flashsale.Service{Runtime: a.Runtime, Store: sales, Keeper: keeper}
	promotions.Perks = &perks.Service{Accounts: core.Accounts, Coupons: promotions.Coupons, Ledger: a.API.Treasury.Ledger}

	core.Checkout.Coupons, core.Checkout.Sales = promotions.Coupons, promotions.Sales
	core.Closer.OnClosed = append(core.Closer.OnClosed, core.Checkout.ReturnPromotions)
	a.API.Treasury.Cashier.Coupons = promotions.Coupons
	outbox.Subscribe(a.Outbox, "welcome-coupons", promotions.Perks.Welcome)
	outbox.Subscribe(a.Outbox, "reopen-gate", promotions.Sales.Reopen)

	a.throttle.Limit(ratelimit.Rule{Name: "claim", Span: 10 * time.Second, PerUser: 60, PerAddress: 2000}, "couponClaim", "couponBuy")
	a.throttle.Limit(ratelimit.Rule{Name: "flash", Span: 10 * time.Second, PerUser: 60, PerAddress: 2000}, "flashSaleOrder")
	a.Jobs.Add(jobs.Job{
		Name: "expire-coupons", Description: "Marks and logs the coupons whose time has passed.", Schedule: jobs.Every(10 * time.Minute),
		Run: func(ctx context.Context, _ domain.Shard) (int, error) { return promotions.Coupons.Expire(ctx) },
	})
	a.audits = append(a.audits, coupons.Audit, sales.Audit)
	a.demoSteps = append(a.demoSteps, a.demoCoupons, a.demoFlashSales)
	return nil
}
