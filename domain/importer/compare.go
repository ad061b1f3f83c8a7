package importer

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

// The fields that only a Change names.
const (
	onSale        Field = "onSale"
	variantOnSale Field = "variantOnSale"
)

// shownLength is how much of a changed value a report shows.
const shownLength = 80

// value is one field as a report shows it.
type value struct {
	field Field
	text  string
}

// itemValues lists the fields of the item itself, always in one order.
func itemValues(goods *catalog.Goods, category []string) []value {
	return []value{
		{Title, goods.Title},
		{SellingPoint, goods.SellingPoint},
		{Category, strings.Join(category, " > ")},
		{onSale, strconv.FormatBool(goods.OnSale)},
		{Images, strings.Join(goods.Images, " ")},
		{Description, goods.Description},
	}
}

func variantValues(variant *catalog.Variant, onHand *int) []value {
	options := make([]string, len(variant.Options))
	for i, option := range variant.Options {
		options[i] = option.Name + ": " + option.Value
	}
	compareAt, stock := "", "untracked"
	if variant.CompareAtPrice != nil {
		compareAt = variant.CompareAtPrice.String()
	}
	if onHand != nil {
		stock = strconv.Itoa(*onHand)
	}
	return []value{
		{Price, variant.Price.String()},
		{CompareAt, compareAt},
		{Options, strings.Join(options, ", ")},
		{variantOnSale, strconv.FormatBool(variant.OnSale)},
		{Stock, stock},
	}
}

// changes lists what the entry changes of existing goods, and the item's values afterwards.
// The tree may still lack the entry's category.
func (e *Entry) changes(before *catalog.Goods, stock map[domain.ID]*int, tree *catalog.Tree) (changes []Change, item []value) {
	compare := func(row int, sku string, from, to []value) {
		for i := range from {
			if from[i] != to[i] {
				changes = append(changes, Change{Row: row, SKU: sku, Field: from[i].field, From: shown(from[i].text), To: shown(to[i].text)})
			}
		}
	}
	after, category := before.Clone(), tree.Path(before.CategoryID)
	e.applyTo(after, tree)
	was, variants := itemValues(before, category), e.sound()
	set(&category, e.Category)
	item = itemValues(after, category)
	compare(e.Row, variants[0].SKU, was, item)
	for _, v := range variants {
		old := before.Variant(v.SKU)
		if old == nil {
			changes = append(changes, Change{Row: v.Row, SKU: v.SKU, Field: SKU, To: v.SKU})
			continue
		}
		onHand := stock[old.ID]
		if v.Stock.stated() {
			onHand = v.Stock.onHand()
		}
		compare(v.Row, v.SKU, variantValues(old, stock[old.ID]), variantValues(after.Variant(v.SKU), onHand))
	}
	return changes, item
}

// shown copies, so that a report does not keep whole descriptions in memory.
func shown(text string) string {
	cut := fmt.Sprintf("%.*s", shownLength, text)
	if len(cut) < len(text) {
		cut += "…"
	}
	return cut
}
