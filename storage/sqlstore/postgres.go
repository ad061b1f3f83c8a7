package sqlstore

import (
	"cmp"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

func postgresPool(url string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The driver's error quotes the URL, and cannot find the password in one that is malformed.
		return nil, errors.New("the database URL must look like postgres://user:password@host:5432/database, " +
			"with signs in the password percent-encoded, valid options and readable certificate files")
	}
	// bun sends literal SQL, so preparing it would only add a round trip.
	config.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	config.RuntimeParams["client_encoding"] = "UTF8"
	config.RuntimeParams["standard_conforming_strings"] = "on"
	const idleLimit = "idle_in_transaction_session_timeout"
	config.RuntimeParams[idleLimit] = cmp.Or(config.RuntimeParams[idleLimit], abandonedAfter.String())
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	return stdlib.OpenDB(*config), nil
}

func connectPostgres(url string) (*DB, error) {
	connections, err := postgresPool(url)
	if err != nil {
		return nil, err
	}
	pool := bun.NewDB(connections, pgdialect.New(), bun.WithDiscardUnknownColumns())
	return &DB{
		reader: pool, writer: pool,
		// A read after taking a lock must see what its last holder committed. A pooler would refuse
		// this as a setting of the session.
		txOptions: &sql.TxOptions{Isolation: sql.LevelReadCommitted},
		migrationLock: sessionLock(pool,
			"SELECT 1 FROM pg_advisory_lock(hashtext('pailou migrations'))",
			"SELECT pg_advisory_unlock(hashtext('pailou migrations'))"),
	}, nil
}
