package checkout

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/domain/order"
)

// Quote is the price of some lines. Place prices an order through the same code.
type Quote struct {
	Lines       []*order.Line
	Subtotal    domain.Money
	Discount    domain.Money
	ShippingFee domain.Money
	Warnings    []cart.Warning
	// Goods is Lines as a coupon sees them.
	Goods []coupon.Goods
	// CouponRefusal says why the coupon that was asked for took nothing off, or is nil.
	CouponRefusal error
}

// Total is what the buyer pays.
func (q *Quote) Total() domain.Money { return q.Subtotal - q.Discount + q.ShippingFee }

// Quote prices wanted, or the buyer's cart if that is nil. Lines that cannot be bought at all
// are left out with a warning.
func (s *Service) Quote(ctx context.Context, buyer domain.Actor, wanted []domain.Units, userCoupon domain.ID) (*Quote, error) {
	goods, gone, err := s.goods(ctx, buyer, wanted)
	if err != nil {
		return nil, err
	}
	var warnings []cart.Warning
	for _, variant := range gone {
		warnings = append(warnings, cart.Gone(variant))
	}
	for _, line := range goods.Lines {
		warnings = append(warnings, line.Warnings()...)
	}
	goods.Lines = slices.DeleteFunc(goods.Lines, func(line cart.Line) bool { return !line.OnSale })
	quote, err := s.price(ctx, goods)
	if err != nil {
		return nil, err
	}
	quote.Warnings = warnings
	if err = s.discount(ctx, buyer, quote, userCoupon); domain.Refusals(err) != nil {
		quote.CouponRefusal, err = err, nil
	}
	return quote, err
}

// discount takes a coupon, if there is one, off the quote's goods.
func (s *Service) discount(ctx context.Context, buyer domain.Actor, quote *Quote, userCoupon domain.ID) error {
	if userCoupon == 0 {
		return nil
	}
	choice, err := s.Coupons.Choose(ctx, buyer.ID, userCoupon, quote.Goods)
	if err != nil {
		return err
	}
	quote.Discount = choice.Discount
	for i, share := range choice.Shares {
		quote.Lines[i].Discount = share
	}
	return nil
}

func (s *Service) goods(ctx context.Context, buyer domain.Actor, wanted []domain.Units) (*cart.Cart, []domain.ID, error) {
	if wanted != nil {
		return s.Carts.Price(ctx, wanted)
	}
	if !buyer.SignedIn() {
		return nil, nil, domain.Refuse(domain.Unauthenticated, "Give the lines to price, or sign in to price your cart.")
	}
	goods, err := s.Carts.Of(ctx, buyer)
	return goods, nil, err
}

func (s *Service) price(ctx context.Context, goods *cart.Cart) (*Quote, error) {
	quote := &Quote{Subtotal: goods.Subtotal()}
	if len(goods.Lines) == 0 {
		return quote, nil
	}
	settings, err := s.Shop.Settings(ctx)
	if err != nil {
		return nil, err
	}
	quote.ShippingFee = settings.ShippingFor(quote.Subtotal)
	for _, line := range goods.Lines {
		quote.Goods = append(quote.Goods, coupon.Goods{CategoryID: line.CategoryID, Total: line.Total()})
		quote.Lines = append(quote.Lines, &order.Line{
			VariantID: line.VariantID, ItemID: line.ItemID, SKU: line.SKU, Title: line.Title,
			Options: line.Options, Quantity: line.Quantity, UnitPrice: line.Price,
		})
	}
	return quote, nil
}
