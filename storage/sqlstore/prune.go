package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
)

const pruneBatch = 500

// prune deletes the rows that match and counts them. It goes in batches, so other writers never wait long.
func (db *DB) prune(ctx context.Context, table, condition string, args ...any) (total int, err error) {
	for {
		ids, err := all[domain.ID](ctx, db.from(ctx, table).Column("id").Where(condition, args...).Limit(pruneBatch))
		if err != nil || len(ids) == 0 {
			return total, err
		}
		// The condition is asked again, because a row may have changed since it was read.
		deleted, err := db.affected(ctx, "DELETE FROM ? WHERE id IN (?) AND (?)", bun.Ident(table), bun.List(ids), bun.SafeQuery(condition, args...))
		if total += deleted; err != nil || len(ids) < pruneBatch {
			return total, err
		}
	}
}

// affected runs a statement, and counts the rows that it matched.
func (db *DB) affected(ctx context.Context, statement string, args ...any) (int, error) {
	result, err := db.write(ctx).ExecContext(ctx, statement, args...)
	if err != nil {
		return 0, err
	}
	rows, err := result.RowsAffected()
	return int(rows), err
}

// Prune deletes the sessions that expired before then, and counts them.
func (s Sessions) Prune(ctx context.Context, before time.Time) (int, error) {
	return s.prune(ctx, "sessions", "expires_at < ?", before)
}
