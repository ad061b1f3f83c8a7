package cache

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
)

const catalogLife = 5 * time.Minute

// Catalog is a catalog.Store that answers browsing from the cache.
type Catalog struct {
	catalog.Store
	cache        *Cache
	tree         *Shelf[string, *catalog.Tree]
	items        *Shelf[domain.ID, *catalog.Item]
	descriptions *Shelf[domain.ID, string]
	variants     *Shelf[domain.ID, []*catalog.Variant]
	pages        pages[*catalog.Item]
}

// NewCatalog wraps a store.
func NewCatalog(c *Cache, store catalog.Store) *Catalog {
	return &Catalog{
		Store: store, cache: c,
		tree:         Lasting[string, *catalog.Tree](c, "categories", catalogLife),
		items:        Lasting[domain.ID, *catalog.Item](c, "item", catalogLife),
		descriptions: Lasting[domain.ID, string](c, "description", catalogLife),
		variants:     Lasting[domain.ID, []*catalog.Variant](c, "variants", catalogLife),
		pages:        newPages[*catalog.Item](c, "items"),
	}
}

// Tree is cached for every reader, because it is large. One that may not lag pays for a look at
// the revision, as does one that wants a category which this beat's tree lacks.
func (s *Catalog) Tree(ctx context.Context, wanted []domain.ID) (*catalog.Tree, error) {
	load := func(ctx context.Context) (*catalog.Tree, error) { return s.Store.Tree(ctx, nil) }
	if s.cache.source.InTransaction(ctx) {
		return load(ctx)
	}
	tree, err := s.tree.Get(ctx, "", load)
	if err != nil || !s.cache.mayLag(ctx) || tree.HasAll(wanted) {
		return tree, err
	}
	return s.tree.Get(exact(ctx), "", load)
}

func (s *Catalog) Item(ctx context.Context, id domain.ID) (*catalog.Item, error) {
	items, err := s.ItemsByID(ctx, []domain.ID{id})
	if err != nil {
		return nil, err
	}
	if len(items) == 0 {
		return nil, domain.Missing("item")
	}
	return items[0], nil
}

func (s *Catalog) ItemsByID(ctx context.Context, ids []domain.ID) ([]*catalog.Item, error) {
	return rowsByID(ctx, s.items, ids, s.Store.ItemsByID, func(item *catalog.Item) domain.ID { return item.ID })
}

func (s *Catalog) Descriptions(ctx context.Context, items []domain.ID) (map[domain.ID]string, error) {
	if !s.cache.mayLag(ctx) {
		return s.Store.Descriptions(ctx, items)
	}
	return s.descriptions.Many(ctx, items, s.Store.Descriptions)
}

func (s *Catalog) VariantsOf(ctx context.Context, items []domain.ID) ([]*catalog.Variant, error) {
	if !s.cache.mayLag(ctx) {
		return s.Store.VariantsOf(ctx, items)
	}
	byItem, err := s.variants.Many(ctx, items, func(ctx context.Context, items []domain.ID) (map[domain.ID][]*catalog.Variant, error) {
		variants, err := s.Store.VariantsOf(ctx, items)
		byItem := make(map[domain.ID][]*catalog.Variant, len(items))
		for _, variant := range variants {
			byItem[variant.ItemID] = append(byItem[variant.ItemID], variant)
		}
		return byItem, err
	})
	variants := make([]*catalog.Variant, 0, len(items))
	for _, item := range items {
		variants = append(variants, byItem[item]...)
	}
	return variants, err
}

// Items leaves searches, which seldom repeat, and filters by stock to the database.
func (s *Catalog) Items(ctx context.Context, selection catalog.Selection, request domain.PageRequest) (domain.Page[*catalog.Item], error) {
	if !s.cache.mayLag(ctx) || selection.Search != "" || selection.InStock != nil {
		return s.Store.Items(ctx, selection, request)
	}
	return s.pages.get(ctx, selection, selection.Sort == catalog.Popular, request,
		func(ctx context.Context, request domain.PageRequest) (domain.Page[*catalog.Item], error) {
			return s.Store.Items(ctx, selection, request)
		})
}

// rowsByID answers a lookup of rows from a shelf, if ctx may lag.
func rowsByID[V any](ctx context.Context, shelf *Shelf[domain.ID, V], ids []domain.ID,
	fetch func(context.Context, []domain.ID) ([]V, error), idOf func(V) domain.ID,
) ([]V, error) {
	if !shelf.cache.mayLag(ctx) {
		return fetch(ctx, ids)
	}
	byID, err := shelf.Many(ctx, ids, func(ctx context.Context, ids []domain.ID) (map[domain.ID]V, error) {
		rows, err := fetch(ctx, ids)
		byID := make(map[domain.ID]V, len(rows))
		for _, row := range rows {
			byID[idOf(row)] = row
		}
		return byID, err
	})
	return slices.Collect(maps.Values(byID)), err
}
