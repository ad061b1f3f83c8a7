package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/inventory"
)

// vet holds an entry to the catalogue's own rules, and puts its texts into their stored form.
func (e *Entry) vet(file File) {
	if !e.Bad {
		var check domain.Check
		if e.Category != nil {
			catalog.CheckPath(&check, string(Category), *e.Category)
		}
		if len(e.Variants) > 0 {
			e.vetItem(&check)
		}
		e.Bad = e.refuse(file, e.Row, check.Err())
	}
	for i := range e.Variants {
		if v := &e.Variants[i]; !v.Bad {
			v.Bad = e.refuse(file, v.Row, v.vet())
		}
	}
}

func (e *Entry) vetItem(check *domain.Check) {
	item := catalog.Item{Title: e.Title}
	set(&item.SellingPoint, e.SellingPoint)
	set(&item.Images, e.Images)
	item.Check(check)
	e.Title = item.Title
	keep(e.SellingPoint, item.SellingPoint)
	keep(e.Images, item.Images)
	if e.Description != nil {
		*e.Description = catalog.CheckDescription(check, *e.Description)
	}
}

func (v *Variant) vet() error {
	var check domain.Check
	variant := &catalog.Variant{SKU: v.SKU}
	v.applyTo(variant)
	check.Add("", variant.Check())
	check.Range(string(Stock), v.Stock.Units, 0, inventory.MaxStock)
	v.SKU = variant.SKU
	keep(v.Options, variant.Options)
	return check.Err()
}

// refuse records err's refusals under the file's own headers, and reports whether there were any.
func (e *Entry) refuse(file File, row int, err error) bool {
	for _, refusal := range domain.Refusals(err) {
		field, _, _ := strings.Cut(refusal.Field, ".")
		e.fail(file, row, Field(field), "%s", refusal.Message)
	}
	return err != nil
}

func (e *Entry) fail(file File, row int, field Field, format string, args ...any) {
	e.Errors = append(e.Errors, Problem{Row: row, Column: file.Header(field), Message: fmt.Sprintf(format, args...)})
}

// sound returns the variants that can be imported.
func (e *Entry) sound() []Variant {
	if e.Bad {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(e.Variants), func(v Variant) bool { return v.Bad })
}

func skusOf(entries []Entry) []string {
	skus := make([]string, 0, len(entries))
	for i := range entries {
		for _, v := range entries[i].sound() {
			skus = append(skus, v.SKU)
		}
	}
	return skus
}

// set copies a value that the file states.
func set[T any](field, stated *T) {
	if stated != nil {
		*field = *stated
	}
}

// keep replaces a value that the file states with its checked form.
func keep[T any](stated *T, checked T) {
	if stated != nil {
		*stated = checked
	}
}
