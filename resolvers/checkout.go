package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain/checkout"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Quote(ctx context.Context, lines []*generated.LineInput) (*model.Quote, error) {
	var in input
	wanted := in.lines(lines)
	if err := in.Err(); err != nil {
		return nil, err
	}
	quote, err := r.Core.Checkout.Quote(ctx, auth.ActorOf(ctx), wanted)
	return &model.Quote{Quote: quote}, err
}

func (r mutation) OrderPlace(ctx context.Context, fields generated.OrderPlaceInput) (*generated.OrderPayload, error) {
	var in input
	request := checkout.Request{
		AddressID:     in.id("addressId", model.AddressKind, fields.AddressID),
		Lines:         in.lines(fields.Lines),
		ExpectedTotal: in.optionalMoney("expectedTotal", fields.ExpectedTotal),
	}
	return orderPayload(&in, func() (*order.Order, error) {
		return r.Core.Checkout.Place(ctx, auth.ActorOf(ctx), fields.IdempotencyKey, request)
	})
}
