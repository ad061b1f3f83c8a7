package model

import "sync"

// Batch is the dataloader: the objects that one resolver returned together. The first of them
// to need something loads it for all, so nothing waits for a batch to fill, and the number of
// statements depends only on the shape of a query. What is loaded lives no longer than the
// objects do, so it never outlives a mutation field or a subscription event.
type Batch[T any] struct {
	members []T
	loads   sync.Map
}

// Batched wraps each row in a member of one new batch.
func Batched[R, T any](rows []R, wrap func(R, *Batch[T]) T) []T {
	batch := &Batch[T]{members: make([]T, len(rows))}
	for i, row := range rows {
		batch.members[i] = wrap(row, batch)
	}
	return batch.members
}

// Load runs load for all the members, once for each name, and gives every caller its result.
func Load[T, V any](batch *Batch[T], name string, load func(members []T) (V, error)) (V, error) {
	once, found := batch.loads.Load(name)
	if !found {
		once, _ = batch.loads.LoadOrStore(name, sync.OnceValues(func() (V, error) { return load(batch.members) }))
	}
	return once.(func() (V, error))()
}

// One wraps a single row with a function for many, and keeps nil as nil.
func One[R, T any](wrapAll func([]*R) []*T, row *R) *T {
	if row == nil {
		return nil
	}
	return wrapAll([]*R{row})[0]
}

// Each wraps rows that need no batch.
func Each[R, T any](rows []R, wrap func(R) T) []T {
	wrapped := make([]T, len(rows))
	for i, row := range rows {
		wrapped[i] = wrap(row)
	}
	return wrapped
}

// Optional turns a zero value into null.
func Optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
