package cart

import (
	"errors"
	"fmt"

	"github.com/pailou-shop/pailou/domain"
)

// WarningCode names what a customer should know about a line before ordering.
type WarningCode string

// The warnings.
const (
	OffSale      WarningCode = "OFF_SALE"
	OutOfStock   WarningCode = "OUT_OF_STOCK"
	PriceChanged WarningCode = "PRICE_CHANGED"
	CartFull     WarningCode = "CART_FULL"
)

// Warning concerns the line of one variant.
type Warning struct {
	VariantID domain.ID
	Code      WarningCode
	Message   string
}

// Gone is the warning for a line that was left out because its variant cannot be bought.
func Gone(variant domain.ID) Warning {
	return Warning{variant, OffSale, "This is no longer on sale."}
}

// Warnings lists what has happened to the line since the customer chose it.
// No message names a stock count, which the shop may have chosen to hide.
func (l Line) Warnings() []Warning {
	if !l.OnSale {
		return []Warning{Gone(l.VariantID)}
	}
	var warnings []Warning
	if !l.covers(l.Quantity) {
		warnings = append(warnings, Warning{l.VariantID, OutOfStock, "There is not enough of this in stock."})
	}
	if l.Price != l.SeenPrice {
		message := fmt.Sprintf("The price changed from %s to %s.", l.SeenPrice, l.Price)
		warnings = append(warnings, Warning{l.VariantID, PriceChanged, message})
	}
	return warnings
}

// Orderable returns the refusals that an order of this cart would meet.
func (c *Cart) Orderable() error {
	if len(c.Lines) == 0 {
		return domain.Refuse(domain.CartEmpty, "There is nothing to order.")
	}
	refusals := make([]error, len(c.Lines))
	for i, line := range c.Lines {
		refusals[i] = line.orderable()
	}
	return errors.Join(refusals...)
}

func (l Line) orderable() error {
	switch {
	case !l.OnSale:
		return domain.Refuse(domain.NotActive, "%s is no longer on sale.", l.SKU)
	case !l.covers(l.Quantity):
		return domain.Refuse(domain.OutOfStock, "There is not enough of %s (%s) in stock.", l.Title, l.SKU)
	default:
		return nil
	}
}
