package catalogfile

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/importer"
)

// split cuts text at the separators, except those that follow a backslash.
func split(text, separators string) []string {
	var parts []string
	var part strings.Builder
	escaped := false
	for _, r := range text {
		special := r == '\\' || strings.ContainsRune(separators, r)
		switch {
		case escaped && !special:
			part.WriteString(`\` + string(r))
		case escaped || !special:
			part.WriteRune(r)
		case r != '\\':
			parts = append(parts, strings.TrimSpace(part.String()))
			part.Reset()
		}
		escaped = r == '\\' && !escaped
	}
	if escaped {
		part.WriteByte('\\')
	}
	return append(parts, strings.TrimSpace(part.String()))
}

// splitPath never cuts at a slash, which many category names hold.
func splitPath(text string) []string {
	if text == "" {
		return nil
	}
	return split(text, ">＞")
}

func joinPath(names []string) string {
	escaped := make([]string, len(names))
	for i, name := range names {
		for _, special := range []string{`\`, ">", "＞"} {
			name = strings.ReplaceAll(name, special, `\`+special)
		}
		escaped[i] = name
	}
	return strings.Join(escaped, " > ")
}

func (r row) path(f field) []string { return splitPath(r.line(f)) }

// nextLink finds where one address ends and another begins. An address may itself hold commas.
var nextLink = regexp.MustCompile(`(?i)[\s,;|，；]+(https?://|/images/)`)

// links gathers the image addresses of an item's rows, each once.
func links(rows []row, fields ...field) *[]string {
	if !slices.ContainsFunc(fields, rows[0].has) {
		return nil
	}
	var all []string
	for _, f := range fields {
		for _, r := range rows {
			if r.cell(f) == "" {
				continue
			}
			for link := range strings.SplitSeq(nextLink.ReplaceAllString(r.cell(f), "\n$1"), "\n") {
				if link = strings.ReplaceAll(strings.TrimSpace(link), " ", "%20"); link != "" && !slices.Contains(all, link) {
					all = append(all, link)
				}
			}
		}
	}
	return &all
}

// options reads a variant's options. A name that its row leaves out comes from the item's rows.
func (r row) options(rows []row) *[]domain.Option {
	if len(r.file.optionNumbers) == 0 {
		return nil
	}
	var options []domain.Option
	for _, n := range r.file.optionNumbers {
		option := domain.Option{Name: r.line(optionName(n)), Value: r.line(optionValue(n))}
		if option.Value == "" {
			continue
		}
		for i := 0; option.Name == "" && i < len(rows); i++ {
			option.Name = rows[i].line(optionName(n))
		}
		if option.Name == "" {
			r.fail(optionValue(n), "The option has a value but no name.")
		}
		options = append(options, option)
	}
	return &options
}

// variant reads the row's variant with read, unless its cells have slipped.
func (r row) variant(read func(*importer.Variant)) {
	v := importer.Variant{Row: r.number}
	v.Bad = r.fails(func() {
		if r.aligned() {
			read(&v)
		}
	})
	r.entry.Variants = append(r.entry.Variants, v)
}

// prices makes a sale price the price, and the regular one the compare-at price.
func (r row) prices(v *importer.Variant, sale bool) {
	v.Price, v.CompareAt = r.money(importer.Price), stated(r, importer.CompareAt, row.money)
	if r.cell(importer.Price) == "" {
		r.fail(importer.Price, "Must not be empty.")
	}
	if r.has(salePrice) && v.CompareAt == nil {
		v.CompareAt = new(domain.Money)
	}
	if !sale || r.cell(salePrice) == "" {
		return
	}
	switch reduced := r.money(salePrice); {
	case reduced < v.Price:
		v.Price, v.CompareAt = reduced, new(v.Price)
	case reduced > v.Price && v.Price > 0:
		r.fail(salePrice, "Must not be above the regular price, %s.", v.Price)
	}
}

// oversoldCount reads the stock of a shop that lets it fall below zero.
func (r row) oversoldCount() importer.Count {
	units := r.whole(importer.Stock)
	if units < 0 {
		r.warn(importer.Stock, "More was sold than there was, so the stock is taken as 0.")
	}
	return importer.Count{Kind: importer.Counted, Units: max(0, units)}
}

// sku returns the row's SKU, or else derives one from name and the options' values.
func (r row) sku(name string, options *[]domain.Option) string {
	sku := r.exact(importer.SKU)
	if shownAsExponent.MatchString(sku) {
		r.fail(importer.SKU, "A spreadsheet has shortened this long number to %s. Format the column as text and enter it again.", sku)
	}
	if sku != "" {
		return sku
	}
	parts := []string{name}
	if options != nil {
		for _, option := range *options {
			parts = append(parts, option.Value)
		}
	}
	return deriveSKU(parts)
}

// deriveSKU must never change, or importing an old file again would duplicate its items.
// The hash keeps "S" apart from "S+", and derived SKUs apart from typed ones.
func deriveSKU(parts []string) string {
	whole := strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(strings.Join(parts, "\x00"))), " "))
	words := strings.FieldsFunc(whole, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	hash := sha256.Sum256([]byte(whole))
	return strings.TrimPrefix(fmt.Sprintf("%.60s-%x", strings.Join(words, "-"), hash[:4]), "-")
}
