package resolvers

import (
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/domain/flashsale"
	"github.com/pailou-shop/pailou/domain/perks"
	"github.com/pailou-shop/pailou/graph/model"
)

// Promotions holds the services of coupons and flash sales.
type Promotions struct {
	Coupons *coupon.Service
	Perks   *perks.Service
	Sales   *flashsale.Service
}

func (r *Resolver) promotionsNodes() nodeRules {
	return nodeRules{
		model.CouponNodeKind: nodeBy(r.Promotions.Coupons.For, model.Coupons),
		model.UserCouponKind: nodeBy(r.Promotions.Coupons.HeldFor, model.UserCoupons),
		model.FlashSaleKind:  nodeBy(r.flashSaleFor, model.FlashSales),
	}
}
