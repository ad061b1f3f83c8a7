package sqlstore

import (
	"context"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"
	_ "modernc.org/sqlite" // the driver
)

// writerMemory keeps the index pages that a large import revisits, and its statement journals, off the disk.
const writerMemory = "&_pragma=cache_size(-32000)&_pragma=temp_store(MEMORY)"

// sqliteSource has a busy timeout, which lets a command and a server take turns at one file.
func sqliteSource(file string) string {
	return "file:" + url.PathEscape(filepath.ToSlash(file)) + "?_pragma=busy_timeout(60000)"
}

func connectSQLite(file string) (*DB, error) {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return nil, err
	}
	source := sqliteSource(file)
	writer, err := sql.Open("sqlite", source+"&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)"+writerMemory)
	if err != nil {
		return nil, err
	}
	writer.SetMaxOpenConns(1)
	reader, err := sql.Open("sqlite", source+"&_pragma=query_only(1)")
	if err != nil {
		return nil, err
	}
	return &DB{
		reader: bun.NewDB(reader, sqlitedialect.New(), bun.WithDiscardUnknownColumns()),
		writer: bun.NewDB(writer, sqlitedialect.New(), bun.WithDiscardUnknownColumns()),
		migrationLock: func(ctx context.Context) (func(), error) {
			lock := flock.New(file + ".lock")
			_, err := lock.TryLockContext(ctx, 20*time.Millisecond)
			return func() { _ = lock.Unlock() }, err
		},
	}, nil
}
