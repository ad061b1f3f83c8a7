package catalogfile

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pailou-shop/pailou/domain/importer"
)

const (
	postID     field = "postID"
	parentKey  field = "parent"
	inStock    field = "inStock"
	saleStarts field = "saleStarts"
	saleEnds   field = "saleEnds"
)

// shortLine is the longest short description that reads well as a selling point.
const shortLine = 200

func wooCommerce() *layout {
	return &layout{
		name:     importer.WooCommerce,
		required: []field{productType, importer.Title, importer.Price},
		columns: map[field][]string{
			postID:                {"ID"},
			productType:           {"Type"},
			importer.SKU:          {"SKU"},
			importer.Title:        {"Name"},
			onSale:                {"Published"},
			importer.SellingPoint: {"Short description"},
			importer.Description:  {"Description"},
			saleStarts:            {"Date sale price starts"},
			saleEnds:              {"Date sale price ends"},
			inStock:               {"In stock?"},
			importer.Stock:        {"Stock"},
			salePrice:             {"Sale price"},
			importer.Price:        {"Regular price"},
			importer.Category:     {"Categories"},
			importer.Images:       {"Images"},
			parentKey:             {"Parent"},
		},
		options: regexp.MustCompile(`^attribute([0-9]+)(?:(name)|values?)$`),
		group:   groupWooCommerce,
		read:    readWooCommerce,
	}
}

// isA looks in a list such as "simple, downloadable, virtual".
func (r row) isA(kind string) bool {
	return slices.Contains(split(strings.ToLower(r.cell(productType)), ","), kind)
}

// groupWooCommerce knows a variable product by both names that its variations may use.
func groupWooCommerce(r row) (names []string, parent string) {
	if r.isA("variation") {
		return nil, r.cell(parentKey)
	}
	if r.isA("variable") {
		if id := r.cell(postID); id != "" {
			names = append(names, "id:"+id)
		}
		if sku := r.cell(importer.SKU); sku != "" {
			names = append(names, sku)
		}
	}
	return names, ""
}

func readWooCommerce(e *importer.Entry, rows []row) {
	product, sold := rows[0], rows
	if product.isA("variation") {
		e.Bad = true
		for _, r := range rows {
			r.variant(func(*importer.Variant) {
				r.fail(parentKey, "The file has no variable product %.100q for this variation to belong to.", r.cell(parentKey))
			})
		}
		return
	}
	if product.isA("variable") {
		sold = rows[1:]
	}
	if len(sold) == 0 {
		product.warn(productType, "Skipped: a variable product without variations cannot be sold.")
	}
	e.Title = html.UnescapeString(product.cell(importer.Title))
	for _, r := range sold {
		switch {
		case r.number != product.number && !r.isA("variation"):
			r.variant(func(*importer.Variant) { r.fail(importer.SKU, "Repeats the product of row %d.", product.number) })
		case r.cell(importer.Price) == "" && r.cell(salePrice) == "":
			r.warn(importer.Price, "Skipped: without a price it cannot be sold.")
		default:
			r.variant(func(v *importer.Variant) { readWooVariant(v, r, product) })
		}
	}
	if len(e.Variants) == 0 {
		return
	}
	e.Bad = product.fails(func() {
		if product.isA("variable") && !product.aligned() {
			return
		}
		e.Title = html.UnescapeString(product.line(importer.Title))
		e.OnSale = wooPublished(product)
		e.Category = wooCategory(product)
		e.Images = links(rows, importer.Images)
		readWooTexts(e, product)
	})
}

func readWooVariant(v *importer.Variant, r, product row) {
	if r.isA("variation") { // A simple product's attributes describe it; they are not choices.
		v.Options, v.OnSale = r.options([]row{product}), wooPublished(r)
	}
	if id := r.cell(postID); id != "" {
		v.SKU = r.sku("woo "+id, nil)
	} else {
		v.SKU = r.sku(cmp.Or(product.cell(importer.SKU), r.entry.Title), v.Options)
	}
	r.prices(v, wooSaleRuns(r))
	switch stock := r.cell(importer.Stock); {
	case strings.EqualFold(stock, "parent"), stock == "" && product.cell(importer.Stock) != "":
		r.warn(importer.Stock, "Stock that variations share cannot be divided among them. A new variant starts at 0.")
		v.Stock.Kind = importer.Unknown
	case stock != "":
		v.Stock = r.oversoldCount()
	case r.cell(inStock) == "0":
		v.Stock.Kind = importer.Counted
	case r.has(importer.Stock):
		v.Stock.Kind = importer.Untracked
	}
}

// wooPublished knows -1 as a draft, and 2 as awaiting review.
func wooPublished(r row) *bool {
	if state := r.cell(onSale); state == "-1" || state == "2" {
		return new(false)
	}
	return r.flag(onSale)
}

func wooSaleRuns(r row) bool {
	if r.cell(salePrice) == "" {
		return false
	}
	now := r.file.options.Now
	starts, ends := wooDay(r, saleStarts), wooDay(r, saleEnds)
	switch {
	case now.Before(starts), !ends.IsZero() && !now.Before(ends.AddDate(0, 0, 1)):
		r.warn(salePrice, "The sale does not run today, so the regular price is used.")
		return false
	case !ends.IsZero():
		r.warn(saleEnds, "The sale price is used, and will not end by itself.")
	}
	return true
}

func wooDay(r row, f field) time.Time {
	text, _, _ := strings.Cut(r.cell(f), " ")
	day, err := time.ParseInLocation("2006-1-2", strings.ReplaceAll(text, "/", "-"), r.file.options.Now.Location())
	if err != nil && text != "" {
		r.fail(f, "%.40q must be a date with the year first, like 2030-12-31.", text)
	}
	return day
}

// wooCategory picks the deepest of a product's categories, since an item has one.
func wooCategory(r row) *[]string {
	var deepest []string
	for _, text := range split(r.line(importer.Category), ",") {
		if path := splitPath(text); len(path) > len(deepest) && text != "Uncategorized" {
			deepest = path
		}
	}
	if deepest == nil {
		return nil
	}
	for i, name := range deepest {
		deepest[i] = html.UnescapeString(name)
	}
	return &deepest
}

// readWooTexts makes the short description the selling point if it is one plain line, and
// otherwise the description's opening.
func readWooTexts(e *importer.Entry, r row) {
	read := func(r row, f field) string {
		return strings.NewReplacer(`\\n`, `\n`, "\n"+`\n`, "\n", `\n`, "\n").Replace(r.text(f))
	}
	e.Description, e.SellingPoint = stated(r, importer.Description, read), stated(r, importer.SellingPoint, read)
	if e.SellingPoint == nil {
		return
	}
	short := *e.SellingPoint
	if !strings.ContainsAny(short, "<\n") && utf8.RuneCountInString(short) <= shortLine {
		*e.SellingPoint = html.UnescapeString(short)
		return
	}
	e.Description, e.SellingPoint = new(strings.TrimSpace(short+"\n"+read(r, importer.Description))), new("")
}
