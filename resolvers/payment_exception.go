package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) PaymentExceptions(ctx context.Context, first *int, after *string, resolved bool) (*model.PaymentExceptionConnection, error) {
	return paged(&input{}, first, after, model.PaymentExceptions, func(page domain.PageRequest) (domain.Page[*payment.Exception], error) {
		return r.Treasury.Payments.Exceptions(ctx, resolved, page)
	})
}

func (r mutation) PaymentExceptionResolve(ctx context.Context, id, resolution string) (*generated.PaymentExceptionPayload, error) {
	var in input
	target := in.id("id", model.ExceptionKind, id)
	e, refusals, err := attempt(&in, func() (*payment.Exception, error) {
		return r.Treasury.Payments.Resolve(ctx, auth.ActorOf(ctx), target, resolution)
	})
	return &generated.PaymentExceptionPayload{PaymentException: model.One(model.PaymentExceptions, e), UserErrors: refusals}, err
}

type exceptionResolver struct{ *Resolver }

func (r *Resolver) PaymentException() generated.PaymentExceptionResolver { return exceptionResolver{r} }

func (r exceptionResolver) Payment(ctx context.Context, e *model.PaymentException) (*model.Payment, error) {
	return loadOne(ctx, e.Batch, "payment", e, func(e *model.PaymentException) domain.ID { return e.PaymentID }, r.paymentsByID())
}

func (r exceptionResolver) Refund(ctx context.Context, e *model.PaymentException) (*model.Refund, error) {
	return loadOne(ctx, e.Batch, "refund", e, func(e *model.PaymentException) domain.ID { return e.RefundID }, fetcher[*model.Refund]{
		wrapping(r.Treasury.Payments.Store.RefundsByID, model.Refunds), func(refund *model.Refund) domain.ID { return refund.Refund.ID },
	})
}
