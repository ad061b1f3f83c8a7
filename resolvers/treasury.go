package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cashier"
	"github.com/pailou-shop/pailou/domain/fulfilment"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/domain/refunding"
	"github.com/pailou-shop/pailou/graph/model"
)

// Treasury holds the services of payments, the wallet, refunds and fulfilment.
type Treasury struct {
	Payments   *payment.Service
	Ledger     *ledger.Service
	Cashier    *cashier.Service
	Refunding  *refunding.Service
	Fulfilment *fulfilment.Service
	Watcher    *order.Watcher
}

func (r *Resolver) treasuryNodes() nodeRules {
	payments := r.Treasury.Payments
	return nodeRules{
		model.PaymentKind:   nodeBy(payments.For, model.Payments),
		model.RefundKind:    nodeBy(payments.RefundFor, model.Refunds),
		model.ExceptionKind: nodeBy(forRole(domain.Staff, payments.Exception), model.PaymentExceptions),
	}
}

// The fetchers below check no viewer. They serve links between things of one customer.

func (r *Resolver) ordersByID() fetcher[*model.Order] {
	return fetcher[*model.Order]{wrapping(r.Core.Orders.Store.OrdersByID, model.Orders), idOfOrder}
}

func (r *Resolver) paymentsByID() fetcher[*model.Payment] {
	return fetcher[*model.Payment]{
		wrapping(r.Treasury.Payments.Store.Payments, model.Payments), func(p *model.Payment) domain.ID { return p.Payment.ID },
	}
}

// actOn is the whole of a mutation whose only argument is the id of what it acts on.
func actOn[R, P any](ctx context.Context, kind model.Kind, text string,
	payload func(*input, func() (R, error)) (P, error), useCase func(context.Context, domain.Actor, domain.ID) (R, error),
) (P, error) {
	var in input
	id := in.id("id", kind, text)
	return payload(&in, func() (R, error) { return useCase(ctx, auth.ActorOf(ctx), id) })
}
