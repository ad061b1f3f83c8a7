// Package resolvers answers the schema's fields by calling use cases. It holds no rules of the shop.
package resolvers

import (
	"log/slog"
	"time"

	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/cart"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/checkout"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/listing"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/report"
	"github.com/pailou-shop/pailou/domain/shop"
	"github.com/pailou-shop/pailou/graph/generated"
)

// Resolver is the root of all resolvers. Its services are grouped by area.
type Resolver struct {
	// StoreIsAway tells an outage of the database from any other failure.
	StoreIsAway func(error) bool
	Log         *slog.Logger
	Now         func() time.Time
	Zone        *time.Location
	Currency    string

	Core        Core
	Treasury    Treasury
	Promotions  Promotions
	Community   Community
	SignOn      SignOn
	Operations  Operations
	Merchandise Merchandise
	Reports     *report.Service
}

// Core holds the services that every area builds on.
type Core struct {
	Shop     *shop.Service
	Accounts *account.Service
	Catalog  *catalog.Service
	Stock    *inventory.Service
	Listing  *listing.Service
	Carts    *cart.Service
	Orders   *order.Service
	Checkout *checkout.Service
	Closer   *checkout.Closer
}

type (
	query    struct{ *Resolver }
	mutation struct{ *Resolver }
)

func (r *Resolver) Query() generated.QueryResolver       { return query{r} }
func (r *Resolver) Mutation() generated.MutationResolver { return mutation{r} }
