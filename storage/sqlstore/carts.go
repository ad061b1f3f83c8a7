package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cart"
)

// Carts implements cart.Store.
type Carts struct{ *DB }

type cartLineRow struct {
	CustomerID domain.ID
	cart.Entry
	Position domain.ID
}

func (s Carts) LockCustomer(ctx context.Context, customer domain.ID) error {
	_, err := one[domain.ID](ctx, "user", s.locked(ctx, "users").Column("id").Where("id = ?", customer))
	return err
}

const (
	selectOffers = `SELECT v.id AS variant_id, v.item_id, i.category_id, v.sku, i.title, v.options, v.price,
		(v.on_sale AND i.on_sale) AS on_sale, CASE WHEN s.tracked THEN s.on_hand - s.held END AS available`
	fromOffers = " FROM variants v JOIN items i ON i.id = v.item_id JOIN stock s ON s.variant_id = v.id"
)

func (s Carts) Lines(ctx context.Context, customer domain.ID) ([]cart.Line, error) {
	return prepared[cart.Line](ctx, s.DB, selectOffers+", c.quantity, c.seen_price"+fromOffers+
		" JOIN cart_lines c ON c.variant_id = v.id WHERE c.customer_id = ? ORDER BY c.position", customer)
}

func (s Carts) Offers(ctx context.Context, variants []domain.ID) (_ map[domain.ID]*cart.Offer, err error) {
	var rows []*cart.Offer
	if len(variants) == 1 {
		rows, err = prepared[*cart.Offer](ctx, s.DB, selectOffers+fromOffers+" WHERE v.id = ?", variants[0])
	} else {
		err = s.read(ctx).NewRaw(selectOffers+fromOffers+" WHERE v.id IN (?)", bun.List(variants)).Scan(ctx, &rows)
	}
	offers := make(map[domain.ID]*cart.Offer, len(rows))
	for _, offer := range rows {
		offers[offer.VariantID] = offer
	}
	return offers, err
}

func (s Carts) Put(ctx context.Context, customer domain.ID, entry cart.Entry, position domain.ID) error {
	err := s.upsert(ctx, "cart_lines", &cartLineRow{customer, entry, position}, "customer_id, variant_id", "quantity", "seen_price")
	return brokenLink.becomes(domain.Missing("variant"), err)
}

func (s Carts) Remove(ctx context.Context, customer, variant domain.ID) error {
	return s.exec(ctx, "DELETE FROM cart_lines WHERE customer_id = ? AND variant_id = ?", customer, variant)
}

func (s Carts) Clear(ctx context.Context, customer domain.ID) error {
	return s.exec(ctx, "DELETE FROM cart_lines WHERE customer_id = ?", customer)
}
