package sqlstore

import (
	"context"

	"github.com/pailou-shop/pailou/domain/shop"
)

// Shop implements shop.Store.
type Shop struct{ *DB }

const shopID = 1

type shopRow struct {
	ID int
	shop.Settings
}

func (s Shop) Establish(ctx context.Context, settings *shop.Settings) error {
	_, err := s.insertNew(ctx, "shop", &shopRow{shopID, *settings})
	return err
}

func (s Shop) Settings(ctx context.Context) (*shop.Settings, error) {
	return one[shop.Settings](ctx, "shop", s.from(ctx, "shop"))
}

func (s Shop) LockSettings(ctx context.Context) (*shop.Settings, error) {
	return one[shop.Settings](ctx, "shop", s.locked(ctx, "shop"))
}

func (s Shop) SaveSettings(ctx context.Context, settings *shop.Settings) error {
	return s.revising(ctx, func(ctx context.Context) error {
		return s.update(ctx, "shop", shopID, settings, "shipping_fee", "free_shipping_from", "show_stock")
	})
}
