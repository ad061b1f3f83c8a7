package sqlstore

import (
	"context"

	"github.com/pailou-shop/pailou/auth/keys"
)

// SigningKeys implements keys.Store.
type SigningKeys struct{ *DB }

func (s SigningKeys) Keys(ctx context.Context) ([]keys.Key, error) {
	return all[keys.Key](ctx, s.from(ctx, "signing_keys").OrderExpr("serial"))
}

func (s SigningKeys) AddKey(ctx context.Context, key keys.Key) error {
	_, err := s.insertNew(ctx, "signing_keys", &key)
	return err
}

func (s SigningKeys) DeleteKeysBefore(ctx context.Context, serial int) error {
	return s.exec(ctx, "DELETE FROM signing_keys WHERE serial < ?", serial)
}
