package resolvers

import (
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/importer"
	"github.com/pailou-shop/pailou/domain/media"
	"github.com/pailou-shop/pailou/graph/model"
)

// Merchandise holds the services of import, export, search and images.
type Merchandise struct {
	// PublicURL makes the paths of uploads absolute.
	PublicURL string
	Images    *media.Service
	Imports   *importer.Queue
}

func (r *Resolver) merchandiseNodes() nodeRules {
	return nodeRules{
		model.ImageUploadKind:   nodeBy(r.Merchandise.Images.Upload, r.imageUploads),
		model.CatalogImportKind: nodeBy(forRole(domain.Staff, r.Merchandise.Imports.Upload), model.CatalogImports),
	}
}
