package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
)

const expiredTokenBatch = 1000

type revokedTokenRow struct {
	ID        string
	ExpiresAt time.Time
}

func (s Partners) AddAuthorization(ctx context.Context, authorization *partner.Authorization) error {
	return s.insert(ctx, "sso_authorizations", authorization)
}

func (s Partners) Authorization(ctx context.Context, id domain.ID) (*partner.Authorization, error) {
	return one[partner.Authorization](ctx, "authorization", s.from(ctx, "sso_authorizations").Where("id = ?", id))
}

func (s Partners) AuthorizationByCode(ctx context.Context, codeHash string) (*partner.Authorization, error) {
	return one[partner.Authorization](ctx, "authorization", s.from(ctx, "sso_authorizations").Where("code_hash = ?", codeHash))
}

func (s Partners) Authorizations(ctx context.Context, which partner.Selection) ([]*partner.Authorization, error) {
	return all[*partner.Authorization](ctx, s.from(ctx, "sso_authorizations").ApplyQueryBuilder(selectedAuthorizations(which)))
}

func (s Partners) Advance(ctx context.Context, next *partner.Authorization) (bool, error) {
	return s.guarded(ctx,
		"UPDATE sso_authorizations SET generation = ?, advanced_at = ?, expires_at = ? WHERE id = ? AND generation = ? AND NOT revoked",
		next.Generation, next.AdvancedAt, next.ExpiresAt, next.ID, next.Generation-1)
}

func (s Partners) Revoke(ctx context.Context, which partner.Selection) error {
	return s.InTx(ctx, func(ctx context.Context) error {
		_, err := s.write(ctx).NewUpdate().TableExpr("sso_authorizations").Set("revoked = ?", true).
			ApplyQueryBuilder(selectedAuthorizations(which)).Exec(ctx)
		return err
	})
}

// selectedAuthorizations adds no condition for an empty selection, and bun refuses an UPDATE without one.
func selectedAuthorizations(which partner.Selection) func(bun.QueryBuilder) bun.QueryBuilder {
	return func(query bun.QueryBuilder) bun.QueryBuilder {
		if which.ID != 0 {
			query = query.Where("id = ?", which.ID)
		}
		if which.UserID != 0 {
			query = query.Where("user_id = ?", which.UserID)
		}
		if which.ClientID != 0 {
			query = query.Where("client_id = ?", which.ClientID)
		}
		if which.SessionIDs != nil {
			query = query.Where("session_id IN (?)", bun.List(which.SessionIDs))
		}
		if which.ExceptOffline {
			query = query.Where("NOT offline OR generation = 0")
		}
		return query
	}
}

func (s Partners) RevokeToken(ctx context.Context, tokenID string, expiresAt time.Time) error {
	_, err := s.insertNew(ctx, "sso_revoked_tokens", &revokedTokenRow{tokenID, expiresAt})
	return err
}

func (s Partners) AnyTokenRevoked(ctx context.Context, tokenIDs []string) (bool, error) {
	return s.from(ctx, "sso_revoked_tokens").Where("id IN (?)", bun.List(tokenIDs)).Exists(ctx)
}

func (s Partners) DeleteExpired(ctx context.Context, then time.Time) (deleted int, err error) {
	for table, expired := range map[string]string{
		"sso_authorizations": "expires_at < ?1 AND NOT EXISTS (SELECT 1 FROM sessions s WHERE s.id = session_id AND s.expires_at >= ?1)",
		"sso_revoked_tokens": "expires_at < ?1",
	} {
		// MySQL takes a LIMIT in a subquery only if that is wrapped in another.
		result, err := s.write(ctx).ExecContext(ctx,
			"DELETE FROM ?0 WHERE expires_at < ?1 AND id IN (SELECT id FROM (SELECT id FROM ?0 WHERE "+expired+" LIMIT ?2) expired)",
			bun.Ident(table), then, expiredTokenBatch)
		if err != nil {
			return deleted, err
		}
		rows, err := result.RowsAffected()
		if err != nil {
			return deleted, err
		}
		deleted += int(rows)
	}
	return deleted, nil
}
