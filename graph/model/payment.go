package model

import (
	"time"

	"github.com/pailou-shop/pailou/adapters/qrcode"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/fulfilment"
	"github.com/pailou-shop/pailou/domain/payment"
)

const PaymentKind Kind = "Payment"

type (
	PaymentMethod     = payment.Method
	PaymentStatus     = payment.Status
	PaymentConnection = Connection[*Payment]
	PaymentEdge       = Edge[*Payment]
	Shipment          = fulfilment.Shipment
)

// Payment is only ever built for its payer or for staff.
type Payment struct {
	*payment.Payment
	Batch *Batch[*Payment]
}

func Payments(payments []*payment.Payment) []*Payment {
	return Batched(payments, func(p *payment.Payment, batch *Batch[*Payment]) *Payment { return &Payment{p, batch} })
}

func (p *Payment) ID() string                { return PaymentKind.ID(p.Payment.ID) }
func (p *Payment) GatewayNumber() *string    { return Optional(p.Payment.GatewayNumber) }
func (p *Payment) Credit() *domain.Money     { return Optional(p.Payment.Credit) }
func (p *Payment) ReturnCause() *RefundCause { return Optional(p.Surplus) }
func (p *Payment) QRCode() *string           { return whilePending(p, p.Checkout.QRCode) }
func (p *Payment) Form() *string             { return whilePending(p, p.Checkout.Form) }
func (p *Payment) PayURL() *string           { return whilePending(p, p.Checkout.PayURL) }
func (p *Payment) OrderString() *string      { return whilePending(p, p.Checkout.OrderString) }
func (p *Payment) PayBy() *time.Time         { return whilePending(p, p.Deadline()) }

func (p *Payment) QRImage() (*string, error) {
	text := p.QRCode()
	if text == nil {
		return nil, nil
	}
	image, err := qrcode.DataURL(*text)
	return &image, err
}

func whilePending[T comparable](p *Payment, value T) *T {
	if p.Status != payment.Pending {
		return nil
	}
	return Optional(value)
}
