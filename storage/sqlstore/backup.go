package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
)

// CopySQLite writes the database in one file, as it stood at one moment, to a new file. It
// neither migrates the original nor holds up its writers. The copy gets a namespace of its own,
// so that once restored it ignores what Redis has learnt since.
func CopySQLite(ctx context.Context, from, to, namespace string) error {
	if err := withSQLite(from, func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, "VACUUM INTO ?", to)
		return err
	}); err != nil {
		return err
	}
	return errors.Join(os.Chmod(to, 0o600), withSQLite(to, func(db *sql.DB) error {
		// This commit also syncs the file, which VACUUM INTO need not do.
		if _, err := db.ExecContext(ctx, "UPDATE shop SET namespace = ?", namespace); err != nil {
			return err
		}
		var verdict string
		if err := db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
			return err
		}
		return fmt.Errorf("the copy is damaged: %s", verdict)
	}))
}

func withSQLite(file string, work func(*sql.DB) error) error {
	db, err := sql.Open("sqlite", sqliteSource(file)+"&mode=rw")
	if err != nil {
		return err
	}
	return errors.Join(work(db), db.Close())
}
