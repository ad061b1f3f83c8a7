package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/domain/importer"
)

type importCommand struct {
	File        string `arg:"" help:"A .csv or .xlsx file in Pailou's, Shopify's or WooCommerce's layout, or a category list."`
	DryRun      bool   `help:"Show what would be created and changed, and change nothing."`
	SkipBadRows bool   `help:"Import the other rows of a file that has errors."`
	Encoding    string `placeholder:"NAME" help:"The encoding of a CSV file that is not UTF-8, such as gb18030."`
	JSON        bool   `help:"Print the report as JSON."`
}

func (c importCommand) Run(i *invocation) error {
	content, err := os.Open(c.File)
	if err != nil {
		return c.conclude(i, importer.Refused(importer.Problem{Message: err.Error()}))
	}
	defer func() { _ = content.Close() }()
	stat, err := content.Stat()
	if err != nil {
		return err
	}
	if !stat.Mode().IsRegular() {
		return c.conclude(i, importer.Refused(importer.Problem{Message: c.File + " is not a regular file."}))
	}
	return i.withApp(func(shop *app.App) error {
		if err := shop.Prepare(i.ctx); err != nil {
			return err
		}
		report, err := c.load(i, shop.API.Merchandise.Imports, content, stat.Size())
		if err != nil {
			return err
		}
		return c.conclude(i, report)
	})
}

func (c importCommand) load(i *invocation, imports *importer.Queue, content io.ReaderAt, size int64) (*importer.Report, error) {
	file, err := imports.Open(content, size, c.Encoding)
	if problem, ok := errors.AsType[*importer.Problem](err); ok {
		return importer.Refused(*problem), nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()

	screen, _ := i.stderr.(*os.File)
	bar := progressbar.NewOptions(file.Len()+1, // It would stop drawing when the first stage is full.
		progressbar.OptionSetWriter(i.stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(screen.Fd()))), progressbar.OptionClearOnFinish())
	defer func() { _ = bar.Finish() }()
	stage := importer.Queued
	report, err := imports.Importer.Import(i.ctx, file, importer.Settings{DryRun: c.DryRun, SkipBadRows: c.SkipBadRows},
		func(_ context.Context, progress importer.Progress) error {
			if stage != progress.Status {
				stage = progress.Status
				bar.Reset()
				bar.Describe(map[importer.Status]string{importer.Checking: "Checking", importer.Importing: "Importing"}[stage])
			}
			_ = bar.Set(progress.Done)
			return nil
		})
	if err != nil && stage == importer.Importing {
		return nil, fmt.Errorf("the import stopped part way; run it again to finish: %w", err)
	}
	return report, err
}

func (c importCommand) conclude(i *invocation, report *importer.Report) error {
	if !c.JSON {
		printReport(i, report)
	} else if err := json.NewEncoder(i.stdout).Encode(report); err != nil {
		return err
	}
	switch {
	case report.ErrorCount == 0:
		return nil
	case report.Imported:
		return errors.New("the rows with errors were skipped, and the rest were imported")
	case report.Items > report.Skipped && !c.SkipBadRows:
		return errors.New("nothing was imported; correct the file, or leave its bad rows out with --skip-bad-rows")
	default:
		return errors.New("nothing was imported")
	}
}
