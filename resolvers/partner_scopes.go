package resolvers

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

// anyScope stands for what every access token for this API may do.
const anyScope = ""

// PartnerFields lists, by scope, the root fields and the fields of User that a partner's token
// opens. Whatever is not here is closed, so a new field is safe until someone decides otherwise.
// The consent page must say all that a scope opens.
func PartnerFields() map[string][]string {
	return map[string][]string{
		anyScope:           {"Query.me", "User.id", "User.username"},
		partner.ScopeEmail: {"User.email", "User.emailVerified"},
		partner.ScopePhone: {"User.phone"},
		partner.ScopeShopRead: {
			"Query.node", "Query.items", "Query.item", "Query.variant", "Query.quote", "Query.home",
			"Query.cart", "Query.order", "Query.orders", "Query.addresses", "Query.payment", "Subscription.orderUpdated",
			"Query.myLikes", "Query.myFavorites", "User.points", "Query.coupons", "Query.myCoupons",
		},
		partner.ScopeShopWrite: {
			"Mutation.cartLineAdd", "Mutation.cartLineSet", "Mutation.cartMerge", "Mutation.cartClear",
			"Mutation.orderPlace", "Mutation.orderCancel", "Mutation.paymentStart", "Mutation.paymentRefresh",
			"Mutation.likeSet", "Mutation.favoriteSet", "Mutation.viewRecord", "Mutation.shareRecord",
			"Mutation.couponClaim", "Mutation.flashSaleOrder",
		},
	}
}

// confine keeps one operation within a partner's scopes. Other callers' fields pay nothing for it.
func confine(operation *graphql.OperationContext, scopes []string) {
	var open []string
	for scope, fields := range PartnerFields() {
		if scope == anyScope || slices.Contains(scopes, scope) {
			open = append(open, fields...)
		}
	}
	outer := operation.ResolverMiddleware
	operation.ResolverMiddleware = func(ctx context.Context, next graphql.Resolver) (any, error) {
		return outer(ctx, func(ctx context.Context) (any, error) { return resolveWithin(ctx, open, next) })
	}
}

func resolveWithin(ctx context.Context, open []string, next graphql.Resolver) (any, error) {
	field := graphql.GetFieldContext(ctx)
	guarded := slices.Contains([]string{"Query", "Mutation", "Subscription", "User"}, field.Object)
	switch {
	case !guarded, slices.Contains(open, field.Object+"."+field.Field.Name) && partnerMayPass(field):
		result, err := next(ctx)
		if ofWallet(result) {
			return nil, err
		}
		return result, err
	case field.Object == "User":
		return nil, nil
	case field.Object == "Query" && field.Field.Definition.Directives.ForName("auth") == nil:
		return next(auth.AsNobody(ctx))
	default:
		return nil, domain.Refuse(domain.Forbidden, "This access token's scopes do not allow this.")
	}
}

// partnerMayPass judges the arguments of the open fields that can reach further than a partner may.
func partnerMayPass(field *graphql.FieldContext) bool {
	switch field.Field.Name {
	case "node":
		kind, _ := model.ParseID(field.Args["id"].(string))
		return slices.Contains([]model.Kind{
			model.UserKind, model.AddressKind, model.ItemKind, model.VariantKind, model.OrderKind, model.PaymentKind, model.RefundKind,
			model.CouponNodeKind, model.UserCouponKind,
		}, kind)
	case "paymentStart":
		return field.Args["input"].(generated.PaymentStartInput).Method != payment.Wallet
	default:
		return true
	}
}

// ofWallet recognises a top-up and its refund, which have the same types as an order's.
func ofWallet(result any) bool {
	switch result := result.(type) {
	case *model.Payment:
		return result != nil && result.IsTopUp()
	case *model.Refund:
		return result != nil && result.OrderID == 0
	default:
		return false
	}
}
