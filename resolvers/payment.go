package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cashier"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) PaymentMethods(context.Context) ([]payment.Method, error) {
	return r.Treasury.Cashier.Methods(), nil
}

func (r query) Payment(ctx context.Context, id string) (*model.Payment, error) {
	return lookUp(model.PaymentKind, id, model.Payments, func(id domain.ID) (*payment.Payment, error) {
		return r.Treasury.Payments.For(ctx, auth.ActorOf(ctx), id)
	})
}

func (r mutation) PaymentStart(ctx context.Context, fields generated.PaymentStartInput) (*generated.PaymentPayload, error) {
	var in input
	orderID := in.id("orderId", model.OrderKind, fields.OrderID)
	way := cashier.Way{Method: fields.Method, ReturnURL: orZero(fields.ReturnURL), QuitURL: orZero(fields.QuitURL)}
	return paymentPayload(&in, func() (*payment.Payment, error) {
		return r.Treasury.Cashier.Start(ctx, auth.ActorOf(ctx), orderID, way)
	})
}

func (r mutation) PaymentRefresh(ctx context.Context, id string) (*generated.PaymentPayload, error) {
	return actOn(ctx, model.PaymentKind, id, paymentPayload, r.Treasury.Cashier.Refresh)
}

func paymentPayload(in *input, useCase func() (*payment.Payment, error)) (*generated.PaymentPayload, error) {
	p, refusals, err := attempt(in, useCase)
	return &generated.PaymentPayload{Payment: model.One(model.Payments, p), UserErrors: refusals}, err
}

func (r orderResolver) Payments(ctx context.Context, o *model.Order) ([]*model.Payment, error) {
	return loadMany(ctx, o.Batch, "payments", o, idOfOrder, fetcher[*model.Payment]{
		wrapping(r.Treasury.Payments.Store.OfOrders, model.Payments), orderOfPayment,
	})
}

type paymentResolver struct{ *Resolver }

func (r *Resolver) Payment() generated.PaymentResolver { return paymentResolver{r} }

func (r paymentResolver) Order(ctx context.Context, p *model.Payment) (*model.Order, error) {
	return loadOne(ctx, p.Batch, "order", p, orderOfPayment, r.ordersByID())
}

func orderOfPayment(p *model.Payment) domain.ID { return p.OrderID }
