package checkout

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/domain/flashsale"
	"github.com/pailou-shop/pailou/domain/order"
)

// FlashRequest asks for units of a flash sale. Its JSON form is the fingerprint behind its
// idempotency key.
type FlashRequest struct {
	FlashSaleID domain.ID `json:"flashSaleId"`
	AddressID   domain.ID `json:"addressId"`
	Quantity    int       `json:"quantity"`
}

// PlaceFlash makes an order at a flash sale's price, which no coupon lowers further.
// A repeated key returns the first order, even once the sale is sold out or over.
func (s *Service) PlaceFlash(ctx context.Context, buyer domain.Actor, key string, in FlashRequest) (placed *order.Order, err error) {
	var check domain.Check
	check.Range("quantity", in.Quantity, 1, cart.MaxQuantity)
	request, err := domain.NewIdempotency(key, in)
	check.Add("", err)
	if err := check.Err(); err != nil {
		return nil, err
	}
	purchase := &flashsale.Purchase{FlashSaleID: in.FlashSaleID, CustomerID: buyer.ID, IdempotencyKey: request.IdempotencyKey, Quantity: in.Quantity}
	err = s.Sales.Through(ctx, purchase, func() (bool, error) {
		placed, err = s.once(ctx, buyer, request, in.AddressID, func(ctx context.Context, o *order.Order) error {
			o.FlashSaleID, purchase.OrderID = in.FlashSaleID, o.ID
			quote, err := s.priceFlash(ctx, purchase)
			if err != nil {
				return err
			}
			return s.book(ctx, o, quote, func() error { return s.Sales.Take(ctx, purchase) })
		})
		return err == nil && placed.Status != order.Closed, err
	})
	return placed, err
}

func (s *Service) priceFlash(ctx context.Context, purchase *flashsale.Purchase) (*Quote, error) {
	sale, err := s.Sales.Check(ctx, purchase)
	if err != nil {
		return nil, err
	}
	goods, _, err := s.Carts.Price(ctx, []domain.Units{{VariantID: sale.VariantID, Quantity: purchase.Quantity}})
	if err != nil {
		return nil, err
	}
	if err := goods.Orderable(); err != nil {
		return nil, err
	}
	goods.Lines[0].Price = sale.Price
	return s.price(ctx, goods)
}

// ReturnPromotions is the Step that gives back a closed order's coupon or flash-sale units.
func (s *Service) ReturnPromotions(ctx context.Context, o *order.Order) error {
	switch {
	case o.UserCouponID != 0:
		return s.Coupons.ReturnFromOrder(ctx, o.UserCouponID, o.ID)
	case o.FlashSaleID != 0:
		return s.Sales.Return(ctx, o.ID)
	default:
		return nil
	}
}
