package checkout

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
)

// Request asks for an order. Its JSON form is the fingerprint behind its idempotency key.
type Request struct {
	AddressID domain.ID `json:"addressId"`
	// Lines is nil to order the cart.
	Lines         []domain.Units `json:"lines,omitzero"`
	ExpectedTotal *domain.Money  `json:"expectedTotal,omitzero"`
	UserCouponID  domain.ID      `json:"userCouponId,omitzero"`
}

// Place makes an order. Stock, coupon, cart and order change together or not at all.
// A repeated key returns the first order.
func (s *Service) Place(ctx context.Context, buyer domain.Actor, key string, in Request) (*order.Order, error) {
	request, err := domain.NewIdempotency(key, in)
	if err != nil {
		return nil, err
	}
	return s.once(ctx, buyer, request, in.AddressID, func(ctx context.Context, o *order.Order) error {
		goods, gone, err := s.goods(ctx, buyer, in.Lines)
		if err != nil {
			return err
		}
		if len(gone) > 0 {
			return domain.At("lines", domain.Missing("variant"))
		}
		if err := goods.Orderable(); err != nil {
			return err
		}
		quote, err := s.price(ctx, goods)
		if err != nil {
			return err
		}
		if err := s.discount(ctx, buyer, quote, in.UserCouponID); err != nil {
			return err
		}
		if in.ExpectedTotal != nil && *in.ExpectedTotal != quote.Total() {
			return domain.RefuseField(domain.PriceChanged, "expectedTotal", "The total is now %s.", quote.Total())
		}
		if in.Lines == nil {
			if _, err := s.Carts.Clear(ctx, buyer); err != nil {
				return err
			}
		}
		o.UserCouponID = in.UserCouponID
		return s.book(ctx, o, quote, func() error {
			if o.UserCouponID == 0 {
				return nil
			}
			return s.Coupons.RedeemForOrder(ctx, buyer.ID, o.UserCouponID, o.ID)
		})
	})
}

// once lets fill complete a new order, unless the request has made one already. The buyer is
// locked first, so of two requests at once the second sees all that the first did.
func (s *Service) once(ctx context.Context, buyer domain.Actor, request domain.Idempotency, addressID domain.ID, fill Step) (*order.Order, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*order.Order, error) {
		if err := s.Accounts.Lock(ctx, buyer.ID); err != nil {
			return nil, err
		}
		if first, err := s.Orders.Repeated(ctx, buyer.ID, request); first != nil || err != nil {
			return first, err
		}
		address, err := s.Accounts.Address(ctx, buyer, addressID)
		if err != nil {
			return nil, domain.At("addressId", err)
		}
		if err := s.checkUnpaid(ctx, buyer); err != nil {
			return nil, err
		}
		now := s.Now()
		o := &order.Order{
			ID: s.NewID(), CustomerID: buyer.ID, Address: address.PostalAddress,
			Idempotency: request, CreatedAt: now, PayBy: now.Add(s.Timeout),
		}
		if err := fill(ctx, o); err != nil {
			return nil, err
		}
		return o, runSteps(ctx, s.OnPlaced, o)
	})
}

func (s *Service) checkUnpaid(ctx context.Context, buyer domain.Actor) error {
	if s.MaxUnpaid == 0 {
		return nil
	}
	unpaid, err := s.Orders.CountUnpaid(ctx, buyer.ID)
	if err == nil && unpaid >= s.MaxUnpaid {
		return domain.Refuse(domain.LimitReached, "You have %d unpaid orders. Pay or cancel one first.", unpaid)
	}
	return err
}

// book stores the order at the quoted price. It takes the promotion and the stock last, because
// other buyers of the same sale or variant wait from then until the commit.
func (s *Service) book(ctx context.Context, o *order.Order, quote *Quote, takePromotion func() error) error {
	if max(quote.Subtotal, quote.Total()) > domain.MaxMoney {
		return domain.Refuse(domain.Invalid, "One order can come to at most %s.", domain.MaxMoney)
	}
	o.Subtotal, o.Discount, o.ShippingFee, o.Total = quote.Subtotal, quote.Discount, quote.ShippingFee, quote.Total()
	if err := s.Orders.Create(ctx, o, quote.Lines); err != nil {
		return err
	}
	if err := takePromotion(); err != nil {
		return err
	}
	return s.Stock.Reserve(ctx, order.Units(quote.Lines))
}
