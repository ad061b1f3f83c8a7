package model

import "github.com/pailou-shop/pailou/domain/importer"

const CatalogImportKind Kind = "CatalogImport"

type (
	CatalogImportConnection = Connection[*CatalogImport]
	CatalogImportEdge       = Edge[*CatalogImport]
	CatalogImportStatus     = importer.Status
	ImportLayout            = importer.Layout
	ImportNewItem           = importer.NewItem
)

type CatalogImport struct {
	*importer.Upload
	Batch *Batch[*CatalogImport]
}

func CatalogImports(uploads []*importer.Upload) []*CatalogImport {
	return Batched(uploads, func(upload *importer.Upload, batch *Batch[*CatalogImport]) *CatalogImport {
		return &CatalogImport{upload, batch}
	})
}

func (c *CatalogImport) ID() string { return CatalogImportKind.ID(c.Upload.ID) }

func (c *CatalogImport) Report() *ImportReport {
	if c.Upload.Report == nil {
		return nil
	}
	return &ImportReport{c.Upload.Report}
}

type ImportReport struct{ *importer.Report }

func (r *ImportReport) Layout() *ImportLayout      { return Optional(r.Report.Layout) }
func (r *ImportReport) Errors() []*ImportProblem   { return Each(r.Report.Errors, importProblem) }
func (r *ImportReport) Warnings() []*ImportProblem { return Each(r.Report.Warnings, importProblem) }

func (r *ImportReport) Changes() []*ImportChange {
	return Each(r.Report.Changes, func(c importer.Change) *ImportChange {
		return &ImportChange{c.Row, c.SKU, string(c.Field), c.From, c.To}
	})
}

type ImportProblem struct {
	Row     *int
	Column  *string
	Message string
}

func importProblem(p importer.Problem) *ImportProblem {
	return &ImportProblem{Optional(p.Row), Optional(p.Column), p.Message}
}

type ImportChange struct {
	Row                  int
	SKU, Field, From, To string
}
