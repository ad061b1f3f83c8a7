package checkout

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/domain/order"
)

// Quote is the price of some lines. Place prices an order through the same code.
type Quote struct {
	Lines       []*order.Line
	Subtotal    domain.Money
	Discount    domain.Money
	ShippingFee domain.Money
	Warnings    []cart.Warning
}

// Total is what the buyer pays.
func (q *Quote) Total() domain.Money { return q.Subtotal - q.Discount + q.ShippingFee }

// Quote prices wanted, or the buyer's cart if that is nil. Lines that cannot be bought at all
// are left out with a warning.
func (s *Service) Quote(ctx context.Context, buyer domain.Actor, wanted []domain.Units) (*Quote, error) {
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
	return quote, nil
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
		quote.Lines = append(quote.Lines, &order.Line{
			VariantID: line.VariantID, ItemID: line.ItemID, SKU: line.SKU, Title: line.Title,
			Options: line.Options, Quantity: line.Quantity, UnitPrice: line.Price,
		})
	}
	return quote, nil
}
