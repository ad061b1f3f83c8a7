package sqlstore

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/pailou-shop/pailou/domain"
)

// prepared returns the rows of a frequent join that takes PostgreSQL far longer to plan than to
// run, and has each connection plan it once. Its one ? stands for id. It must name its columns,
// so that a migration on another node cannot change its result's type.
func prepared[T any](ctx context.Context, db *DB, statement string, id domain.ID) (found []T, err error) {
	if !db.is(dialect.PG) {
		err = db.read(ctx).NewRaw(statement, id).Scan(ctx, &found)
		return found, err
	}
	// bun would write id into the text, so this goes round it, and calls its hooks as it would.
	event := &bun.QueryEvent{DB: db.reader, Query: statement, StartTime: time.Now()}
	for _, hook := range db.hooks {
		hooked := hook.BeforeQuery(ctx, event)
		defer func() {
			event.Err = err
			hook.AfterQuery(hooked, event)
		}()
	}
	var conn bun.IConn = db.reader.DB
	if tx := txOf(ctx); tx != nil {
		conn = tx.Tx.Tx
	}
	rows, err := conn.QueryContext(ctx, strings.Replace(statement, "?", "$1", 1), pgx.QueryExecModeCacheStatement, int64(id))
	if err != nil {
		return nil, err
	}
	err = db.reader.ScanRows(ctx, rows, &found)
	return found, cmp.Or(err, rows.Err())
}
