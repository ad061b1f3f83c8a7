package app

import (
	"cmp"
	"context"
	"io"
	"path/filepath"

	"github.com/pailou-shop/pailou/adapters/bucket"
	"github.com/pailou-shop/pailou/adapters/catalogfile"
	"github.com/pailou-shop/pailou/adapters/orderfile"
	"github.com/pailou-shop/pailou/adapters/picture"
	"github.com/pailou-shop/pailou/app/files"
	"github.com/pailou-shop/pailou/domain/importer"
	"github.com/pailou-shop/pailou/domain/media"
	"github.com/pailou-shop/pailou/resolvers"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

// MerchandiseFlags configures import, export, search and images.
type MerchandiseFlags struct {
	Uploads string `placeholder:"PLACE" help:"Where uploads are kept: a folder, or s3://bucket?region=…. Without it, in the data folder."`
}

func (a *App) wireMerchandise(ctx context.Context) error {
	uploads, err := bucket.Open(ctx, cmp.Or(a.Config.Merchandise.Uploads, filepath.Join(a.Config.Dir(), "uploads")))
	if err != nil {
		return err
	}
	a.closers = append(a.closers, uploads.Close)

	images := &media.Service{Runtime: a.Runtime, Store: sqlstore.ImageUploads{DB: a.DB}, Files: uploads, Developer: picture.NewDeveloper()}
	imports := &importer.Queue{
		Runtime: a.Runtime, Store: sqlstore.CatalogImports{DB: a.DB}, Files: uploads, Open: a.openCatalogFile, Log: a.Log,
		Importer: &importer.Service{Runtime: a.Runtime, Catalog: a.API.Core.Catalog, Stock: a.API.Core.Stock},
		Wake:     make(chan struct{}, 1),
	}
	a.API.Merchandise = resolvers.Merchandise{PublicURL: a.PublicURL.String(), Images: images, Imports: imports}

	routes := &files.Routes{
		Log: a.Log, PublicURL: a.PublicURL.String(), Limiter: a.Limiter,
		Images: images, Imports: imports, Exporter: a.Exporter(), Activity: a.activityLog(),
	}
	routes.Register(a.routes, a.Gate.Origins.CORS)
	a.routes.Handle("GET /"+media.Folder, uploads.Images(a.Log))
	a.workers = append(a.workers, imports.Run)
	if a.Config.Demo {
		a.routes.HandleFunc("GET "+demoPicturePath+"{file}", serveDemoPicture)
	}
	return nil
}

func (a *App) openCatalogFile(content io.ReaderAt, size int64, encoding string) (importer.File, error) {
	return catalogfile.Open(content, size, catalogfile.Options{
		Encoding: encoding, Currency: a.Settings.Currency, Now: a.Runtime.Now().In(a.Runtime.Zone),
	})
}

// Exporter returns what writes the shop's tables.
func (a *App) Exporter() *files.Exporter {
	return &files.Exporter{
		Catalog: a.API.Merchandise.Imports.Importer,
		Books: orderfile.Books{
			Orders: a.API.Core.Orders, Accounts: a.API.Core.Accounts, Payments: sqlstore.Payments{DB: a.DB},
			Currency: a.Settings.Currency, Zone: a.Runtime.Zone,
		},
	}
}
