// Package storagetest gives each test a database and a Redis key prefix of its own.
//
// PAILOU_TEST_DATABASE_URL names a PostgreSQL or MySQL server to use instead of SQLite, and
// PAILOU_TEST_REDIS_URL a Redis. A server that is named but does not answer fails the test.
package storagetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

// Database returns the options that open a new, empty database, which is dropped after the test.
func Database(t testing.TB) sqlstore.Options {
	t.Helper()
	options := sqlstore.Options{File: filepath.Join(t.TempDir(), "pailou.db"), MaxConnections: 8}
	server := os.Getenv("PAILOU_TEST_DATABASE_URL")
	if server == "" {
		return options
	}
	address, err := url.Parse(server)
	require.NoError(t, err)
	name := "pailou_test_" + strings.ToLower(rand.Text()[:12])
	// A PostgreSQL schema is as private as a database, and dropping it forces no checkpoint.
	create, drop := "CREATE SCHEMA "+name, "DROP SCHEMA "+name+" CASCADE"
	if address.Scheme == "mysql" {
		create, drop, address.Path = "CREATE DATABASE "+name, "DROP DATABASE "+name, name
	} else {
		query := address.Query()
		query.Set("search_path", name)
		address.RawQuery = query.Encode()
	}
	Exec(t, sqlstore.Options{URL: server}, create)
	t.Cleanup(func() { Exec(t, sqlstore.Options{URL: server}, drop) })
	options.URL = address.String()
	return options
}

// Open returns a new, migrated database.
func Open(t testing.TB) *sqlstore.DB {
	t.Helper()
	db, err := sqlstore.Open(t.Context(), Database(t))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db
}

// Connect opens a plain connection behind the product's back. The caller closes it.
func Connect(t testing.TB, options sqlstore.Options) *sql.DB {
	t.Helper()
	driver, source := "pgx", options.URL
	if options.URL == "" {
		driver, source = "sqlite", options.File+"?_pragma=busy_timeout(60000)"
	} else if strings.HasPrefix(options.URL, "mysql:") {
		config, err := sqlstore.MySQLConfig(options.URL)
		require.NoError(t, err)
		driver, source = "mysql", config.FormatDSN()
	}
	db, err := sql.Open(driver, source)
	require.NoError(t, err)
	return db
}

// Exec runs one statement behind the product's back.
func Exec(t testing.TB, options sqlstore.Options, statement string) {
	t.Helper()
	db := Connect(t, options)
	defer func() { require.NoError(t, db.Close()) }()
	_, err := db.ExecContext(context.WithoutCancel(t.Context()), statement)
	require.NoError(t, err, statement)
}

// Keys is a test's own corner of Redis. URL is empty if tests run without Redis.
type Keys struct {
	URL, Prefix string
}

// RedisKeys returns a new key prefix, which is emptied after the test.
func RedisKeys(t testing.TB) Keys {
	keys := Keys{URL: os.Getenv("PAILOU_TEST_REDIS_URL"), Prefix: "pailou-test-" + rand.Text()[:12] + ":"}
	t.Cleanup(func() { keys.Empty(t) })
	return keys
}

// Empty deletes every key under the prefix, as if Redis had lost its data.
func (k Keys) Empty(t testing.TB) {
	t.Helper()
	if k.URL == "" {
		return
	}
	client, err := redisstore.Open(k.URL, k.Prefix, slog.Default())
	require.NoError(t, err)
	defer func() { require.NoError(t, client.Close()) }()
	require.NoError(t, client.EachServer(context.WithoutCancel(t.Context()), func(ctx context.Context, server *redis.Client) error {
		// One script, so that the keys vanish together as they do in a restart.
		return server.Eval(ctx, `
			local cursor = '0'
			repeat
				local found = redis.call('SCAN', cursor, 'MATCH', ARGV[1], 'COUNT', 1000)
				cursor = found[1]
				for _, key in ipairs(found[2]) do redis.call('DEL', key) end
			until cursor == '0'
			return 0`, nil, k.Prefix+"*").Err()
	}))
}

// Twins runs one contract against the in-process store and, if there is a Redis, against its twin.
func Twins[S any](t *testing.T, inProcess func() S, inRedis func(*redisstore.Client) S, contract func(*testing.T, S)) {
	t.Run("memory", func(t *testing.T) { contract(t, inProcess()) })
	t.Run("redis", func(t *testing.T) {
		keys := RedisKeys(t)
		if keys.URL == "" {
			t.Skip("PAILOU_TEST_REDIS_URL is not set")
		}
		client, err := redisstore.Open(keys.URL, keys.Prefix, slog.Default())
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, client.Close()) })
		contract(t, inRedis(client))
	})
}
