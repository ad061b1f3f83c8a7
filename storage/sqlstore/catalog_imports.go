package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/importer"
)

// CatalogImports implements importer.UploadStore.
type CatalogImports struct{ *DB }

func (s CatalogImports) Create(ctx context.Context, upload *importer.Upload) error {
	return s.insert(ctx, "catalog_imports", upload)
}

func (s CatalogImports) Upload(ctx context.Context, id domain.ID) (*importer.Upload, error) {
	return one[importer.Upload](ctx, "import", s.from(ctx, "catalog_imports").Where("id = ?", id))
}

func (s CatalogImports) Uploads(ctx context.Context, page domain.PageRequest) (domain.Page[*importer.Upload], error) {
	order := newestFirst("catalog imports", func(upload *importer.Upload) domain.ID { return upload.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery { return s.from(ctx, "catalog_imports") })
}

func (s CatalogImports) Unfinished(ctx context.Context, limit int) ([]*importer.Upload, error) {
	return all[*importer.Upload](ctx, s.from(ctx, "catalog_imports").Where("finished_at IS NULL").Order("id").Limit(int64(limit)))
}

func (s CatalogImports) Claim(ctx context.Context, id, claim domain.ID, now, until time.Time) (bool, error) {
	return s.guarded(ctx, `UPDATE catalog_imports SET claim = ?, claimed_until = ?, attempts = attempts + 1
		WHERE id = ? AND finished_at IS NULL AND claimed_until <= ?`, claim, until, id, now)
}

func (s CatalogImports) Renew(ctx context.Context, id, claim domain.ID, until time.Time) (bool, error) {
	return s.guarded(ctx, "UPDATE catalog_imports SET claimed_until = ? WHERE id = ? AND claim = ?", until, id, claim)
}

func (s CatalogImports) SaveProgress(ctx context.Context, id, claim domain.ID, progress importer.Progress) (bool, error) {
	return s.guarded(ctx, "UPDATE catalog_imports SET status = ?, done = ?, total = ? WHERE id = ? AND claim = ?",
		progress.Status, progress.Done, progress.Total, id, claim)
}

func (s CatalogImports) Save(ctx context.Context, upload *importer.Upload) (bool, error) {
	return changed(s.write(ctx).NewUpdate().Model(upload).ModelTableExpr("catalog_imports").
		Column("status", "done", "total", "report", "claimed_until", "attempts", "finished_at").
		Where("id = ? AND claim = ?", upload.ID, upload.Claim).Exec(ctx))
}
