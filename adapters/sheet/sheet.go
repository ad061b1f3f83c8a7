// Package sheet reads and writes CSV and XLSX tables, a row at a time.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// The limits of a file that is read.
const (
	MaxFileBytes     = 100 << 20
	MaxUnpackedBytes = 300 << 20
	MaxRowBytes      = 1 << 20
	MaxRows          = 250_000
	MaxColumns       = 1000
)

// Error says why a file cannot be read, in words meant for the person who chose it.
type Error struct {
	// Row is zero when the fault is the whole file's.
	Row     int
	Message string
	// Misquoted marks a fault that another separator may not have.
	Misquoted bool
}

func (e *Error) Error() string { return e.Message }

func refuse(row int, format string, args ...any) error {
	return &Error{Row: row, Message: fmt.Sprintf(format, args...)}
}

// Row is a row that is not blank. Its cells have no surrounding space.
type Row struct {
	// Number is the one that a spreadsheet shows beside the row.
	Number int
	// Cells holds what a spreadsheet shows.
	Cells []string
	// Values holds what lies behind the cells: 19.9 where the cell shows "¥20".
	Values []string
}

// Table is one way to see a file as rows: a worksheet, or a text split at one separator.
type Table struct {
	// Name is the worksheet's.
	Name string
	// Separator is zero for a worksheet.
	Separator rune

	rows iter.Seq2[Row, error]
}

// Rows reads the table from its top. An error ends it.
func (t Table) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		count := 0
		for row, err := range t.rows {
			if err == nil && !slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" }) {
				continue
			}
			if count++; count > MaxRows {
				err = tooManyRows()
			} else if len(row.Cells) > MaxColumns {
				err = refuse(row.Number, "The row has more than %d columns.", MaxColumns)
			}
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

func tooManyRows() error {
	return refuse(0, "The file has more than %d rows. Split it into several.", MaxRows)
}

// Book is an open file.
type Book struct {
	// Tables lists the visible worksheets, or the text split at commas, semicolons and tabs.
	// Only the caller, who knows the headers, can tell which one is meant.
	Tables []Table

	close func() error
}

// Close removes the book's temporary files.
func (b *Book) Close() error { return b.close() }

// Open tells XLSX from text by the content. Text is UTF-8, or what its byte-order mark says,
// or in the named encoding.
func Open(file io.ReaderAt, size int64, encoding string) (*Book, error) {
	if size > MaxFileBytes {
		return nil, refuse(0, "The file is larger than %d MB. Split it into several.", MaxFileBytes>>20)
	}
	start := make([]byte, 4)
	if _, err := file.ReadAt(start, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	switch {
	case bytes.Equal(start, []byte("PK\x03\x04")):
		return openXLSX(file, size)
	case bytes.Equal(start, []byte("\xd0\xcf\x11\xe0")):
		return nil, refuse(0, "This is an old .xls workbook, or one with a password. Save it as .xlsx or .csv, without a password.")
	default:
		return openCSV(file, size, encoding)
	}
}

// trim also removes the invisible characters that come with text copied from a web page.
func trim(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
	}
	return cells
}
