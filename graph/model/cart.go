package model

import (
	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/domain/checkout"
)

type LineWarningCode = cart.WarningCode

type Cart struct{ *cart.Cart }

func (c *Cart) Lines() []*CartLine {
	return Batched(c.Cart.Lines, func(line cart.Line, batch *Batch[*CartLine]) *CartLine { return &CartLine{line, batch} })
}

type CartLine struct {
	cart.Line
	Batch *Batch[*CartLine]
}

func (l *CartLine) Warnings() []*LineWarning { return LineWarnings(l.Line.Warnings()) }

type LineWarning struct{ cart.Warning }

func LineWarnings(warnings []cart.Warning) []*LineWarning {
	return Each(warnings, func(warning cart.Warning) *LineWarning { return &LineWarning{warning} })
}

func (w *LineWarning) VariantID() string { return VariantKind.ID(w.Warning.VariantID) }

type Quote struct {
	*checkout.Quote
	Batch *Batch[*Quote]
}

func Quotes(quotes []*checkout.Quote) []*Quote {
	return Batched(quotes, func(quote *checkout.Quote, batch *Batch[*Quote]) *Quote { return &Quote{quote, batch} })
}

func (q *Quote) Lines() []*OrderLine      { return OrderLines(q.Quote.Lines) }
func (q *Quote) Warnings() []*LineWarning { return LineWarnings(q.Quote.Warnings) }
