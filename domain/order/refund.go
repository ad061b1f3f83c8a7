package order

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// PartlyRefunded is the timeline's entry for a refund that leaves some money or goods.
const PartlyRefunded EventKind = "PARTLY_REFUNDED"

// Kept lists the goods in lines that have not been refunded.
func Kept(lines []*Line) []domain.Units {
	var kept []domain.Units
	for _, line := range lines {
		if quantity := line.Quantity - line.RefundedQuantity; quantity > 0 {
			kept = append(kept, domain.Units{VariantID: line.VariantID, Quantity: quantity})
		}
	}
	return kept
}

// RefundedShare is the fraction of the order that has been undone. A free order has no money to
// measure that by, so it counts only once all its goods are refunded.
func (o *Order) RefundedShare() (part, whole domain.Money) {
	if o.Status == Refunded && o.Total == 0 {
		return 1, 1
	}
	return o.Refunded, o.Total
}

// BookRefund adds a completed refund to a locked order, which is Refunded once neither money
// nor goods are left.
func (s *Service) BookRefund(ctx context.Context, o *Order, amount domain.Money, goods []domain.Units, actor domain.ID) error {
	for _, units := range goods {
		if err := s.Store.RefundUnits(ctx, o.ID, units); err != nil {
			return err
		}
	}
	lines, err := s.Lines(ctx, []domain.ID{o.ID})
	if err != nil {
		return err
	}
	if o.Refunded += amount; o.Refunded == o.Total && len(Kept(lines)) == 0 {
		return s.Move(ctx, o, Refunded, actor, amount.String())
	}
	if err := s.Store.Save(ctx, o); err != nil {
		return err
	}
	return s.Record(ctx, o, PartlyRefunded, actor, amount.String())
}
