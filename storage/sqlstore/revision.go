package sqlstore

import (
	"context"
	"math/rand/v2"
)

// CatalogRevision returns a number that changes with every edit of what browsing shows: items,
// categories, articles, banners and the shop's settings.
func (db *DB) CatalogRevision(ctx context.Context) (revision int64, err error) {
	err = db.from(ctx, "catalog_revision").Column("revision").Scan(ctx, &revision)
	return revision, err
}

// OnRevised sets what runs after this process has changed the revision. Call it before any write.
func (db *DB) OnRevised(then func()) { db.revised = then }

// InTransaction reports whether ctx carries a transaction.
func (*DB) InTransaction(ctx context.Context) bool { return txOf(ctx) != nil }

// revising runs an edit whose transaction also changes the revision.
func (db *DB) revising(ctx context.Context, edit func(context.Context) error) error {
	return db.InTx(ctx, func(ctx context.Context) error {
		txOf(ctx).revises = true
		return edit(ctx)
	})
}

// revise is the last statement of its transaction, so the row is locked only for the commit.
// The number is random, so that a database restored from a backup repeats none.
func (db *DB) revise(ctx context.Context) error {
	if db.revised != nil {
		db.AfterCommit(ctx, func(context.Context) { db.revised() })
	}
	return db.exec(ctx, "UPDATE catalog_revision SET revision = ? WHERE id = 1", rand.Int64())
}
