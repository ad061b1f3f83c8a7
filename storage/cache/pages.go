package cache

import (
	"context"
	"encoding/json"

	"github.com/pailou-shop/pailou/domain"
)

// pages caches the pages of one kind of list, and their counts.
type pages[T any] struct {
	lasting, brief *Shelf[string, storedPage[T]]
	counts         *Shelf[string, int]
}

type storedPage[T any] struct {
	Entries []T
	Cursors []string
	HasNext bool
}

// Size guesses, which spares encoding a page that stays for one beat.
func (p storedPage[T]) Size() int { return 500 * len(p.Entries) }

func newPages[T any](c *Cache, name string) pages[T] {
	return pages[T]{
		lasting: Lasting[string, storedPage[T]](c, name, catalogLife),
		brief:   Brief[string, storedPage[T]](c, name),
		counts:  Lasting[string, int](c, name+"-count", catalogLife),
	}
}

// get returns a page of what filter selects. Only an edit may change what that is, but the order
// of a ranked list can change at any time.
func (p pages[T]) get(ctx context.Context, filter any, ranked bool, request domain.PageRequest,
	list func(context.Context, domain.PageRequest) (domain.Page[T], error),
) (domain.Page[T], error) {
	shelf := p.lasting
	if ranked {
		shelf = p.brief
	}
	stored, err := shelf.Get(ctx, nameOf(filter, request), func(ctx context.Context) (storedPage[T], error) {
		page, err := list(ctx, request)
		stored := storedPage[T]{Entries: page.Entries, HasNext: page.HasNext}
		for i := range page.Entries {
			stored.Cursors = append(stored.Cursors, page.Cursor(i))
		}
		return stored, err
	})
	return domain.Page[T]{
		Entries: stored.Entries, HasNext: stored.HasNext, HasPrevious: request.After != "",
		Cursor: func(i int) string { return stored.Cursors[i] },
		Count: func(ctx context.Context) (int, error) {
			return p.counts.Get(ctx, nameOf(filter), func(ctx context.Context) (int, error) {
				page, err := list(ctx, domain.PageRequest{})
				if err != nil {
					return 0, err
				}
				return page.Count(ctx)
			})
		},
	}, err
}

// nameOf spells out plain values, and what their pointers point at.
func nameOf(parts ...any) string {
	name, err := json.Marshal(parts)
	if err != nil {
		panic(err)
	}
	return string(name)
}
