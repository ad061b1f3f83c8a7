// Package importer loads catalogue files into the catalogue and the stock.
package importer

import (
	"io"

	"github.com/pailou-shop/pailou/domain"
)

// Layout names a family of catalogue files.
type Layout string

// The layouts.
const (
	Pailou       Layout = "PAILOU"
	Shopify      Layout = "SHOPIFY"
	WooCommerce  Layout = "WOOCOMMERCE"
	CategoryList Layout = "CATEGORY_LIST"
)

// File is a catalogue file whose rows have been grouped into entries. Its methods may be
// called at the same time.
type File interface {
	Layout() Layout
	// Warnings concern the file as a whole.
	Warnings() []Problem
	// Len counts the entries.
	Len() int
	// Entries reads the entries from first up to, but without, end.
	Entries(first, end int) ([]Entry, error)
	// Header returns the file's own name for the column that holds field.
	Header(field Field) string
	io.Closer
}

// Field names a column, whatever a layout calls it.
type Field string

// The fields that the catalogue can find fault with.
const (
	SKU          Field = "sku"
	Title        Field = "title"
	Category     Field = "category"
	Price        Field = "price"
	CompareAt    Field = "compareAtPrice"
	Stock        Field = "stock"
	Description  Field = "description"
	SellingPoint Field = "sellingPoint"
	Images       Field = "imageUrls"
	Options      Field = "options"
)

// Problem is a fault or a doubt, at the place where a spreadsheet shows it. Row is zero and
// Column empty where they do not apply.
type Problem struct {
	Row     int    `json:"row"`
	Column  string `json:"column"`
	Message string `json:"message"`
}

// Error makes a Problem the reason why a file cannot be opened.
func (p *Problem) Error() string { return p.Message }

// Entry is an item as a file gives it, or, without variants, just a category.
// A nil field is one on which the file is silent: the catalogue keeps what it has.
type Entry struct {
	Row          int
	Title        string
	SellingPoint *string
	Description  *string
	// Category is a path of names, root first.
	Category *[]string
	OnSale   *bool
	Images   *[]string
	Variants []Variant

	// Bad means that an error concerns the item itself, and so all of its variants.
	Bad      bool
	Errors   []Problem
	Warnings []Problem
}

// Variant is one row's variant.
type Variant struct {
	Row   int
	SKU   string
	Price domain.Money
	// CompareAt points to zero for none.
	CompareAt *domain.Money
	Options   *[]domain.Option
	OnSale    *bool
	Stock     Count
	Bad       bool
}

// Count is what a file says of a variant's stock.
type Count struct {
	Kind CountKind
	// Units is the number on the shelf, those held for open orders included.
	Units int
}

// CountKind tells how to take a Count.
type CountKind int

const (
	// Unstated leaves the stock as it is. A new variant is untracked.
	Unstated CountKind = iota
	// Unknown leaves the stock as it is. A new variant is sold out until someone counts it.
	Unknown
	// Untracked means that the variant never runs out.
	Untracked
	// Counted sets the stock to Units.
	Counted
)
