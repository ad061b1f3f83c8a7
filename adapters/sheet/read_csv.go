package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

type textFile struct {
	file io.ReaderAt
	size int64
	// encoding is encoding.Nop for UTF-8, which leaves bad bytes in place to be found.
	encoding encoding.Encoding
}

func openCSV(file io.ReaderAt, size int64, encodingName string) (*Book, error) {
	text := textFile{file: file, size: size, encoding: encoding.Nop}
	if encodingName != "" {
		var err error
		if text.encoding, err = htmlindex.Get(encodingName); err != nil {
			return nil, refuse(0, "There is no encoding %q. Try gb18030, big5, shift_jis, windows-1252 or utf-16le.", encodingName)
		}
	}
	book := &Book{close: func() error { return nil }}
	for _, separator := range ",;\t" {
		book.Tables = append(book.Tables, Table{
			Separator: separator,
			rows:      func(yield func(Row, error) bool) { text.read(separator, yield) },
		})
	}
	return book, nil
}

func (t textFile) read(separator rune, yield func(Row, error) bool) {
	decoded := transform.NewReader(io.NewSectionReader(t.file, 0, t.size), unicode.BOMOverride(t.encoding.NewDecoder()))
	source := &recorder{text: decoded}
	records := newCSVReader(source, separator)
	for number, offset := 1, int64(0); ; number++ {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		raw := source.unclaimed.Next(int(records.InputOffset() - offset))
		offset = records.InputOffset()
		number += len(raw) - len(bytes.TrimLeft(raw, "\n")) // The reader passes over empty lines.
		if errors.Is(err, csv.ErrBareQuote) {
			// A typed inch mark, as in 55" TV. Only this line is read leniently, because a
			// lenient reader lets one unclosed quote swallow the rows that follow it.
			line := newCSVReader(bytes.NewReader(raw), separator)
			line.LazyQuotes = true
			cells, err = line.Read()
		}
		err = t.explain(number, raw, err)
		for i, cell := range trim(cells) {
			cells[i] = unguard(cell)
		}
		if !yield(Row{Number: number, Cells: cells, Values: cells}, err) || err != nil {
			return
		}
	}
}

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	records := csv.NewReader(text)
	records.Comma = separator
	records.FieldsPerRecord = -1
	records.TrimLeadingSpace = separator != '\t' // It would trim the tab after an empty cell.
	return records
}

func (t textFile) explain(row int, raw []byte, err error) error {
	switch {
	case errors.Is(err, errRowTooLong):
		return refuse(row, "The row is longer than %d MB. Look for a quote (\") that is never closed.", MaxRowBytes>>20)
	case !utf8.Valid(raw):
		return refuse(row, "The text is not UTF-8. If Excel saved it on a Chinese Windows, use --encoding gb18030; or save it as \"CSV UTF-8\".")
	case t.encoding != encoding.Nop && bytes.ContainsRune(raw, utf8.RuneError):
		return refuse(row, "The text is not in the encoding given. Try another, such as --encoding gb18030.")
	case errors.Is(err, csv.ErrQuote):
		return &Error{Row: row, Misquoted: true, Message: `A cell that opens with a quote (") must end with one, and a quote inside it must be doubled.`}
	default:
		return err
	}
}

var errRowTooLong = errors.New("row too long")

// recorder ends every line with LF, and keeps what it has handed out until a row claims it.
type recorder struct {
	text      io.Reader
	unclaimed bytes.Buffer
	afterCR   bool
}

func (r *recorder) Read(p []byte) (int, error) {
	if r.unclaimed.Len() > MaxRowBytes {
		return 0, errRowTooLong
	}
	n, err := r.text.Read(p)
	kept := p[:0]
	for _, b := range p[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !r.afterCR {
			kept = append(kept, b)
		}
		r.afterCR = b == '\r'
	}
	r.unclaimed.Write(kept)
	return len(kept), err
}
