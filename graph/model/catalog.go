package model

import (
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/inventory"
)

const (
	CategoryKind Kind = "Category"
	ItemKind     Kind = "Item"
	VariantKind  Kind = "Variant"
)

type (
	ItemSort                  = catalog.Sort
	ItemConnection            = Connection[*Item]
	ItemEdge                  = Edge[*Item]
	VariantOption             = domain.Option
	Stock                     = inventory.Level
	StockAdjustmentConnection = Connection[*StockAdjustment]
	StockAdjustmentEdge       = Edge[*StockAdjustment]
)

// Category answers from the tree in memory, so its relatives cost no statement.
type Category struct{ node *catalog.Node }

func Categories(nodes []*catalog.Node) []*Category {
	return Each(nodes, func(node *catalog.Node) *Category { return &Category{node} })
}

func (c *Category) ID() string             { return CategoryKind.ID(c.node.ID) }
func (c *Category) Name() string           { return c.node.Name }
func (c *Category) Ancestors() []*Category { return Categories(c.node.Ancestors) }
func (c *Category) Children() []*Category  { return Categories(c.node.Children) }

func (c *Category) Parent() *Category {
	if len(c.node.Ancestors) == 0 {
		return nil
	}
	return &Category{c.node.Ancestors[len(c.node.Ancestors)-1]}
}

type Item struct {
	*catalog.Item
	Batch *Batch[*Item]
}

func Items(items []*catalog.Item) []*Item {
	return Batched(items, func(item *catalog.Item, batch *Batch[*Item]) *Item { return &Item{item, batch} })
}

func (i *Item) ID() string { return ItemKind.ID(i.Item.ID) }

type Variant struct {
	*catalog.Variant
	Batch *Batch[*Variant]
}

func Variants(variants []*catalog.Variant) []*Variant {
	return Batched(variants, func(variant *catalog.Variant, batch *Batch[*Variant]) *Variant { return &Variant{variant, batch} })
}

func (v *Variant) ID() string { return VariantKind.ID(v.Variant.ID) }

type StockAdjustment struct {
	*inventory.Adjustment
	Batch *Batch[*StockAdjustment]
}

func StockAdjustments(adjustments []*inventory.Adjustment) []*StockAdjustment {
	return Batched(adjustments, func(adjustment *inventory.Adjustment, batch *Batch[*StockAdjustment]) *StockAdjustment {
		return &StockAdjustment{adjustment, batch}
	})
}
