package domain

import "context"

// Sizes of a page.
const (
	DefaultPageSize = 20
	MaxPageSize     = 100
)

// PageRequest asks for the First entries that follow the cursor After, or that open the list.
type PageRequest struct {
	First int
	After string
}

// Page is one stretch of a list.
type Page[T any] struct {
	Entries     []T
	HasNext     bool
	HasPrevious bool
	// Cursor returns the position of Entries[i].
	Cursor func(i int) string
	// Count counts the whole list. It costs a query, so it runs only when asked.
	Count func(context.Context) (int, error)
}
