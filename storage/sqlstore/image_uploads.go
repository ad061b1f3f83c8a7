package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/media"
)

// ImageUploads implements media.Store.
type ImageUploads struct{ *DB }

func (s ImageUploads) LockOwner(ctx context.Context, owner domain.ID) error {
	_, err := one[domain.ID](ctx, "user", s.locked(ctx, "users").Column("id").Where("id = ?", owner))
	return err
}

func (s ImageUploads) Usage(ctx context.Context, owner domain.ID) (usage media.Usage, err error) {
	err = s.from(ctx, "image_uploads").ColumnExpr("COUNT(*), COALESCE(SUM(bytes), 0)").
		Where("owner_id = ?", owner).Scan(ctx, &usage.Images, &usage.Bytes)
	return usage, err
}

func (s ImageUploads) Create(ctx context.Context, upload *media.Upload) error {
	return s.insert(ctx, "image_uploads", upload)
}

func (s ImageUploads) Delete(ctx context.Context, id domain.ID) error {
	return s.exec(ctx, "DELETE FROM image_uploads WHERE id = ?", id)
}

func (s ImageUploads) Upload(ctx context.Context, id domain.ID) (*media.Upload, error) {
	return one[media.Upload](ctx, "upload", s.from(ctx, "image_uploads").Where("id = ?", id))
}

func (s ImageUploads) UploadByName(ctx context.Context, owner domain.ID, name string) (*media.Upload, error) {
	return one[media.Upload](ctx, "upload", s.from(ctx, "image_uploads").Where("name = ? AND owner_id = ?", name, owner))
}

func (s ImageUploads) Claimed(ctx context.Context, name string) (bool, error) {
	return s.from(ctx, "image_uploads").Where("name = ?", name).Exists(ctx)
}

func (s ImageUploads) Uploads(ctx context.Context, owner domain.ID, page domain.PageRequest) (domain.Page[*media.Upload], error) {
	order := newestFirst("image uploads", func(upload *media.Upload) domain.ID { return upload.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "image_uploads").Where("owner_id = ?", owner)
	})
}
