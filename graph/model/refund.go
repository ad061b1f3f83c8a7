package model

import "github.com/pailou-shop/pailou/domain/payment"

const (
	RefundKind Kind = "Refund"
	// ExceptionKind is not named after its type, because the schema has an enum PaymentExceptionKind.
	ExceptionKind Kind = "PaymentException"
)

type (
	RefundStatus               = payment.RefundStatus
	RefundCause                = payment.Cause
	RefundConnection           = Connection[*Refund]
	RefundEdge                 = Edge[*Refund]
	PaymentExceptionKind       = payment.ExceptionKind
	PaymentExceptionConnection = Connection[*PaymentException]
	PaymentExceptionEdge       = Edge[*PaymentException]
)

// Refund is only ever built for its customer or for staff.
type Refund struct {
	*payment.Refund
	Batch *Batch[*Refund]
}

func Refunds(refunds []*payment.Refund) []*Refund {
	return Batched(refunds, func(r *payment.Refund, batch *Batch[*Refund]) *Refund { return &Refund{r, batch} })
}

func (r *Refund) ID() string      { return RefundKind.ID(r.Refund.ID) }
func (r *Refund) Reason() *string { return Optional(r.Refund.Reason) }
func (r *Refund) Reply() *string  { return Optional(r.Refund.Reply) }

type RefundLine struct {
	Line     *OrderLine
	Quantity int
}

// PaymentException is only ever built for staff.
type PaymentException struct {
	*payment.Exception
	Batch *Batch[*PaymentException]
}

func PaymentExceptions(exceptions []*payment.Exception) []*PaymentException {
	return Batched(exceptions, func(e *payment.Exception, batch *Batch[*PaymentException]) *PaymentException {
		return &PaymentException{e, batch}
	})
}

func (e *PaymentException) ID() string          { return ExceptionKind.ID(e.Exception.ID) }
func (e *PaymentException) Resolution() *string { return Optional(e.Exception.Resolution) }
