package refunding

import (
	"context"
	"fmt"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

// Extent says how much to refund. Exactly one of its fields is set.
type Extent struct {
	Amount *domain.Money  `json:"amount,omitzero"`
	Lines  []domain.Units `json:"lines,omitzero"`
	Full   bool           `json:"full,omitzero"`
}

func (e Extent) check(check *domain.Check) {
	given := slices.DeleteFunc([]bool{e.Amount != nil, e.Lines != nil, e.Full}, func(set bool) bool { return !set })
	check.That(len(given) == 1, "", "Give exactly one of amount, lines and full.")
	check.That(e.Lines == nil || len(e.Lines) > 0, "lines", "Must not be empty.")
	if e.Amount != nil {
		check.Money("amount", *e.Amount, 1)
	}
	for i, line := range e.Lines {
		check.That(line.Quantity > 0, fmt.Sprintf("lines.%d.quantity", i), "Must be at least 1.")
	}
}

// Remainder is what an order still has to refund, after the refunds that are done or under way.
type Remainder struct {
	Amount domain.Money
	lines  []*order.Line
	units  map[domain.ID]int
}

// RemainderOf works out the remainder from all of an order's lines and refunds.
func RemainderOf(o *order.Order, lines []*order.Line, refunds []*payment.Refund) *Remainder {
	left := &Remainder{lines: lines, units: map[domain.ID]int{}}
	if o.Status == order.PendingPayment || o.Status == order.Closed {
		return left
	}
	left.Amount = o.Total
	for _, line := range lines {
		left.units[line.VariantID] = line.Quantity
	}
	for _, r := range refunds {
		if r.Status.Counts() && !r.Cause.Surplus() {
			left.Amount -= r.Amount
			for _, units := range r.Goods {
				left.units[units.VariantID] -= units.Quantity
			}
		}
	}
	return left
}

func (s *Service) remainder(ctx context.Context, o *order.Order) (*Remainder, []*payment.Refund, error) {
	if o.Status == order.PendingPayment || o.Status == order.Closed {
		return nil, nil, domain.Refuse(domain.InvalidState, "This order was not paid, so there is nothing to refund.")
	}
	lines, err := s.Orders.Lines(ctx, []domain.ID{o.ID})
	if err != nil {
		return nil, nil, err
	}
	refunds, err := s.Payments.Store.RefundsOfOrders(ctx, []domain.ID{o.ID})
	return RemainderOf(o, lines, refunds), refunds, err
}

// Measure returns the money and goods in an extent, if the remainder covers it. A refund that takes
// the last of the money also takes the last of the goods.
func (left *Remainder) Measure(e Extent) (domain.Money, []domain.Units, error) {
	amount, field := left.Amount, "full"
	var err error
	switch {
	case e.Amount != nil:
		amount, field = *e.Amount, "amount"
	case e.Lines != nil:
		field = "lines"
		amount, err = left.price(e.Lines)
	}
	if err != nil {
		return 0, nil, err
	}
	goods := e.Lines
	if e.Full || amount > 0 && amount == left.Amount {
		goods = left.goods()
	}
	if amount > left.Amount || amount == 0 && len(goods) == 0 {
		return 0, nil, domain.RefuseField(domain.RefundTooLarge, field, "Only %s is left to refund.", left.Amount)
	}
	return amount, goods, nil
}

// price values units at what was paid for them. Each unit's share is the step between two running
// totals, so the shares of a line add up to it exactly.
func (left *Remainder) price(wanted []domain.Units) (sum domain.Money, err error) {
	for i, units := range wanted {
		field := fmt.Sprintf("lines.%d.", i)
		at := slices.IndexFunc(left.lines, func(line *order.Line) bool { return line.VariantID == units.VariantID })
		switch remaining := left.units[units.VariantID]; {
		case at < 0:
			return 0, domain.RefuseField(domain.NotFound, field+"variantId", "This order has no such line.")
		case slices.ContainsFunc(wanted[:i], func(earlier domain.Units) bool { return earlier.VariantID == units.VariantID }):
			return 0, domain.RefuseField(domain.Invalid, field+"variantId", "List each variant once.")
		case units.Quantity > remaining:
			return 0, domain.RefuseField(domain.RefundTooLarge, field+"quantity", "Only %d of these are left to refund.", remaining)
		default:
			line := left.lines[at]
			upTo := func(count int) domain.Money { return line.Total().Times(count) / domain.Money(line.Quantity) }
			sum += upTo(remaining) - upTo(remaining-units.Quantity)
		}
	}
	return sum, nil
}

func (left *Remainder) goods() []domain.Units {
	var all []domain.Units
	for _, line := range left.lines {
		if quantity := left.units[line.VariantID]; quantity > 0 {
			all = append(all, domain.Units{VariantID: line.VariantID, Quantity: quantity})
		}
	}
	return all
}
