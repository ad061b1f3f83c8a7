// Package sqlstore keeps the shop's record in SQLite, PostgreSQL or MySQL, through bun.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
)

// DB is an open, migrated database. Each feature's store is a thin type around it.
type DB struct {
	// reader and writer are one pool, except on SQLite, which allows a single writer.
	reader, writer *bun.DB
	// txOptions is nil where each session sets its own isolation level.
	txOptions *sql.TxOptions
	// migrationLock is held by one process at a time.
	migrationLock func(ctx context.Context) (unlock func(), err error)
	// Replicas is nil without any.
	Replicas *Replicas
	revised  func()
	hooks    []bun.QueryHook
}

// Options says which database to open.
type Options struct {
	// URL is postgres://… or mysql://…. If it is empty, File is opened with SQLite.
	URL  string
	File string
	// ReplicaURLs name read replicas, which need not be up.
	ReplicaURLs []string
	// MaxConnections bounds each server's pool.
	MaxConnections int
	// Observe, if set, is told of every statement.
	Observe func(ctx context.Context, statement string)
}

// Open connects, and brings the schema up to date.
func Open(ctx context.Context, options Options) (*DB, error) {
	db, err := connect(options)
	if err != nil {
		return nil, err
	}
	bound(db.reader.DB, options.MaxConnections)
	if err := db.openReplicas(options); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if err := db.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("opening the database: %w", err), db.Close())
	}
	if options.Observe != nil {
		db.addHook(observer(options.Observe))
	}
	return db, nil
}

// connectionLife bounds how long a node stays with a server that its address no longer leads to.
const connectionLife = 5 * time.Minute

func bound(pool *sql.DB, connections int) {
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	pool.SetConnMaxLifetime(connectionLife)
}

func (db *DB) addHook(hook bun.QueryHook) {
	db.hooks = append(db.hooks, hook)
	db.reader, db.writer = db.reader.WithQueryHook(hook), db.writer.WithQueryHook(hook)
	for _, replica := range db.Replicas.list() {
		replica.pool = replica.pool.WithQueryHook(hook)
	}
}

func connect(options Options) (*DB, error) {
	switch scheme, _, _ := strings.Cut(options.URL, "://"); {
	case options.URL == "":
		return connectSQLite(options.File)
	case scheme == "postgres" || scheme == "postgresql":
		return connectPostgres(options.URL)
	case scheme == "mysql":
		return connectMySQL(options.URL)
	default:
		return nil, errors.New("the database URL must begin with postgres:// or mysql://")
	}
}

// Ping reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error {
	return db.reader.PingContext(ctx)
}

// Close closes every connection.
func (db *DB) Close() error {
	return errors.Join(db.Replicas.close(), db.reader.Close(), db.writer.Close())
}

func (db *DB) is(name dialect.Name) bool { return db.writer.Dialect().Name() == name }

type observer func(ctx context.Context, statement string)

func (o observer) BeforeQuery(ctx context.Context, event *bun.QueryEvent) context.Context {
	o(ctx, event.Query)
	return ctx
}

func (observer) AfterQuery(context.Context, *bun.QueryEvent) {}
