package importer

import (
	"context"
	"iter"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

// Export is the whole catalogue, on sale or not, oldest item first.
type Export struct {
	// MostOptions is the largest number of options that a variant has.
	MostOptions int
	// Entries state every field, so importing them changes nothing.
	Entries iter.Seq2[Entry, error]
}

// Export reads the catalogue a batch at a time.
func (s *Service) Export(ctx context.Context) (Export, error) {
	most, err := s.Catalog.MostOptions(ctx)
	return Export{MostOptions: most, Entries: func(yield func(Entry, error) bool) {
		for after := domain.ID(0); ; {
			entries, last, err := s.entriesAfter(ctx, after)
			if err != nil {
				yield(Entry{}, err)
			}
			for _, entry := range entries {
				if !yield(entry, nil) {
					return
				}
			}
			if after = last; len(entries) < BatchSize {
				return
			}
		}
	}}, err
}

func (s *Service) entriesAfter(ctx context.Context, after domain.ID) (entries []Entry, last domain.ID, err error) {
	all, err := s.Catalog.GoodsAfter(ctx, after, BatchSize)
	if err != nil {
		return nil, 0, err
	}
	stock, err := s.stockOf(ctx, all)
	if err != nil {
		return nil, 0, err
	}
	categories := make([]domain.ID, len(all))
	for i, goods := range all {
		categories[i] = goods.CategoryID
	}
	tree, err := s.Catalog.Tree(ctx, categories...)
	if err != nil {
		return nil, 0, err
	}
	for _, goods := range all {
		entries, last = append(entries, entryOf(goods, stock, tree)), goods.ID
	}
	return entries, last, nil
}

func entryOf(goods *catalog.Goods, stock map[domain.ID]*int, tree *catalog.Tree) Entry {
	entry := Entry{
		Title: goods.Title, SellingPoint: &goods.SellingPoint, Description: &goods.Description,
		Category: new(tree.Path(goods.CategoryID)), OnSale: &goods.OnSale, Images: &goods.Images,
	}
	for _, variant := range goods.Variants {
		v := Variant{
			SKU: variant.SKU, Price: variant.Price, CompareAt: new(domain.Money),
			Options: &variant.Options, OnSale: &variant.OnSale, Stock: Count{Kind: Untracked},
		}
		set(v.CompareAt, variant.CompareAtPrice)
		if units := stock[variant.ID]; units != nil {
			v.Stock = Count{Kind: Counted, Units: *units}
		}
		entry.Variants = append(entry.Variants, v)
	}
	return entry
}

// stockOf returns what is on the shelf of each tracked variant of the goods.
func (s *Service) stockOf(ctx context.Context, all []*catalog.Goods) (map[domain.ID]*int, error) {
	var variants []domain.ID
	for _, goods := range all {
		for _, variant := range goods.Variants {
			variants = append(variants, variant.ID)
		}
	}
	if len(variants) == 0 {
		return nil, nil
	}
	levels, err := s.Stock.Levels(ctx, variants)
	stock := make(map[domain.ID]*int, len(levels))
	for _, level := range levels {
		if level.Tracked {
			stock[level.VariantID] = &level.OnHand
		}
	}
	return stock, err
}

// CategoryPaths lists the path of every category, each before those below it.
func (s *Service) CategoryPaths(ctx context.Context) ([][]string, error) {
	tree, err := s.Catalog.Tree(ctx)
	if err != nil {
		return nil, err
	}
	var paths [][]string
	for _, root := range tree.Roots {
		for _, id := range root.Subtree() {
			paths = append(paths, tree.Path(id))
		}
	}
	return paths, nil
}
