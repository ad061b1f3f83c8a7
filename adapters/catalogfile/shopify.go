package catalogfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/importer"
)

const (
	productType  field = "productType"
	status       field = "status"
	tracker      field = "tracker"
	variantImage field = "variantImage"
)

// shopify knows the headers of both the older and the newer product export.
func shopify() *layout {
	return &layout{
		name:     importer.Shopify,
		required: []field{itemKey, importer.Title, importer.Price},
		columns: map[field][]string{
			itemKey:              {"Handle", "URL handle"},
			importer.Title:       {"Title"},
			importer.Description: {"Body (HTML)", "Description"},
			importer.Category:    {"Product Category", "Category"},
			productType:          {"Type"},
			onSale:               {"Published", "Published on online store"},
			status:               {"Status"},
			importer.SKU:         {"Variant SKU", "SKU"},
			importer.Price:       {"Variant Price", "Price"},
			importer.CompareAt:   {"Variant Compare At Price", "Compare-at price"},
			tracker:              {"Variant Inventory Tracker", "Inventory tracker"},
			importer.Stock:       {"Variant Inventory Qty", "Inventory quantity", "Stock"},
			importer.Images:      {"Image Src", "Product image URL"},
			variantImage:         {"Variant Image", "Variant image URL"},
		},
		options: regexp.MustCompile(`^option([0-9]+)(?:(name)|value)$`),
		group:   byItemKey,
		read:    readShopify,
	}
}

func readShopify(e *importer.Entry, rows []row) {
	handle := rows[0].cell(itemKey)
	e.Bad = rows[0].fails(func() {
		if handle == "" {
			rows[0].fail(itemKey, "Must not be empty.")
		}
		e.Title = shared(rows, importer.Title).line(importer.Title)
		e.Description = stated(shared(rows, importer.Description), importer.Description, row.text)
		if path := shared(rows, importer.Category).path(importer.Category); len(path) > 0 && path[0] != "Uncategorized" {
			e.Category = &path
		} else if name := shared(rows, productType).line(productType); name != "" {
			e.Category = &[]string{name}
		}
		e.OnSale = shared(rows, onSale).flag(onSale)
		if state := strings.ToLower(shared(rows, status).cell(status)); state == "draft" || state == "archived" {
			e.OnSale = new(false)
		}
		e.Images = links(rows, importer.Images, variantImage)
	})
	for _, r := range rows {
		onlyAnImage := !slices.ContainsFunc([]field{importer.Price, importer.SKU, optionValue("1")}, func(f field) bool { return r.cell(f) != "" })
		if onlyAnImage {
			continue
		}
		r.variant(func(v *importer.Variant) {
			if v.Options = r.options(rows); v.Options != nil {
				*v.Options = slices.DeleteFunc(*v.Options, func(o domain.Option) bool { return o.Value == "Default Title" })
			}
			// Shopify puts an apostrophe before a SKU of digits, to keep its zeros.
			v.SKU = strings.TrimPrefix(r.sku(handle, v.Options), "'")
			r.prices(v, false)
			v.Stock = shopifyStock(r)
		})
	}
	if len(e.Variants) == 0 {
		rows[0].variant(func(*importer.Variant) { rows[0].fail(importer.Price, "Must not be empty.") })
	}
}

func shopifyStock(r row) importer.Count {
	switch {
	case r.has(tracker) && r.cell(tracker) == "":
		return importer.Count{Kind: importer.Untracked}
	case r.cell(importer.Stock) != "":
		return r.oversoldCount()
	case r.has(tracker):
		r.warn(tracker, "The stock is tracked, but the file has no count. A new variant starts at 0.")
		return importer.Count{Kind: importer.Unknown}
	default:
		return importer.Count{}
	}
}
