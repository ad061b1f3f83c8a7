// Package catalogfile reads catalogue files in our own, Shopify's and WooCommerce's layouts,
// and writes them in our own.
package catalogfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain/importer"
)

// maxRowsPerItem leaves room for rows that hold only an image.
const maxRowsPerItem = 500

// Options say what a file cannot say for itself.
type Options struct {
	Encoding string
	// Currency is the shop's. A price marked with another is refused.
	Currency string
	// Now, in the shop's time zone, decides whether a dated sale price applies.
	Now time.Time
}

// file keeps its rows on disk and only their places in memory, so the rows of one item may
// stand anywhere in a file of any allowed size.
type file struct {
	*header
	options  Options
	numbers  numberStyle
	rows     *spool
	entries  [][]place
	warnings []importer.Problem
}

// Open reads through a file once, and groups its rows. If the file cannot be used at all,
// the error is an *importer.Problem.
func Open(content io.ReaderAt, size int64, options Options) (importer.File, error) {
	f, err := open(content, size, options)
	if refusal, ok := errors.AsType[*sheet.Error](err); ok {
		return nil, &importer.Problem{Row: refusal.Row, Message: refusal.Message}
	} else if err != nil {
		return nil, err
	}
	return f, nil
}

func open(content io.ReaderAt, size int64, options Options) (*file, error) {
	book, err := sheet.Open(content, size, options.Encoding)
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }()
	headers, err := findHeaders(book)
	if err != nil {
		return nil, err
	}
	f := &file{header: headers[0], options: options, numbers: newNumberStyle(headers[0].table.Separator, options.Currency)}
	f.warnings = f.unreadColumns()
	for _, other := range headers[1:] {
		f.warnings = append(f.warnings, importer.Problem{
			Message: fmt.Sprintf("Only the worksheet %q is read. To import %q, save it as a file of its own.", f.table.Name, other.table.Name),
		})
	}
	if f.rows, err = newSpool(); err != nil {
		return nil, err
	}
	if err := f.group(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func (f *file) group() error {
	groups := map[string]int{}
	var late []lateRow
	for line, err := range f.table.Rows() {
		if err != nil {
			return err
		}
		if line.Number <= f.row || slices.Equal(line.Cells, f.names) {
			continue // Files that were joined end to end repeat their header.
		}
		r := f.pick(line)
		at, err := f.rows.add(r)
		if err != nil {
			return err
		}
		names, parent := f.layout.group(r)
		if parent != "" {
			late = append(late, lateRow{at, parent})
			continue
		}
		if err := f.join(groups, names, at); err != nil {
			return err
		}
	}
	for _, r := range late {
		if err := f.join(groups, []string{r.parent}, r.at); err != nil {
			return err
		}
	}
	if len(f.entries) == 0 {
		return &importer.Problem{Row: f.row, Message: "There are no rows below the header."}
	}
	return f.rows.finish()
}

// lateRow waits for the end of the file, because its parent may come after it.
type lateRow struct {
	at     place
	parent string
}

// join adds a row to the entry that goes by its first name, or starts one that goes by all.
func (f *file) join(groups map[string]int, names []string, at place) error {
	if len(names) > 0 {
		if i, ok := groups[names[0]]; ok {
			if f.entries[i] = append(f.entries[i], at); len(f.entries[i]) > maxRowsPerItem {
				return &importer.Problem{Message: fmt.Sprintf("More than %d rows belong to the one item %q.", maxRowsPerItem, names[0])}
			}
			return nil
		}
	}
	for _, name := range names {
		groups[strings.Clone(name)] = len(f.entries) // A copy, or the key would keep its whole row in memory.
	}
	f.entries = append(f.entries, []place{at})
	return nil
}

func (f *file) Layout() importer.Layout      { return f.layout.name }
func (f *file) Warnings() []importer.Problem { return f.warnings }
func (f *file) Len() int                     { return len(f.entries) }
func (f *file) Close() error                 { return f.rows.close() }

func (f *file) Entries(first, end int) ([]importer.Entry, error) {
	rows, err := f.rows.read(slices.Concat(f.entries[first:end]...))
	if err != nil {
		return nil, err
	}
	entries := make([]importer.Entry, end-first)
	for i, places := range f.entries[first:end] {
		own := rows[:len(places)]
		rows = rows[len(places):]
		entry := &entries[i]
		entry.Row = own[0].number
		for j := range own {
			own[j].file, own[j].entry = f, entry
		}
		f.layout.read(entry, own)
	}
	return entries, nil
}
