package catalogfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain/importer"
)

// headerDepth is how many filled rows may stand above the header, and the header itself.
const headerDepth = 20

type field = importer.Field

// layout is what is particular to one family of files.
type layout struct {
	name importer.Layout
	// required lists the fields by which the layout is recognised.
	required []field
	// columns lists each field's headers, the usual one first.
	columns map[field][]string
	// options matches the key of a header such as "Option1 Name". It captures the number,
	// then something only if the column holds the option's name.
	options *regexp.Regexp
	// group returns the names of the entry that a row belongs to, none if it stands alone;
	// or the name of an entry that another row starts.
	group func(row) (names []string, parent string)
	read  func(*importer.Entry, []row)
}

// layouts puts the most demanding first: a newer Shopify file has our headers as well.
func layouts() []*layout {
	return []*layout{shopify(), wooCommerce(), pailou(), categoryList()}
}

// header ties a layout's fields to a table's columns.
type header struct {
	layout *layout
	table  sheet.Table
	row    int
	names  []string
	// fields and columns run in step, as do the cells of a row.
	fields  []field
	columns []int
	slots   map[field]int
	// optionNumbers lists the n of each optionValue(n) that is present.
	optionNumbers []string
}

func optionName(n string) field  { return field("optionName" + n) }
func optionValue(n string) field { return field("optionValue" + n) }

// key drops what people vary in a header: case, width, spaces and punctuation.
func key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(name))
}

// findHeaders returns the header of each worksheet that has one, or a text's only header.
func findHeaders(book *sheet.Book) ([]*header, error) {
	var found []*header
	var widest sheet.Row
	var unreadable, misquoted error
	known := layouts()
	for _, table := range book.Tables {
		depth := 0
		for line, err := range table.Rows() {
			if err != nil {
				// Quotes look misplaced when text is split at the wrong separator.
				if refusal, ok := errors.AsType[*sheet.Error](err); ok && refusal.Misquoted {
					misquoted = cmp.Or(misquoted, err)
				} else {
					unreadable = cmp.Or(unreadable, err)
				}
				break
			}
			if h := recognise(known, table, line); h != nil {
				found = append(found, h)
				break
			}
			if len(filled(line.Cells)) > len(filled(widest.Cells)) {
				widest = line
			}
			if depth++; depth == headerDepth {
				break
			}
		}
		if len(found) > 0 && table.Separator != 0 {
			break
		}
	}
	switch {
	case len(found) > 0:
		// A workbook's items come before its category list.
		slices.SortStableFunc(found, func(a, b *header) int { return len(b.layout.required) - len(a.layout.required) })
		return found, found[0].checkRepeats()
	case unreadable != nil:
		return nil, unreadable
	case misquoted != nil && len(filled(widest.Cells)) < 2:
		return nil, misquoted
	case widest.Number == 0:
		return nil, &importer.Problem{Message: "The file is empty."}
	default:
		return nil, unknownLayout(known, widest)
	}
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

func recognise(known []*layout, table sheet.Table, line sheet.Row) *header {
	for _, l := range known {
		h := l.match(line)
		// A product list that lacks a column is not a category list because it has a path.
		if len(h.missing()) == 0 && (l.name != importer.CategoryList || !namesProducts(line)) {
			h.table = table
			return h
		}
	}
	return nil
}

func namesProducts(line sheet.Row) bool {
	h := pailou().match(line)
	return h.has(importer.SKU) || h.has(importer.Price)
}

func (l *layout) match(line sheet.Row) *header {
	fields := map[string]field{}
	for f, names := range l.columns {
		for _, name := range names {
			fields[key(name)] = f
		}
	}
	h := &header{layout: l, row: line.Number, names: line.Cells, slots: map[field]int{}}
	for column, name := range line.Cells {
		f, ok := fields[key(name)]
		if !ok && l.options != nil {
			if parts := l.options.FindStringSubmatch(key(name)); parts != nil && parts[2] != "" {
				f, ok = optionName(parts[1]), true
			} else if parts != nil {
				f, ok = optionValue(parts[1]), true
				h.optionNumbers = append(h.optionNumbers, parts[1])
			}
		}
		if ok {
			h.slots[f] = len(h.fields)
			h.fields, h.columns = append(h.fields, f), append(h.columns, column)
		}
	}
	slices.SortFunc(h.optionNumbers, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return h
}

func (h *header) has(f field) bool {
	_, ok := h.slots[f]
	return ok
}

func (h *header) missing() []field {
	return slices.DeleteFunc(slices.Clone(h.layout.required), h.has)
}

// Header implements importer.File.
func (h *header) Header(f field) string {
	if f == importer.Options && len(h.optionNumbers) > 0 {
		f = optionValue(h.optionNumbers[0])
	}
	if slot, ok := h.slots[f]; ok {
		return h.names[h.columns[slot]]
	}
	return ""
}

func (h *header) checkRepeats() error {
	for slot, f := range h.fields {
		if h.slots[f] != slot {
			name := h.names[h.columns[slot]]
			return &importer.Problem{Row: h.row, Column: name, Message: fmt.Sprintf("The columns %q and %q mean the same. Remove one.", name, h.Header(f))}
		}
	}
	return nil
}

// unreadColumns catches a misspelt header in our own layout. The others are written by
// programs, and always have columns that mean nothing here.
func (h *header) unreadColumns() []importer.Problem {
	var warnings []importer.Problem
	for column, name := range h.names {
		if h.layout.name == importer.Pailou && name != "" && !slices.Contains(h.columns, column) {
			warnings = append(warnings, importer.Problem{Row: h.row, Column: name, Message: "This column is not one that is imported."})
		}
	}
	return warnings
}

func unknownLayout(known []*layout, line sheet.Row) error {
	usual := func(l *layout, fields []field) string {
		var names []string
		for _, f := range fields {
			names = append(names, l.columns[f][0])
		}
		return strings.Join(names, ", ")
	}
	message := fmt.Sprintf("The columns are not those of a known layout. Found: %.500q. Expected: sku, title, price, "+
		"and optionally category, stock, description (or 商品编码, 商品名称, 价格, 分类, 库存, 描述); "+
		"or Shopify's %s; or WooCommerce's %s; or a category list's path.",
		strings.Join(filled(line.Cells), ", "), usual(shopify(), shopify().required), usual(wooCommerce(), wooCommerce().required))
	for _, l := range slices.Backward(known) {
		if missing := l.match(line).missing(); len(missing) == 1 && len(l.required) > 1 {
			name := usual(l, missing)
			return &importer.Problem{Row: line.Number, Column: name, Message: fmt.Sprintf("The column %q is missing. %s", name, message)}
		}
	}
	return &importer.Problem{Row: line.Number, Message: message}
}
