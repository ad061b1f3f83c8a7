package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
)

// Partners implements partner.Store.
type Partners struct{ *DB }

func (s Partners) AddClient(ctx context.Context, client *partner.Client) error {
	return s.insert(ctx, "sso_clients", client)
}

func (s Partners) LockClient(ctx context.Context, id domain.ID) (*partner.Client, error) {
	return one[partner.Client](ctx, "client", s.locked(ctx, "sso_clients").Where("id = ?", id))
}

func (s Partners) SaveClient(ctx context.Context, client *partner.Client) error {
	return s.update(ctx, "sso_clients", client.ID, client)
}

func (s Partners) Client(ctx context.Context, id domain.ID) (*partner.Client, error) {
	return one[partner.Client](ctx, "client", s.from(ctx, "sso_clients").Where("id = ?", id))
}

func (s Partners) ClientNamed(ctx context.Context, clientID string) (*partner.Client, error) {
	return one[partner.Client](ctx, "client", s.from(ctx, "sso_clients").Where("client_id = ?", clientID))
}

func (s Partners) ClientsByID(ctx context.Context, ids []domain.ID) ([]*partner.Client, error) {
	return all[*partner.Client](ctx, s.from(ctx, "sso_clients").Where("id IN (?)", bun.List(ids)))
}

func (s Partners) Clients(ctx context.Context, page domain.PageRequest) (domain.Page[*partner.Client], error) {
	order := newestFirst("sso clients", func(client *partner.Client) domain.ID { return client.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery { return s.from(ctx, "sso_clients") })
}

func (s Partners) Grant(ctx context.Context, id domain.ID) (*partner.Grant, error) {
	return one[partner.Grant](ctx, "grant", s.from(ctx, "sso_grants").Where("id = ?", id))
}

func (s Partners) GrantTo(ctx context.Context, userID, clientID domain.ID) (*partner.Grant, error) {
	return one[partner.Grant](ctx, "grant", s.from(ctx, "sso_grants").Where("user_id = ? AND client_id = ?", userID, clientID))
}

func (s Partners) Grants(ctx context.Context, userID domain.ID, page domain.PageRequest) (domain.Page[*partner.Grant], error) {
	order := newestFirst("sso grants", func(grant *partner.Grant) domain.ID { return grant.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "sso_grants").Where("user_id = ?", userID)
	})
}

func (s Partners) SaveGrant(ctx context.Context, grant *partner.Grant) error {
	return s.upsert(ctx, "sso_grants", grant, "user_id, client_id", "scopes", "last_used_at")
}

func (s Partners) DeleteGrant(ctx context.Context, id domain.ID) error {
	return s.exec(ctx, "DELETE FROM sso_grants WHERE id = ?", id)
}

func (s Partners) DeleteGrants(ctx context.Context, userID domain.ID) error {
	return s.exec(ctx, "DELETE FROM sso_grants WHERE user_id = ?", userID)
}
