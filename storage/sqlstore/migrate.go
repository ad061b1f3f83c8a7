package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"text/template"

	"github.com/pressly/goose/v3"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// vocabulary fills in a migration, so that one file serves every database.
// Released migrations use these values, which therefore never change.
type vocabulary struct {
	goose                   goose.Dialect
	SQLite, Postgres, MySQL bool
	// Key is an id that is the primary key. Text holds megabytes. Table follows CREATE TABLE (…).
	Key, Time, Text, Table string
}

var vocabularies = map[dialect.Name]vocabulary{
	dialect.SQLite: {goose: goose.DialectSQLite3, SQLite: true, Key: "INTEGER PRIMARY KEY", Time: "TIMESTAMP", Text: "TEXT"},
	dialect.PG:     {goose: goose.DialectPostgres, Postgres: true, Key: "BIGINT PRIMARY KEY", Time: "TIMESTAMPTZ", Text: "TEXT"},
	dialect.MySQL: {
		goose: goose.DialectMySQL, MySQL: true, Key: "BIGINT PRIMARY KEY", Time: "DATETIME(6)", Text: "MEDIUMTEXT",
		Table: "ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin",
	},
}

// migrate holds its lock around all of goose, whose own lock leaves out SQLite and the
// creation of its version table.
func (db *DB) migrate(ctx context.Context) error {
	words := vocabularies[db.writer.Dialect().Name()]
	migrations, err := words.migrations()
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(words.goose, db.writer.DB, nil,
		goose.WithGoMigrations(migrations...), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	unlock, err := db.migrationLock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("its schema is at version %d, but this program knows only %d; run a newer release", stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}

func (v vocabulary) migrations() ([]*goose.Migration, error) {
	names, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	migrations := make([]*goose.Migration, len(names))
	for i, name := range names {
		version, err := goose.NumericComponent(name)
		if err != nil {
			return nil, err
		}
		up := func(ctx context.Context, tx *sql.Tx) error { return v.apply(ctx, tx, name) }
		migrations[i] = goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil)
	}
	return migrations, nil
}

// apply runs one file, in which a semicolon at the end of a line ends a statement.
func (v vocabulary) apply(ctx context.Context, tx *sql.Tx, name string) error {
	source, err := template.ParseFS(migrationFiles, name)
	if err != nil {
		return err
	}
	var script strings.Builder
	if err := source.Execute(&script, v); err != nil {
		return err
	}
	for statement := range strings.SplitSeq(script.String(), ";\n") {
		if strings.TrimSpace(statement) == "" {
			continue
		}
		// MySQL commits each definition by itself, so a migration that was cut short meets its own work.
		if _, err := tx.ExecContext(ctx, statement); err != nil && !alreadyDefined.caused(err) {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// sessionLock takes a lock that the server frees by itself if this process dies.
func sessionLock(pool *bun.DB, take, free string) func(context.Context) (func(), error) {
	return func(ctx context.Context) (func(), error) {
		conn, err := pool.DB.Conn(ctx)
		if err != nil {
			return nil, err
		}
		var taken int
		if err := conn.QueryRowContext(ctx, take).Scan(&taken); err != nil || taken != 1 {
			_ = conn.Close()
			return nil, fmt.Errorf("waiting for another node's migration: %w", err)
		}
		return func() {
			_, _ = conn.ExecContext(context.WithoutCancel(ctx), free)
			_ = conn.Close()
		}, nil
	}
}
