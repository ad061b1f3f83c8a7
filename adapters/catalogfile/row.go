package catalogfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/importer"
)

// The fields that only layouts know.
const (
	itemKey       field = "item"
	salePrice     field = "salePrice"
	onSale        field = "onSale"
	variantOnSale field = "variantOnSale"
)

// row reads cells by field, and reports what is wrong with them to its entry.
type row struct {
	number int
	// width counts the cells of the row in the file, without empty ones past the header's last.
	width int
	cells []string
	file  *file
	entry *importer.Entry
}

var (
	shownAsDate     = regexp.MustCompile(`[0-9][-/:年月][0-9A-Za-z]|[A-Za-z]{3}-[0-9]|%$`)
	shownAsExponent = regexp.MustCompile(`^[0-9]\.[0-9]+[Ee]\+[0-9]{2}$`)
	cellError       = regexp.MustCompile(`^#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!)$`)
	lineBreak       = regexp.MustCompile(`\s*[\r\n]\s*`)
)

// pick keeps the cells that the layout reads: text as it is shown, numbers as they are held.
func (f *file) pick(line sheet.Row) row {
	r := row{number: line.Number, width: len(line.Cells), cells: make([]string, len(f.fields)), file: f}
	for r.width > len(f.names) && line.Cells[r.width-1] == "" {
		r.width--
	}
	for slot, column := range f.columns {
		if column < len(line.Cells) {
			r.cells[slot] = line.Cells[column]
		}
		if column >= len(line.Values) || line.Values[column] == r.cells[slot] {
			continue
		}
		switch shown := r.cells[slot]; f.fields[slot] {
		case importer.Price, importer.CompareAt, salePrice, importer.Stock:
			// The number behind a date is no price, so the date stays, to be refused.
			if !shownAsDate.MatchString(shown) {
				r.cells[slot] = line.Values[column]
			}
		default:
			if shownAsExponent.MatchString(shown) {
				r.cells[slot] = line.Values[column]
			}
		}
	}
	return r
}

func (r row) problem(f field, format string, args []any) importer.Problem {
	return importer.Problem{Row: r.number, Column: r.file.Header(f), Message: fmt.Sprintf(format, args...)}
}

func (r row) fail(f field, format string, args ...any) {
	r.entry.Errors = append(r.entry.Errors, r.problem(f, format, args))
}

func (r row) warn(f field, format string, args ...any) {
	r.entry.Warnings = append(r.entry.Warnings, r.problem(f, format, args))
}

// fails reports whether read found an error.
func (r row) fails(read func()) bool {
	before := len(r.entry.Errors)
	read()
	return len(r.entry.Errors) > before
}

// aligned refuses a line of text whose cells may have slipped into other columns.
func (r row) aligned() bool {
	h := r.file.header
	lacks := func(f field) bool { return h.has(f) && h.columns[h.slots[f]] >= r.width }
	switch {
	case h.table.Separator == 0:
		return true
	case r.width > len(h.names):
		r.fail("", "The row has %d cells and the header %d. Put quotes around a cell that holds %q.", r.width, len(h.names), h.table.Separator)
	case h.layout.name == importer.Pailou && (lacks(importer.Price) || lacks(importer.Stock)):
		r.fail("", "The row ends after %d of the header's %d cells.", r.width, len(h.names))
	default:
		return true
	}
	return false
}

func (r row) has(f field) bool { return r.file.has(f) }

// cell returns "" for a column that the file lacks.
func (r row) cell(f field) string {
	if slot, ok := r.file.slots[f]; ok {
		return r.cells[slot]
	}
	return ""
}

func (r row) exact(f field) string {
	text := r.cell(f)
	if strings.HasPrefix(text, "#") && cellError.MatchString(text) {
		r.fail(f, "The cell holds the spreadsheet error %s.", text)
	}
	return text
}

// text joins accents to their letters, which macOS keeps apart.
func (r row) text(f field) string { return norm.NFC.String(r.exact(f)) }

// line joins a text that was wrapped inside its cell.
func (r row) line(f field) string {
	text := r.text(f)
	if strings.ContainsAny(text, "\r\n") {
		return lineBreak.ReplaceAllString(text, " ")
	}
	return text
}

// stated reads a field if the file has its column.
func stated[T any](r row, f field, read func(row, field) T) *T {
	if !r.has(f) {
		return nil
	}
	return new(read(r, f))
}

// flag returns nil for an empty cell.
func (r row) flag(f field) *bool {
	switch word := strings.ToLower(norm.NFKC.String(r.cell(f))); word {
	case "":
		return nil
	case "true", "yes", "y", "1", "1.0", "是", "上架":
		return new(true)
	case "false", "no", "n", "0", "0.0", "否", "下架":
		return new(false)
	default:
		r.fail(f, "%.40q must be yes or no.", word)
		return nil
	}
}

// money returns zero for an empty cell.
func (r row) money(f field) domain.Money {
	text := r.cell(f)
	if text == "" {
		return 0
	}
	amount, err := r.file.numbers.money(text)
	if err != nil {
		r.fail(f, "%.40q: %v", text, err)
	}
	return amount
}

func (r row) whole(f field) int {
	n, err := r.file.numbers.whole(r.cell(f))
	if err != nil {
		r.fail(f, "%.40q: %v", r.cell(f), err)
	}
	return n
}

// shared returns the row that states a field of the whole item. Other rows may repeat it or
// leave it empty.
func shared(rows []row, f field) row {
	first := max(0, slices.IndexFunc(rows, func(r row) bool { return r.cell(f) != "" }))
	for _, r := range rows[first+1:] {
		if r.cell(f) != "" && r.cell(f) != rows[first].cell(f) {
			r.fail(f, "Differs from row %d, which belongs to the same item.", rows[first].number)
		}
	}
	return rows[first]
}
