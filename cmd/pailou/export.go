package main

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/files"
)

type exportCommand struct {
	File  string `arg:"" help:"The file to write, ending in .csv or .xlsx."`
	Table string `default:"catalog" enum:"catalog,categories,orders,order-lines" help:"catalog, categories, orders or order-lines."`
	From  string `placeholder:"YYYY-MM-DD" help:"Only orders placed on or after this day."`
	To    string `placeholder:"YYYY-MM-DD" help:"Only orders placed on or before this day."`
}

// Run writes beside the file and then renames, so that a failure leaves an earlier export whole.
func (c exportCommand) Run(i *invocation) error {
	format, err := sheet.FormatOf(c.File)
	if err != nil {
		return err
	}
	return i.withApp(func(shop *app.App) error {
		draft, err := os.CreateTemp(filepath.Dir(c.File), ".pailou-export-")
		if err != nil {
			return err
		}
		defer func() { _ = os.Remove(draft.Name()) }()
		out := bufio.NewWriter(draft)
		err = shop.Exporter().Write(i.ctx, out, files.Export{Table: c.Table, Format: format, From: c.From, To: c.To})
		if err := errors.Join(err, out.Flush(), draft.Close()); err != nil {
			return err
		}
		if err := os.Rename(draft.Name(), c.File); err != nil {
			return err
		}
		i.printf("Wrote %s.\n", c.File)
		return nil
	})
}
