package importer

import (
	"github.com/pailou-shop/pailou/domain/catalog"
)

// applyTo writes what the entry states over goods, and adds its new variants after the others.
// Variants that it does not name stay as they are. The tree has the entry's category.
func (e *Entry) applyTo(goods *catalog.Goods, tree *catalog.Tree) {
	goods.Title = e.Title
	set(&goods.SellingPoint, e.SellingPoint)
	set(&goods.Description, e.Description)
	set(&goods.OnSale, e.OnSale)
	set(&goods.Images, e.Images)
	if e.Category != nil {
		goods.CategoryID, _ = tree.Follow(*e.Category)
	}
	for _, v := range e.sound() {
		variant := goods.Variant(v.SKU)
		if variant == nil {
			variant = &catalog.Variant{SKU: v.SKU, OnSale: true}
			goods.Variants = append(goods.Variants, variant)
		}
		v.applyTo(variant)
	}
}

func (v *Variant) applyTo(variant *catalog.Variant) {
	variant.Price = v.Price
	set(&variant.Options, v.Options)
	set(&variant.OnSale, v.OnSale)
	if v.CompareAt != nil {
		if variant.CompareAtPrice = v.CompareAt; *v.CompareAt == 0 {
			variant.CompareAtPrice = nil
		}
	}
}

func newGoods() *catalog.Goods { return &catalog.Goods{Item: catalog.Item{OnSale: true}} }

// stated reports whether the count replaces an existing variant's.
func (c Count) stated() bool { return c.Kind == Counted || c.Kind == Untracked }

// onHand is nil for a variant that is not tracked.
func (c Count) onHand() *int {
	if c.Kind == Counted || c.Kind == Unknown {
		return &c.Units
	}
	return nil
}

// owners finds existing goods by the SKU of any of their variants.
type owners map[string]*catalog.Goods

func ownersOf(all []*catalog.Goods) owners {
	bySKU := make(owners, len(all))
	for _, goods := range all {
		for _, variant := range goods.Variants {
			bySKU[variant.SKU] = goods
		}
	}
	return bySKU
}

// of returns the goods that variants update, or nil if all of their SKUs are new.
// If they belong to more than one item, stray is the first that belongs to another.
func (o owners) of(variants []Variant) (goods *catalog.Goods, stray *Variant) {
	for i, v := range variants {
		if owner := o[v.SKU]; goods == nil {
			goods = owner
		} else if owner != nil && owner != goods {
			return goods, &variants[i]
		}
	}
	return goods, nil
}
