package app

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pailou-shop/pailou/storage/sqlstore"
)

const draftPrefix = ".pailou-backup-"

// Backup copies an embedded shop, which may be serving, into a new folder that can itself be
// served as a data folder. The folder appears whole or not at all.
func Backup(ctx context.Context, config Config, folder string) error {
	if config.DatabaseURL != "" {
		return errors.New("this command copies a shop on SQLite; back up PostgreSQL or MySQL with their own tools")
	}
	if _, err := os.Stat(config.databaseFile()); err != nil {
		return fmt.Errorf("there is no shop in %s; name its folder with --data-dir", config.Dir())
	}
	if _, err := os.Lstat(folder); err == nil {
		return fmt.Errorf("%s exists; name a new folder", folder)
	}
	draft, err := os.MkdirTemp(filepath.Dir(filepath.Clean(folder)), draftPrefix)
	if err != nil {
		return fmt.Errorf("cannot make %s: %w", folder, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(draft) }()
	copied := config
	copied.DataDir = draft
	if err := os.MkdirAll(copied.Dir(), 0o700); err != nil {
		return err
	}
	// The database goes first: a file is stored before any row names it, and never changes.
	if err := sqlstore.CopySQLite(ctx, config.databaseFile(), copied.databaseFile(), rand.Text()[:8]); err != nil {
		return fmt.Errorf("copying the database: %w", err)
	}
	for _, name := range []string{"secret", "uploads", "alipay"} {
		if err := copyTree(ctx, filepath.Join(config.Dir(), name), filepath.Join(copied.Dir(), name)); err != nil {
			return err
		}
	}
	return os.Rename(draft, folder)
}

// copyTree follows links, and passes over what is missing, since the shop deletes spent uploads.
func copyTree(ctx context.Context, from, to string) error {
	source, err := os.Open(from) //nolint:gosec // The operator names the folder.
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	info, err := source.Stat()
	if err := errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	if strings.HasPrefix(info.Name(), draftPrefix) {
		return errors.New("the backup cannot be made inside a folder that it copies")
	}
	if !info.IsDir() {
		target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm()) //nolint:gosec // As above.
		if err != nil {
			return err
		}
		_, err = io.Copy(target, source)
		return errors.Join(err, target.Sync(), target.Close())
	}
	names, err := source.Readdirnames(0)
	if err := errors.Join(err, os.Mkdir(to, info.Mode().Perm())); err != nil {
		return err
	}
	for _, name := range names {
		if err := copyTree(ctx, filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return nil
}
