package importer

import (
	"context"
	"hash/maphash"
	"strings"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

// plan is what checking a file found.
type plan struct {
	file     File
	settings Settings
	report   *Report
	// newPaths lists the categories to create, parents first.
	newPaths [][]string
	// skipped holds the rows of the variants that are left out.
	skipped map[int]bool
	// creates holds the indexes of the entries that make new items.
	creates map[int]bool
	// unusable means that skipping rows would not help.
	unusable bool
}

func (p *plan) accepted() bool {
	return !p.unusable && (p.report.ErrorCount == 0 || p.settings.SkipBadRows)
}

func (p *plan) loads() bool { return p.accepted() && !p.settings.DryRun }

// checker remembers just enough of earlier entries to judge the next.
type checker struct {
	*plan
	tree      *catalog.Tree
	skuRows   map[string]int
	seenPaths map[string]bool
	updates   map[domain.ID]update
	seed      maphash.Seed
}

// update is what the entries so far make of one existing item.
type update struct {
	row      int
	values   uint64
	variants int
}

// checkedBatch is entries with what the catalogue has under their SKUs.
type checkedBatch struct {
	entries []Entry
	owners  owners
	stock   map[domain.ID]*int
}

func (s *Service) check(ctx context.Context, file File, settings Settings, watch Watcher) (*plan, error) {
	tree, err := s.Catalog.Tree(ctx)
	if err != nil {
		return nil, err
	}
	c := &checker{
		plan: &plan{file: file, settings: settings, report: newReport(), skipped: map[int]bool{}, creates: map[int]bool{}},
		tree: tree, skuRows: map[string]int{}, seenPaths: map[string]bool{}, updates: map[domain.ID]update{}, seed: maphash.MakeSeed(),
	}
	c.report.Layout = file.Layout()
	c.report.warn(file.Warnings()...)
	err = inBatches(ctx, file, 0, func(ctx context.Context, _ int, entries []Entry) (checkedBatch, error) {
		for i := range entries {
			entries[i].vet(file)
		}
		existing, err := s.Catalog.GoodsWith(ctx, skusOf(entries))
		if err != nil {
			return checkedBatch{}, err
		}
		stock, err := s.stockOf(ctx, existing)
		return checkedBatch{entries, ownersOf(existing), stock}, err
	}, func(ctx context.Context, first int, batch checkedBatch) error {
		for i := range batch.entries {
			c.add(first+i, &batch.entries[i], batch)
		}
		return watch(ctx, Progress{Checking, first + len(batch.entries), file.Len()})
	})
	c.report.sort()
	return c.plan, err
}

func (c *checker) add(index int, e *Entry, batch checkedBatch) {
	c.refuseRepeats(e)
	if c.file.Layout() != CategoryList {
		c.report.Items++
		c.report.Variants += len(e.Variants)
		c.addItem(index, e, batch)
	}
	for _, v := range e.Variants {
		if e.Bad || v.Bad {
			c.skipped[v.Row] = true
		}
	}
	if !e.Bad && e.Category != nil && (len(e.Variants) == 0 || len(e.sound()) > 0) {
		c.addPath(*e.Category)
	}
	c.report.fail(e.Errors...)
	c.report.warn(e.Warnings...)
}

func (c *checker) refuseRepeats(e *Entry) {
	for i := range e.Variants {
		v := &e.Variants[i]
		if row, repeated := c.skuRows[v.SKU]; repeated {
			e.fail(c.file, v.Row, SKU, "The SKU %.100q is also in row %d.", v.SKU, row)
			v.Bad = true
		} else if v.SKU != "" {
			c.skuRows[strings.Clone(v.SKU)] = v.Row
		}
	}
}

func (c *checker) addItem(index int, e *Entry, batch checkedBatch) {
	variants := e.sound()
	before, stray := batch.owners.of(variants)
	switch {
	case len(variants) == 0:
		c.report.Skipped++
	case stray != nil:
		c.skip(e, stray.Row, SKU, "In the shop this SKU belongs to %q, but others of this item belong to %q.", batch.owners[stray.SKU].Title, before.Title)
	case before != nil:
		c.addUpdate(e, before, batch.stock)
	case len(variants) > catalog.MaxVariants:
		c.skipCrowded(e)
	default:
		c.report.Created++
		c.creates[index] = true
		if c.settings.DryRun {
			c.report.NewItems = listed(c.report.NewItems, NewItem{Row: e.Row, SKU: variants[0].SKU, Title: e.Title})
		}
	}
}

// addUpdate lets rows that stand alone update the variants of one item, if they agree about it.
func (c *checker) addUpdate(e *Entry, before *catalog.Goods, stock map[domain.ID]*int) {
	changes, item := e.changes(before, stock, c.tree)
	var values maphash.Hash
	values.SetSeed(c.seed)
	for _, value := range item {
		maphash.WriteComparable(&values, value)
	}
	sofar, ok := c.updates[before.ID]
	if !ok {
		sofar = update{row: e.Row, values: values.Sum64(), variants: len(before.Variants)}
	}
	for _, v := range e.sound() {
		if before.Variant(v.SKU) == nil {
			sofar.variants++
		}
	}
	switch {
	case sofar.values != values.Sum64():
		c.skip(e, e.Row, SKU, "In the shop this is a variant of the same item as row %d, but the two rows differ in title, category or another field of the item.", sofar.row)
		return
	case sofar.variants > catalog.MaxVariants:
		c.skipCrowded(e)
		return
	case len(changes) == 0:
		c.report.Unchanged++
	default:
		c.report.Updated++
	}
	c.updates[before.ID] = sofar
	if c.settings.DryRun {
		c.report.Changes = listed(c.report.Changes, changes...)
	}
}

func (c *checker) skipCrowded(e *Entry) {
	c.skip(e, e.Row, SKU, "An item has at most %d variants.", catalog.MaxVariants)
}

func (c *checker) skip(e *Entry, row int, field Field, format string, args ...any) {
	e.fail(c.file, row, field, format, args...)
	e.Bad = true
	c.report.Skipped++
}

func (c *checker) addPath(path []string) {
	_, missing := c.tree.Follow(path)
	for depth := len(path) - len(missing) + 1; depth <= len(path) && !c.unusable; depth++ {
		name := strings.Join(path[:depth], ">")
		if c.seenPaths[name] {
			continue
		}
		c.seenPaths[name], c.newPaths = true, append(c.newPaths, path[:depth])
		c.report.NewCategories++
		if err := catalog.CheckCategoryCount(c.tree.Len() + len(c.newPaths)); err != nil {
			c.unusable = true
			c.report.fail(Problem{Column: c.file.Header(Category), Message: err.Error()})
		}
	}
}
