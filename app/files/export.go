// Package files takes in and hands out what does not travel as JSON: images, catalogue files
// and exports.
package files

import (
	"context"
	"io"
	"time"

	"github.com/pailou-shop/pailou/adapters/catalogfile"
	"github.com/pailou-shop/pailou/adapters/orderfile"
	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/importer"
	"github.com/pailou-shop/pailou/domain/order"
)

// Export says what to write.
type Export struct {
	// Table is catalog, categories, orders or order-lines.
	Table  string
	Format sheet.Format
	// From and To are the first and last day on which orders were placed, or empty.
	From, To string
}

// Exporter writes the shop's tables.
type Exporter struct {
	Catalog *importer.Service
	Books   orderfile.Books
}

// Write streams one table. After an error, what has been written is of no use.
func (e *Exporter) Write(ctx context.Context, out io.Writer, export Export) error {
	filter, err := e.period(export)
	if err != nil {
		return err
	}
	switch {
	case export.Table == "orders":
		return export.Format.Write(out, e.Books.OrderRows(ctx, filter))
	case export.Table == "order-lines":
		return export.Format.Write(out, e.Books.LineRows(ctx, filter))
	case export.Table != "catalog" && export.Table != "categories":
		return domain.Refuse(domain.NotFound, "The tables are catalog, categories, orders and order-lines.")
	case export.From != "" || export.To != "":
		return domain.Refuse(domain.Invalid, "Only orders and order-lines are exported by date.")
	case export.Table == "categories":
		paths, err := e.Catalog.CategoryPaths(ctx)
		if err != nil {
			return err
		}
		return export.Format.Write(out, catalogfile.CategoryRows(paths))
	default:
		whole, err := e.Catalog.Export(ctx)
		if err != nil {
			return err
		}
		return export.Format.Write(out, catalogfile.Rows(whole))
	}
}

func (e *Exporter) period(export Export) (order.Filter, error) {
	var check domain.Check
	midnight := func(field, text string, daysLater int) time.Time {
		if text == "" {
			return time.Time{}
		}
		day, err := time.ParseInLocation(time.DateOnly, text, e.Books.Zone)
		check.That(err == nil && day.Year() >= 1900 && day.Year() <= 9000, field, "Must be a day such as 2030-01-31.")
		return day.AddDate(0, 0, daysLater).UTC()
	}
	filter := order.Filter{From: midnight("from", export.From, 0), Until: midnight("to", export.To, 1)}
	check.That(check.Err() != nil || export.To == "" || filter.From.Before(filter.Until), "to", "Must not be before from.")
	return filter, check.Err()
}
