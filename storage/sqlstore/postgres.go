package sqlstore

import (
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

func connectPostgres(url string) (*DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("the database URL: %w", err)
	}
	// bun sends literal SQL, so preparing it would only add a round trip.
	config.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	config.RuntimeParams["client_encoding"] = "UTF8"
	config.RuntimeParams["standard_conforming_strings"] = "on"
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	pool := bun.NewDB(stdlib.OpenDB(*config), pgdialect.New(), bun.WithDiscardUnknownColumns())
	return &DB{
		reader: pool, writer: pool,
		migrationLock: sessionLock(pool,
			"SELECT 1 FROM pg_advisory_lock(hashtext('pailou migrations'))",
			"SELECT pg_advisory_unlock(hashtext('pailou migrations'))"),
	}, nil
}
