package resolvers

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

type subscription struct{ *Resolver }

func (r *Resolver) Subscription() generated.SubscriptionResolver { return subscription{r} }

func (r subscription) OrderUpdated(ctx context.Context, id string) (<-chan *model.Order, error) {
	var in input
	target := in.id("id", model.OrderKind, id)
	if err := in.Err(); err != nil {
		return nil, err
	}
	updates, err := r.Treasury.Watcher.Watch(ctx, auth.ActorOf(ctx), identifyWithin(ctx), target)
	if domain.Is(err, domain.NotFound) {
		missing := make(chan *model.Order, 1)
		missing <- nil
		close(missing)
		return missing, nil
	}
	if err != nil {
		return nil, err
	}
	events := make(chan *model.Order)
	go func() {
		defer close(events)
		for o := range updates {
			select {
			case events <- model.One(model.Orders, o):
			case <-ctx.Done():
			}
		}
	}()
	return events, nil
}

// identifyWithin finds nobody once a partner's scopes are not those that the stream was confined to.
func identifyWithin(operation context.Context) func(context.Context) (domain.Actor, error) {
	confinedTo, _ := auth.PartnerScopes(operation)
	return func(ctx context.Context) (domain.Actor, error) {
		actor, err := auth.CallerOf(ctx).Identify(ctx)
		if scopes, _ := auth.PartnerScopes(ctx); !slices.Equal(scopes, confinedTo) {
			return domain.Actor{}, err
		}
		return actor, err
	}
}
