package importer

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/domain/inventory"
)

// stockReason is what the stock's history says of an import.
const stockReason = "Import"

// maxAttempts bounds how often a batch starts again because someone else added one of its SKUs.
const maxAttempts = 3

// draft is an entry that is ready to be written. It has terms if it is expected to be new.
type draft struct {
	*Entry
	terms []string
}

// load imports the entries from first on, each batch in a transaction of its own, so that
// orders are never kept waiting for long.
func (s *Service) load(ctx context.Context, p *plan, first int, watch Watcher) error {
	tree, err := s.Catalog.EnsurePaths(ctx, p.newPaths)
	if err != nil {
		return err
	}
	err = inBatches(ctx, p.file, first, func(_ context.Context, first int, entries []Entry) ([]draft, error) {
		return p.drafts(first, entries, tree)
	}, func(ctx context.Context, first int, drafts []draft) (err error) {
		for range maxAttempts {
			err = s.InTx(ctx, func(ctx context.Context) error {
				if err := s.write(ctx, drafts, tree, p.settings.Staff); err != nil {
					return err
				}
				return watch(ctx, Progress{Importing, min(first+BatchSize, p.file.Len()), p.file.Len()})
			})
			if !domain.Is(err, domain.Taken) {
				break
			}
		}
		return err
	})
	if err != nil || p.report.Created < BatchSize {
		return err
	}
	return s.Catalog.Settle(ctx)
}

func (p *plan) drafts(first int, entries []Entry, tree *catalog.Tree) ([]draft, error) {
	drafts := make([]draft, 0, len(entries))
	for i := range entries {
		d := draft{Entry: &entries[i]}
		d.vet(p.file)
		if d.Variants = slices.DeleteFunc(d.sound(), func(v Variant) bool { return p.skipped[v.Row] }); len(d.Variants) == 0 {
			continue
		}
		if d.Category != nil {
			if _, missing := tree.Follow(*d.Category); len(missing) > 0 {
				return nil, changedMeanwhile(d.Row)
			}
		}
		if p.creates[first+i] {
			goods := newGoods()
			d.applyTo(goods, tree)
			d.terms = goods.Document().Terms()
		}
		drafts = append(drafts, d)
	}
	return drafts, nil
}

func changedMeanwhile(row int) error {
	return domain.Refuse(domain.InvalidState,
		"The catalogue was edited during the import, which stopped before row %d. Import the file again.", row)
}

// write locks items, then stock, as every other edit does.
func (s *Service) write(ctx context.Context, drafts []draft, tree *catalog.Tree, staff domain.ID) error {
	var skus []string
	for _, d := range drafts {
		for _, v := range d.Variants {
			skus = append(skus, v.SKU)
		}
	}
	existing, err := s.Catalog.LockGoodsWith(ctx, skus)
	if err != nil {
		return err
	}
	revisions, counts, err := revise(drafts, ownersOf(existing), tree)
	if err != nil {
		return err
	}
	recount := inventory.Stocktake{Counts: map[domain.ID]*int{}, Reason: stockReason, Staff: staff}
	for variant, count := range counts {
		if variant.ID != 0 && count.stated() {
			recount.Counts[variant.ID] = count.onHand()
		}
		if variant.ID != 0 {
			delete(counts, variant)
		}
	}
	if err := s.Stock.CountAll(ctx, recount); err != nil {
		return err
	}
	if err := s.Catalog.Revise(ctx, revisions); err != nil {
		return err
	}
	opening := inventory.Stocktake{Counts: map[domain.ID]*int{}, Reason: stockReason, Staff: staff}
	for variant, count := range counts {
		opening.Counts[variant.ID] = count.onHand()
	}
	return s.Stock.OpenAll(ctx, opening)
}

// revise works out one revision for each item, and the count of each variant that is named.
func revise(drafts []draft, existing owners, tree *catalog.Tree) ([]catalog.Revision, map[*catalog.Variant]Count, error) {
	revisions := make([]catalog.Revision, 0, len(drafts))
	revised := map[*catalog.Goods]*catalog.Goods{}
	counts := make(map[*catalog.Variant]Count, len(drafts))
	for _, d := range drafts {
		before, stray := existing.of(d.Variants)
		after := revised[before]
		if before == nil {
			after = newGoods()
			revisions = append(revisions, catalog.Revision{After: after, Terms: d.terms})
		} else if after == nil {
			after = before.Clone()
			revised[before], revisions = after, append(revisions, catalog.Revision{Before: before, After: after})
		}
		if d.applyTo(after, tree); stray != nil || len(after.Variants) > catalog.MaxVariants {
			return nil, nil, changedMeanwhile(drafts[0].Row)
		}
		for _, v := range d.Variants {
			counts[after.Variant(v.SKU)] = v.Stock
		}
	}
	return revisions, counts, nil
}
