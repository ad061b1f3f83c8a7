package app

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/domain/flashsale"
)

func (a *App) demoCoupons(ctx context.Context, demo *demoShop) error {
	coupons := a.API.Promotions.Coupons
	for _, terms := range []coupon.Terms{
		{Title: "满 100 减 5 · 5 off from 100", Kind: coupon.Cash, Amount: 5_00, MinSpend: 100_00},
		{Title: "茶具满 200 减 30 · 30 off teaware", Kind: coupon.Cash, Amount: 30_00, MinSpend: 200_00, Quantity: 200, CategoryID: demo.categories["茶具 Teaware"]},
		{Title: "积分换 10 元 · 10 off for points", Kind: coupon.Cash, Amount: 10_00, MinSpend: 50_00, PointsPrice: 20},
		{Title: "新客九折 · 10% off for newcomers", Kind: coupon.Discount, BasisPointsOff: 10_00, MaxDiscount: coupon.DefaultCap, MinSpend: 100_00},
		{Title: "邀请好友充 100 送 10 · 10 extra for a referral", Kind: coupon.Bonus, Amount: 10_00, MinSpend: 100_00},
	} {
		terms.ValidDays, terms.UsableOn = 30, coupon.Anything
		created, err := coupons.Create(ctx, demo.staff, terms)
		if err != nil {
			return err
		}
		if _, err := coupons.Review(ctx, demo.admin, created.ID, true, created.Revision, ""); err != nil {
			return err
		}
	}
	_, err := coupons.Create(ctx, demo.staff, coupon.Terms{
		Title: "礼盒满 300 减 50 · 50 off gifts", Kind: coupon.Cash, Amount: 50_00, MinSpend: 300_00, Quantity: 50,
		ValidDays: 14, UsableOn: coupon.Orders, CategoryID: demo.categories["礼盒 Gifts"],
	})
	return err
}

func (a *App) demoFlashSales(ctx context.Context, demo *demoShop) error {
	const week = 7 * 24 * time.Hour
	hour := a.Runtime.Now().Truncate(time.Hour)
	for _, sale := range []*flashsale.Sale{
		{VariantID: demo.variants["POT-GLASS"].ID, Price: 39_00, Quantity: 20, PerUserLimit: 1, StartsAt: hour, EndsAt: hour.Add(week)},
		{VariantID: demo.variants["DAHONGPAO-50"].ID, Price: 49_00, Quantity: 30, PerUserLimit: 2, StartsAt: hour.Add(3 * time.Hour), EndsAt: hour.Add(4 * week)},
	} {
		if _, err := a.API.Promotions.Sales.Create(ctx, sale); err != nil {
			return err
		}
	}
	return nil
}
