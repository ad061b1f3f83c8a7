package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
	"github.com/pailou-shop/pailou/graph/scalar"
)

func (r query) Order(ctx context.Context, id string) (*model.Order, error) {
	return lookUp(model.OrderKind, id, model.Orders, func(id domain.ID) (*order.Order, error) {
		return r.Core.Orders.For(ctx, auth.ActorOf(ctx), id)
	})
}

func (r query) Orders(ctx context.Context, first *int, after *string, status *order.Status) (*model.OrderConnection, error) {
	return r.orderPage(ctx, &input{}, first, after, order.Filter{CustomerID: auth.ActorOf(ctx).ID, Status: orZero(status)})
}

func (r query) AllOrders(ctx context.Context, first *int, after *string, given *generated.OrderFilter) (*model.OrderConnection, error) {
	var in input
	fields := orZero(given)
	filter := order.Filter{
		Number: orZero(fields.Number), Status: orZero(fields.Status),
		CustomerID: in.optionalID("filter.customerId", model.UserKind, fields.CustomerID),
	}
	if fields.From != nil {
		filter.From = scalar.StartOfDay(*fields.From, r.Zone)
	}
	if fields.To != nil {
		filter.Until = scalar.StartOfDay(fields.To.AddDate(0, 0, 1), r.Zone)
	}
	return r.orderPage(ctx, &in, first, after, filter)
}

func (r query) orderPage(ctx context.Context, in *input, first *int, after *string, filter order.Filter) (*model.OrderConnection, error) {
	return paged(in, first, after, model.Orders, func(page domain.PageRequest) (domain.Page[*order.Order], error) {
		return r.Core.Orders.List(ctx, filter, page)
	})
}

func (r mutation) OrderCancel(ctx context.Context, id string) (*generated.OrderPayload, error) {
	var in input
	target := in.id("id", model.OrderKind, id)
	return orderPayload(&in, func() (*order.Order, error) { return r.Core.Closer.Cancel(ctx, auth.ActorOf(ctx), target) })
}

func orderPayload(in *input, useCase func() (*order.Order, error)) (*generated.OrderPayload, error) {
	o, refusals, err := attempt(in, useCase)
	return &generated.OrderPayload{Order: model.One(model.Orders, o), UserErrors: refusals}, err
}

type (
	orderResolver      struct{ *Resolver }
	orderLineResolver  struct{ *Resolver }
	orderEventResolver struct{ *Resolver }
)

func (r *Resolver) Order() generated.OrderResolver           { return orderResolver{r} }
func (r *Resolver) OrderLine() generated.OrderLineResolver   { return orderLineResolver{r} }
func (r *Resolver) OrderEvent() generated.OrderEventResolver { return orderEventResolver{r} }

func (r orderResolver) Customer(ctx context.Context, o *model.Order) (*model.User, error) {
	return loadOne(ctx, o.Batch, "customer", o, func(o *model.Order) domain.ID { return o.CustomerID }, r.usersByID())
}

func (r orderResolver) Lines(ctx context.Context, o *model.Order) ([]*model.OrderLine, error) {
	return loadMany(ctx, o.Batch, "lines", o, idOfOrder, fetcher[*model.OrderLine]{
		wrapping(r.Core.Orders.Lines, model.OrderLines), func(line *model.OrderLine) domain.ID { return line.OrderID },
	})
}

func (r orderResolver) Timeline(ctx context.Context, o *model.Order) ([]*model.OrderEvent, error) {
	return loadMany(ctx, o.Batch, "timeline", o, idOfOrder, fetcher[*model.OrderEvent]{
		wrapping(r.Core.Orders.Timelines, model.OrderEvents), func(event *model.OrderEvent) domain.ID { return event.OrderID },
	})
}

func (r orderLineResolver) Variant(ctx context.Context, line *model.OrderLine) (*model.Variant, error) {
	return loadOne(ctx, line.Batch, "variant", line, func(line *model.OrderLine) domain.ID { return line.VariantID }, r.variantsByID())
}

func (r orderEventResolver) Actor(ctx context.Context, event *model.OrderEvent) (*model.User, error) {
	return loadOne(ctx, event.Batch, "actor", event, func(event *model.OrderEvent) domain.ID { return event.ActorID }, r.usersByID())
}
