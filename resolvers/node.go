package resolvers

import (
	"context"
	"maps"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/model"
)

// nodeRule fetches one kind of Node for a viewer, and returns NOT_FOUND if they may not see it.
type nodeRule func(ctx context.Context, viewer domain.Actor, id domain.ID) (model.Node, error)

type nodeRules map[model.Kind]nodeRule

// nodeBy makes a rule of a use case that checks its viewer.
func nodeBy[R any, T model.Node](fetch func(context.Context, domain.Actor, domain.ID) (R, error), wrapAll func([]R) []T) nodeRule {
	return func(ctx context.Context, viewer domain.Actor, id domain.ID) (model.Node, error) {
		row, err := fetch(ctx, viewer, id)
		if err != nil {
			return nil, err
		}
		return wrapAll([]R{row})[0], nil
	}
}

// forRole opens a lookup that checks no viewer to everyone with the role, or with none if it is empty.
func forRole[R any](role domain.Role, fetch func(context.Context, domain.ID) (R, error)) func(context.Context, domain.Actor, domain.ID) (R, error) {
	return func(ctx context.Context, viewer domain.Actor, id domain.ID) (row R, _ error) {
		if role != "" && !viewer.Role.Covers(role) {
			return row, domain.Missing("thing")
		}
		return fetch(ctx, id)
	}
}

func (r *Resolver) nodeRules() nodeRules {
	rules := nodeRules{
		model.UserKind:     nodeBy(r.Core.Accounts.UserFor, model.Users),
		model.AddressKind:  nodeBy(r.Core.Accounts.Address, model.Addresses),
		model.CategoryKind: nodeBy(forRole("", r.Core.Catalog.Category), model.Categories),
		model.ItemKind:     nodeBy(r.Core.Catalog.Item, model.Items),
		model.VariantKind:  nodeBy(r.Core.Catalog.Variant, model.Variants),
		model.OrderKind:    nodeBy(r.Core.Orders.For, model.Orders),
	}
	for _, more := range []nodeRules{
		r.treasuryNodes(), r.promotionsNodes(), r.communityNodes(), r.signOnNodes(), r.operationsNodes(), r.merchandiseNodes(),
	} {
		maps.Copy(rules, more)
	}
	return rules
}

// HasNodeRule reports whether `node` knows who may see a type.
func (r *Resolver) HasNodeRule(kind model.Kind) bool { return r.nodeRules()[kind] != nil }

func (r query) Node(ctx context.Context, text string) (model.Node, error) {
	kind, id := model.ParseID(text)
	rule := r.nodeRules()[kind]
	if rule == nil {
		return nil, domain.RefuseField(domain.BadUserInput, "id", "This is not an id of this API.")
	}
	return orNull(rule(ctx, auth.ActorOf(ctx), id))
}
