package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/uptrace/bun/dialect"
)

// Pools returns the connection pools by name, for their statistics.
func (db *DB) Pools() map[string]*sql.DB {
	pools := map[string]*sql.DB{"primary": db.reader.DB}
	if db.is(dialect.SQLite) {
		pools["writer"] = db.writer.DB
	}
	for _, replica := range db.Replicas.list() {
		pools[replica.name] = replica.pool.DB
	}
	return pools
}

// Clock returns the time on the database's machine.
func (db *DB) Clock(ctx context.Context) (time.Time, error) {
	var seconds float64
	err := db.reader.QueryRowContext(ctx, map[dialect.Name]string{
		dialect.SQLite: "SELECT unixepoch('subsec')",
		dialect.PG:     "SELECT EXTRACT(EPOCH FROM clock_timestamp())::float8",
		dialect.MySQL:  "SELECT UNIX_TIMESTAMP(NOW(6))",
	}[db.writer.Dialect().Name()]).Scan(&seconds)
	return time.UnixMilli(int64(seconds * 1000)), err
}

// UnsafeSettings lists the server's settings under which a crash can lose a commit.
func (db *DB) UnsafeSettings(ctx context.Context) (settings []string, err error) {
	switch {
	case db.is(dialect.PG):
		err = db.reader.NewRaw(`SELECT name || ' = off' FROM pg_settings
			WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off' ORDER BY name`).Scan(ctx, &settings)
	case db.is(dialect.MySQL):
		err = db.reader.NewRaw(`SELECT CONCAT('innodb_flush_log_at_trx_commit = ', @@innodb_flush_log_at_trx_commit)
			FROM DUAL WHERE @@innodb_flush_log_at_trx_commit IN (0, 2)`).Scan(ctx, &settings)
	}
	return settings, err
}

// Backlog counts the events that are due for delivery, or else those that have been given up on.
func (s Outbox) Backlog(ctx context.Context, dead bool, now time.Time) (int, error) {
	query := s.from(ctx, "outbox").Where("dead = ?", dead)
	if !dead {
		query = query.Where("due_at <= ?", now)
	}
	return count(ctx, query)
}
