package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/importer"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) CatalogImport(ctx context.Context, id string) (*model.CatalogImport, error) {
	return lookUp(model.CatalogImportKind, id, model.CatalogImports, func(id domain.ID) (*importer.Upload, error) {
		return r.Merchandise.Imports.Upload(ctx, id)
	})
}

func (r query) CatalogImports(ctx context.Context, first *int, after *string) (*model.CatalogImportConnection, error) {
	return paged(&input{}, first, after, model.CatalogImports, func(page domain.PageRequest) (domain.Page[*importer.Upload], error) {
		return r.Merchandise.Imports.Uploads(ctx, page)
	})
}

type catalogImportResolver struct{ *Resolver }

func (r *Resolver) CatalogImport() generated.CatalogImportResolver { return catalogImportResolver{r} }

func (r catalogImportResolver) UploadedBy(ctx context.Context, upload *model.CatalogImport) (*model.User, error) {
	return loadOne(ctx, upload.Batch, "uploadedBy", upload, func(upload *model.CatalogImport) domain.ID { return upload.StaffID }, r.usersByID())
}
