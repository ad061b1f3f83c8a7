package importer

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/inventory"
)

// Service holds the use cases of catalogue files.
type Service struct {
	domain.Runtime
	Catalog *catalog.Service
	Stock   *inventory.Service
}

// Settings are the choices of whoever imports a file.
type Settings struct {
	// DryRun checks the file and reports what would change.
	DryRun bool
	// SkipBadRows imports the other rows of a file that has errors.
	SkipBadRows bool
	// Staff is zero for the command.
	Staff domain.ID
}

// Status is how far an import has come.
type Status string

// The states of an import.
const (
	Queued    Status = "QUEUED"
	Checking  Status = "CHECKING"
	Importing Status = "IMPORTING"
	Succeeded Status = "SUCCEEDED"
	Failed    Status = "FAILED"
)

// Progress counts the entries that have been checked or imported.
type Progress struct {
	Status      Status
	Done, Total int
}

// Watcher is told of progress. While importing it runs in each batch's transaction, so what
// it stores is exactly what has been imported. An error stops the import.
type Watcher func(ctx context.Context, progress Progress) error

// Import checks a whole file, and then loads it if settings allow. Faults of the file are in
// the report, not the error.
func (s *Service) Import(ctx context.Context, file File, settings Settings, watch Watcher) (*Report, error) {
	plan, err := s.check(ctx, file, settings, watch)
	if err != nil {
		return nil, err
	}
	if !plan.loads() {
		return plan.report, nil
	}
	if err := s.load(ctx, plan, 0, watch); err != nil {
		return nil, err
	}
	plan.report.Imported = true
	return plan.report, nil
}
