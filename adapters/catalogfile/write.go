package catalogfile

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pailou-shop/pailou/domain/importer"
)

// Rows gives a catalogue in our own layout, for a sheet.Format to write. Every row of an item
// repeats all of its fields, so that a filtered sheet imports without emptying any.
func Rows(export importer.Export) iter.Seq2[[]any, error] {
	return func(yield func([]any, error) bool) {
		var header []any
		for _, f := range exportedFields() {
			header = append(header, pailou().columns[f][0])
		}
		for n := 1; n <= export.MostOptions; n++ {
			header = append(header, fmt.Sprintf("option%d_name", n), fmt.Sprintf("option%d_value", n))
		}
		if !yield(header, nil) {
			return
		}
		for entry, err := range export.Entries {
			if err != nil {
				yield(nil, err)
				return
			}
			for i := range entry.Variants {
				row := exportedRow(entry, i)
				if !yield(append(row, make([]any, max(0, len(header)-len(row)))...), nil) {
					return
				}
			}
		}
	}
}

func exportedFields() []field {
	return []field{
		importer.SKU, importer.Title, importer.Category, importer.Price, importer.Stock, importer.Description,
		importer.SellingPoint, importer.CompareAt, onSale, importer.Images, itemKey, variantOnSale,
	}
}

func exportedRow(entry importer.Entry, i int) []any {
	v := entry.Variants[i]
	cells := map[field]any{
		importer.SKU: v.SKU, importer.Title: entry.Title, importer.Category: joinPath(*entry.Category), importer.Price: v.Price,
		importer.Description: *entry.Description, importer.SellingPoint: *entry.SellingPoint,
		importer.Images: strings.Join(*entry.Images, " "), onSale: yesOrNo(*entry.OnSale), variantOnSale: yesOrNo(*v.OnSale),
	}
	if v.Stock.Kind == importer.Counted {
		cells[importer.Stock] = v.Stock.Units
	}
	if *v.CompareAt != 0 {
		cells[importer.CompareAt] = *v.CompareAt
	}
	if len(entry.Variants) > 1 {
		cells[itemKey] = entry.Variants[0].SKU
	}
	var row []any
	for _, f := range exportedFields() {
		row = append(row, cells[f])
	}
	for _, option := range *v.Options {
		row = append(row, option.Name, option.Value)
	}
	return row
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// CategoryRows gives a category list, which keeps the tree's order and its empty categories.
func CategoryRows(paths [][]string) iter.Seq2[[]any, error] {
	return func(yield func([]any, error) bool) {
		for _, path := range slices.Insert(paths, 0, categoryList().columns[importer.Category][:1]) {
			if !yield([]any{joinPath(path)}, nil) {
				return
			}
		}
	}
}
