package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Cart(ctx context.Context) (*model.Cart, error) {
	own, err := r.Core.Carts.Of(ctx, auth.ActorOf(ctx))
	return &model.Cart{Cart: own}, err
}

func (r mutation) CartLineAdd(ctx context.Context, variantID string, quantity int) (*generated.CartPayload, error) {
	var in input
	variant := in.id("variantId", model.VariantKind, variantID)
	return cartPayload(&in, func() (*cart.Cart, error) { return r.Core.Carts.Add(ctx, auth.ActorOf(ctx), variant, quantity) })
}

func (r mutation) CartLineSet(ctx context.Context, variantID string, quantity int) (*generated.CartPayload, error) {
	var in input
	variant := in.id("variantId", model.VariantKind, variantID)
	return cartPayload(&in, func() (*cart.Cart, error) { return r.Core.Carts.Set(ctx, auth.ActorOf(ctx), variant, quantity) })
}

func (r mutation) CartMerge(ctx context.Context, lines []*generated.LineInput) (*generated.CartPayload, error) {
	var in input
	var skipped []cart.Warning
	wanted := in.lines(lines)
	payload, err := cartPayload(&in, func() (merged *cart.Cart, err error) {
		merged, skipped, err = r.Core.Carts.Merge(ctx, auth.ActorOf(ctx), wanted)
		return merged, err
	})
	payload.Warnings = model.LineWarnings(skipped)
	return payload, err
}

func (r mutation) CartClear(ctx context.Context) (*generated.CartPayload, error) {
	return cartPayload(&input{}, func() (*cart.Cart, error) { return r.Core.Carts.Clear(ctx, auth.ActorOf(ctx)) })
}

func cartPayload(in *input, useCase func() (*cart.Cart, error)) (*generated.CartPayload, error) {
	changed, refusals, err := attempt(in, useCase)
	if changed == nil {
		return &generated.CartPayload{UserErrors: refusals}, err
	}
	return &generated.CartPayload{Cart: &model.Cart{Cart: changed}}, nil
}

type cartLineResolver struct{ *Resolver }

func (r *Resolver) CartLine() generated.CartLineResolver { return cartLineResolver{r} }

func (r cartLineResolver) Variant(ctx context.Context, line *model.CartLine) (*model.Variant, error) {
	return loadOne(ctx, line.Batch, "variant", line, func(line *model.CartLine) domain.ID { return line.VariantID }, r.variantsByID())
}
