package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/pailou-shop/pailou/domain"
)

// Domain structs serve as rows: a field maps to the column of its name in snake case,
// and a field that is a struct or a slice is stored as JSON.

// from starts a SELECT.
func (db *DB) from(ctx context.Context, table string) *bun.SelectQuery {
	return db.read(ctx).NewSelect().TableExpr(table)
}

// locked starts a SELECT that holds its rows until the transaction ends. On SQLite the
// transaction already holds the whole database.
func (db *DB) locked(ctx context.Context, table string) *bun.SelectQuery {
	query := db.from(ctx, table)
	switch {
	case db.is(dialect.PG):
		return query.For("NO KEY UPDATE")
	case db.is(dialect.MySQL):
		return query.For("UPDATE")
	default:
		return query
	}
}

// one returns the query's row, or the NOT_FOUND refusal for thing.
func one[T any](ctx context.Context, thing string, query *bun.SelectQuery) (*T, error) {
	var row T
	err := query.Scan(ctx, &row)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, domain.Missing(thing)
	}
	if err != nil {
		return nil, err
	}
	return &row, nil
}

// all returns the query's rows, or none: a read that is cut short leaves a blank row behind.
func all[T any](ctx context.Context, query *bun.SelectQuery) ([]T, error) {
	var rows []T
	if err := query.Scan(ctx, &rows); err != nil {
		return nil, err
	}
	return rows, nil
}

func count(ctx context.Context, query *bun.SelectQuery) (int, error) {
	n, err := query.Count(ctx)
	return int(n), err
}

// inserting starts an INSERT of a pointer to a row, or to a slice of rows.
func (db *DB) inserting(ctx context.Context, table string, rows any) *bun.InsertQuery {
	return db.write(ctx).NewInsert().Model(rows).ModelTableExpr(table).Returning("NULL")
}

func (db *DB) insert(ctx context.Context, table string, rows any) error {
	_, err := db.inserting(ctx, table, rows).Exec(ctx)
	return err
}

// insertNew inserts a row unless one of its unique keys is taken, and reports whether it did.
// The transaction stays usable either way.
func (db *DB) insertNew(ctx context.Context, table string, row any) (bool, error) {
	if !db.is(dialect.MySQL) {
		return changed(db.inserting(ctx, table, row).Ignore().Exec(ctx))
	}
	// INSERT IGNORE would also swallow every other fault.
	err := db.insert(ctx, table, row)
	if duplicateKey.caused(err) {
		return false, nil
	}
	return err == nil, err
}

// upsert inserts rows. Where the unique key, a list of columns, is taken it sets columns instead.
func (db *DB) upsert(ctx context.Context, table string, rows any, key string, columns ...string) error {
	query, value := db.inserting(ctx, table, rows), "?0 = EXCLUDED.?0"
	if db.is(dialect.MySQL) {
		query, value = query.On("DUPLICATE KEY UPDATE"), "?0 = VALUES(?0)"
	} else {
		query = query.On("CONFLICT (" + key + ") DO UPDATE")
	}
	for _, column := range columns {
		query = query.Set(value, bun.Ident(column))
	}
	_, err := query.Exec(ctx)
	return err
}

// update writes the named columns of row, or all if none is named, to the row with this id.
func (db *DB) update(ctx context.Context, table string, id domain.ID, row any, columns ...string) error {
	_, err := db.write(ctx).NewUpdate().Model(row).ModelTableExpr(table).Column(columns...).Where("id = ?", id).Exec(ctx)
	return err
}

func (db *DB) exec(ctx context.Context, statement string, args ...any) error {
	_, err := db.write(ctx).ExecContext(ctx, statement, args...)
	return err
}

// guarded runs a statement whose WHERE is a guard, and reports whether any row passed it.
func (db *DB) guarded(ctx context.Context, statement string, args ...any) (bool, error) {
	return changed(db.write(ctx).ExecContext(ctx, statement, args...))
}

func changed(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// inShard keeps a query to the rows whose id column is in the shard.
func inShard(column string, shard domain.Shard) func(*bun.SelectQuery) *bun.SelectQuery {
	return func(query *bun.SelectQuery) *bun.SelectQuery {
		if shard.Count <= 1 {
			return query
		}
		return query.Where("(? >> ?) % ? = ?", bun.Ident(column), domain.ShardShift, shard.Count, shard.Index)
	}
}

var likeEscaper = strings.NewReplacer("!", "!!", "%", "!%", "_", "!_")

// likeText makes text match itself in a pattern that is followed by ESCAPE '!'.
func likeText(text string) string { return likeEscaper.Replace(text) }
