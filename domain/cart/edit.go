package cart

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Add puts quantity more units in the customer's cart.
func (s *Service) Add(ctx context.Context, customer domain.Actor, variant domain.ID, quantity int) (*Cart, error) {
	var check domain.Check
	check.Range("quantity", quantity, 1, MaxQuantity)
	if err := check.Err(); err != nil {
		return nil, err
	}
	return s.edit(ctx, customer, func(ctx context.Context, cart *Cart) error {
		return s.set(ctx, customer, cart, variant, cart.quantityOf(variant)+quantity)
	})
}

// Set makes a line's quantity exactly this. Zero removes the line.
func (s *Service) Set(ctx context.Context, customer domain.Actor, variant domain.ID, quantity int) (*Cart, error) {
	return s.edit(ctx, customer, func(ctx context.Context, cart *Cart) error {
		if quantity != 0 {
			return s.set(ctx, customer, cart, variant, quantity)
		}
		cart.Lines = slices.DeleteFunc(cart.Lines, func(line Line) bool { return line.VariantID == variant })
		return s.Store.Remove(ctx, customer.ID, variant)
	})
}

// Merge folds a guest's lines into the cart. The larger quantity wins, so a retry is harmless.
// It returns a warning for each line that it left out.
func (s *Service) Merge(ctx context.Context, customer domain.Actor, wanted []domain.Units) (*Cart, []Warning, error) {
	var skipped []Warning
	merged, err := s.edit(ctx, customer, func(ctx context.Context, cart *Cart) error {
		guest, gone, err := s.Price(ctx, wanted)
		if err != nil {
			return err
		}
		skipped = nil
		for _, variant := range gone {
			skipped = append(skipped, Gone(variant))
		}
		for _, line := range guest.Lines {
			switch held := cart.quantityOf(line.VariantID); {
			case !line.OnSale:
				skipped = append(skipped, Gone(line.VariantID))
			case held == 0 && len(cart.Lines) >= MaxLines:
				skipped = append(skipped, Warning{line.VariantID, CartFull, "The cart has no room for this."})
			case line.Quantity > held:
				if err := s.put(ctx, customer, cart, line); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	return merged, skipped, nil
}

// Clear empties the cart.
func (s *Service) Clear(ctx context.Context, customer domain.Actor) (*Cart, error) {
	return &Cart{}, s.Store.Clear(ctx, customer.ID)
}

func (s *Service) edit(ctx context.Context, customer domain.Actor, change func(context.Context, *Cart) error) (*Cart, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Cart, error) {
		if err := s.Store.LockCustomer(ctx, customer.ID); err != nil {
			return nil, err
		}
		cart, err := s.Of(ctx, customer)
		if err != nil {
			return nil, err
		}
		return cart, change(ctx, cart)
	})
}

// set refuses to raise a line past what can be bought, but lets any line be lowered.
func (s *Service) set(ctx context.Context, customer domain.Actor, cart *Cart, variant domain.ID, quantity int) error {
	if quantity < 0 || quantity > MaxQuantity {
		return domain.RefuseField(domain.Invalid, "quantity", "A line holds from 1 to %d units.", MaxQuantity)
	}
	offer, err := s.offer(ctx, cart, variant)
	if err != nil {
		return err
	}
	line := Line{Offer: offer, Quantity: quantity, SeenPrice: offer.Price}
	if quantity > cart.quantityOf(variant) {
		if err := line.orderable(); err != nil {
			return domain.At("variantId", err)
		}
	}
	return s.put(ctx, customer, cart, line)
}

func (s *Service) offer(ctx context.Context, cart *Cart, variant domain.ID) (*Offer, error) {
	if i := cart.index(variant); i >= 0 {
		return cart.Lines[i].Offer, nil
	}
	if len(cart.Lines) >= MaxLines {
		return nil, domain.Refuse(domain.LimitReached, "A cart holds at most %d lines.", MaxLines)
	}
	offers, err := s.Store.Offers(ctx, []domain.ID{variant})
	if err != nil {
		return nil, err
	}
	if offer, found := offers[variant]; found && offer.OnSale {
		return offer, nil
	}
	return nil, domain.At("variantId", domain.Missing("variant on sale"))
}

func (s *Service) put(ctx context.Context, customer domain.Actor, cart *Cart, line Line) error {
	if i := cart.index(line.VariantID); i >= 0 {
		cart.Lines[i] = line
	} else {
		cart.Lines = append(cart.Lines, line)
	}
	entry := Entry{Units: domain.Units{VariantID: line.VariantID, Quantity: line.Quantity}, SeenPrice: line.SeenPrice}
	return s.Store.Put(ctx, customer.ID, entry, s.NewID())
}

func (c *Cart) index(variant domain.ID) int {
	return slices.IndexFunc(c.Lines, func(line Line) bool { return line.VariantID == variant })
}

func (c *Cart) quantityOf(variant domain.ID) int {
	if i := c.index(variant); i >= 0 {
		return c.Lines[i].Quantity
	}
	return 0
}
