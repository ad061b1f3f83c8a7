// Package cart keeps what customers mean to buy, and prices lines at today's prices.
package cart

import (
	"context"
	"fmt"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of a cart, and so of an order.
const (
	MaxLines    = 100
	MaxQuantity = 9999
)

// Entry is a stored line. SeenPrice is the unit price when the customer last changed it.
type Entry struct {
	domain.Units
	SeenPrice domain.Money
}

// Offer is a variant as a buyer meets it now.
type Offer struct {
	VariantID  domain.ID
	ItemID     domain.ID
	CategoryID domain.ID
	SKU        string
	Title      string
	Options    []domain.Option
	Price      domain.Money
	// OnSale needs both the variant and its item to be on sale.
	OnSale bool
	// Available is nil if stock is untracked.
	Available *int
}

func (o *Offer) covers(quantity int) bool { return o.Available == nil || *o.Available >= quantity }

// Line is a quantity of an offer.
type Line struct {
	*Offer
	Quantity  int
	SeenPrice domain.Money
}

// Total is the line at today's price.
func (l Line) Total() domain.Money { return l.Price.Times(l.Quantity) }

// Cart is a list of priced lines, oldest first.
type Cart struct {
	Lines []Line
}

// Subtotal adds up the lines that are on sale.
func (c *Cart) Subtotal() domain.Money {
	var sum domain.Money
	for _, line := range c.Lines {
		if line.OnSale {
			sum += line.Total()
		}
	}
	return sum
}

// Store keeps carts, and reads offers from the primary database.
type Store interface {
	// LockCustomer makes the customer's other changes wait for this transaction.
	LockCustomer(ctx context.Context, customer domain.ID) error
	Lines(ctx context.Context, customer domain.ID) ([]Line, error)
	// Offers leaves out variants that do not exist.
	Offers(ctx context.Context, variants []domain.ID) (map[domain.ID]*Offer, error)
	// Put adds or replaces a line. Position orders the lines, and is kept on replacing.
	Put(ctx context.Context, customer domain.ID, entry Entry, position domain.ID) error
	Remove(ctx context.Context, customer, variant domain.ID) error
	Clear(ctx context.Context, customer domain.ID) error
}

// Service holds the use cases of carts.
type Service struct {
	domain.Runtime
	Store Store
}

// Of returns the customer's cart.
func (s *Service) Of(ctx context.Context, customer domain.Actor) (*Cart, error) {
	lines, err := s.Store.Lines(ctx, customer.ID)
	if err != nil {
		return nil, err
	}
	return &Cart{Lines: lines}, nil
}

// Price prices lines that are in no cart. Lines of one variant are added together.
// It also returns the variants that do not exist.
func (s *Service) Price(ctx context.Context, wanted []domain.Units) (*Cart, []domain.ID, error) {
	wanted, err := combine(wanted)
	if err != nil {
		return nil, nil, err
	}
	variants := make([]domain.ID, len(wanted))
	for i, units := range wanted {
		variants[i] = units.VariantID
	}
	offers, err := s.Store.Offers(ctx, variants)
	if err != nil {
		return nil, nil, err
	}
	var priced Cart
	var gone []domain.ID
	for _, units := range wanted {
		if offer, found := offers[units.VariantID]; found {
			priced.Lines = append(priced.Lines, Line{Offer: offer, Quantity: units.Quantity, SeenPrice: offer.Price})
		} else {
			gone = append(gone, units.VariantID)
		}
	}
	return &priced, gone, nil
}

func combine(wanted []domain.Units) ([]domain.Units, error) {
	var check domain.Check
	check.That(len(wanted) <= MaxLines, "lines", "Give at most %d lines.", MaxLines)
	var combined []domain.Units
	for i, units := range wanted {
		at := slices.IndexFunc(combined, func(earlier domain.Units) bool { return earlier.VariantID == units.VariantID })
		if at < 0 {
			at, combined = len(combined), append(combined, domain.Units{VariantID: units.VariantID})
		}
		combined[at].Quantity += units.Quantity
		check.That(units.Quantity >= 1 && combined[at].Quantity <= MaxQuantity,
			fmt.Sprintf("lines.%d.quantity", i), "Must be from 1 to %d.", MaxQuantity)
	}
	return combined, check.Err()
}
