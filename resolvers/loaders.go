package resolvers

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/model"
)

// fetcher reads many things of one kind in one statement, and tells which id each was read for.
type fetcher[V any] struct {
	fetch func(context.Context, []domain.ID) ([]V, error)
	key   func(V) domain.ID
}

// wrapping makes a fetch return models. They form one batch, so batching goes on below them.
func wrapping[R, V any](fetch func(context.Context, []domain.ID) ([]R, error), wrapAll func([]R) []V) func(context.Context, []domain.ID) ([]V, error) {
	return func(ctx context.Context, ids []domain.ID) ([]V, error) {
		rows, err := fetch(ctx, ids)
		return wrapAll(rows), err
	}
}

// loadMany returns what from has for owner's id. It fetches once, under name, for the whole batch.
func loadMany[T, V any](ctx context.Context, batch *model.Batch[T], name string, owner T, idOf func(T) domain.ID, from fetcher[V]) ([]V, error) {
	groups, err := model.Load(batch, name, func(members []T) (map[domain.ID][]V, error) {
		ids := slices.DeleteFunc(model.Each(members, idOf), func(id domain.ID) bool { return id == 0 })
		if len(ids) == 0 {
			return nil, nil
		}
		slices.Sort(ids)
		found, err := from.fetch(ctx, slices.Compact(ids))
		groups := make(map[domain.ID][]V, len(ids))
		for _, value := range found {
			groups[from.key(value)] = append(groups[from.key(value)], value)
		}
		return groups, err
	})
	return groups[idOf(owner)], err
}

// loadOne is loadMany for at most one thing.
func loadOne[T, V any](ctx context.Context, batch *model.Batch[T], name string, owner T, idOf func(T) domain.ID, from fetcher[V]) (none V, _ error) {
	found, err := loadMany(ctx, batch, name, owner, idOf, from)
	if err != nil || len(found) == 0 {
		return none, err
	}
	return found[0], nil
}

// usersByID checks no viewer: use it only for fields that the owner or staff alone can reach.
func (r *Resolver) usersByID() fetcher[*model.User] {
	return fetcher[*model.User]{
		wrapping(r.Core.Accounts.UsersByID, model.Users),
		func(user *model.User) domain.ID { return user.User.ID },
	}
}

func (r *Resolver) itemsByID() fetcher[*model.Item] {
	return fetcher[*model.Item]{wrapping(r.Core.Catalog.ItemsByID, model.Items), idOfItem}
}

func (r *Resolver) variantsByID() fetcher[*model.Variant] {
	return fetcher[*model.Variant]{wrapping(r.Core.Catalog.VariantsByID, model.Variants), idOfVariant}
}

func idOfItem(item *model.Item) domain.ID          { return item.Item.ID }
func idOfVariant(variant *model.Variant) domain.ID { return variant.Variant.ID }
func idOfOrder(o *model.Order) domain.ID           { return o.Order.ID }
