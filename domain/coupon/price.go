package coupon

import (
	"cmp"
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Goods is one line of an order, as far as a coupon cares.
type Goods struct {
	CategoryID domain.ID
	Total      domain.Money
}

// Choice is what one of a customer's coupons would do for an order.
type Choice struct {
	Held     *Held
	Discount domain.Money
	// Shares splits Discount over the goods.
	Shares []domain.Money
	// Refusal says why it does not apply, or is nil.
	Refusal error
}

// Choose prices goods with one of the customer's coupons, and refuses one that does not apply.
func (s *Service) Choose(ctx context.Context, customer, id domain.ID, goods []Goods) (*Choice, error) {
	held, coupon, err := s.own(ctx, s.Store.Held, customer, id)
	if err != nil {
		return nil, err
	}
	choice, err := s.weigh(ctx, held, coupon, goods)
	if err != nil {
		return nil, err
	}
	return choice, choice.Refusal
}

// Choices weighs the customer's newest unused coupons, up to a page of them. The best comes first:
// the one that takes most off, and of those the one that expires soonest.
func (s *Service) Choices(ctx context.Context, customer domain.ID, goods []Goods) ([]*Choice, error) {
	unused, err := s.ListHeld(ctx, customer, Unused, domain.PageRequest{First: domain.MaxPageSize})
	if err != nil || len(unused.Entries) == 0 {
		return nil, err
	}
	byCoupon, ids := map[domain.ID]*Held{}, make([]domain.ID, len(unused.Entries))
	for i, held := range unused.Entries {
		byCoupon[held.CouponID], ids[i] = held, held.CouponID
	}
	coupons, err := s.Store.ByID(ctx, ids)
	if err != nil {
		return nil, err
	}
	choices := make([]*Choice, len(coupons))
	for i, coupon := range coupons {
		if choices[i], err = s.weigh(ctx, byCoupon[coupon.ID], coupon, goods); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(choices, func(a, b *Choice) int {
		return cmp.Or(cmp.Compare(b.Discount, a.Discount), a.Held.ExpiresAt.Compare(b.Held.ExpiresAt), cmp.Compare(a.Held.ID, b.Held.ID))
	})
	return choices, nil
}

func (s *Service) weigh(ctx context.Context, held *Held, coupon *Coupon, goods []Goods) (*Choice, error) {
	var scope []domain.ID
	if coupon.CategoryID != 0 {
		var err error
		if scope, err = s.Store.Scope(ctx, coupon.CategoryID); err != nil {
			return nil, err
		}
	}
	var spend domain.Money
	weights := make([]domain.Money, len(goods))
	for i, line := range goods {
		if coupon.CategoryID == 0 || slices.Contains(scope, line.CategoryID) {
			weights[i], spend = line.Total, spend+line.Total
		}
	}

	choice := &Choice{Held: held}
	switch {
	case coupon.UsableOn == TopUps:
		choice.Refusal = notApplicable("This coupon is for top-ups only.")
	case spend == 0:
		choice.Refusal = notApplicable("None of these goods is covered by this coupon.")
	default:
		choice.Discount, choice.Refusal = coupon.off(spend)
		choice.Shares = choice.Discount.Split(weights)
	}
	if choice.Refusal == nil && choice.Discount == 0 {
		choice.Refusal = notApplicable("This coupon would take nothing off.")
	}
	return choice, nil
}

// own reads a coupon that the customer can spend now.
func (s *Service) own(ctx context.Context, read func(context.Context, domain.ID) (*Held, error), customer, id domain.ID) (*Held, *Coupon, error) {
	held, err := read(ctx, id)
	switch {
	case domain.Is(err, domain.NotFound) || err == nil && held.CustomerID != customer:
		return nil, nil, domain.At("userCouponId", domain.Missing("coupon"))
	case err != nil:
		return nil, nil, err
	case held.Status == Used:
		return nil, nil, notApplicable("This coupon has been used.")
	case held.StatusAt(s.Now()) == Expired:
		return nil, nil, notApplicable("This coupon has expired.")
	}
	coupon, err := s.Store.Coupon(ctx, held.CouponID)
	return held, coupon, err
}
