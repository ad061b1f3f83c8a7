package model

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// Connection is a page of a list, as Relay shapes it.
type Connection[T any] struct {
	Nodes                []T
	hasNext, hasPrevious bool
	cursor               func(i int) string
	count                func(context.Context) (int, error)
}

// Edge is an entry of a page.
type Edge[T any] struct {
	Cursor string
	Node   T
}

// PageInfo says where a page stands.
type PageInfo struct {
	HasNextPage, HasPreviousPage bool
	StartCursor, EndCursor       *string
}

// Connect wraps the entries of a page.
func Connect[R, T any](page domain.Page[R], wrapAll func([]R) []T) *Connection[T] {
	return &Connection[T]{wrapAll(page.Entries), page.HasNext, page.HasPrevious, page.Cursor, page.Count}
}

func (c *Connection[T]) Edges() []*Edge[T] {
	edges := make([]*Edge[T], len(c.Nodes))
	for i, node := range c.Nodes {
		edges[i] = &Edge[T]{c.cursor(i), node}
	}
	return edges
}

func (c *Connection[T]) PageInfo() *PageInfo {
	info := &PageInfo{HasNextPage: c.hasNext, HasPreviousPage: c.hasPrevious}
	if len(c.Nodes) > 0 {
		info.StartCursor, info.EndCursor = new(c.cursor(0)), new(c.cursor(len(c.Nodes)-1))
	}
	return info
}

func (c *Connection[T]) TotalCount(ctx context.Context) (int, error) { return c.count(ctx) }

// ConnectEach wraps the entries of several pages together, so that they form one batch.
func ConnectEach[R, T any](pages map[domain.ID]domain.Page[R], wrapAll func([]R) []T) map[domain.ID]*Connection[T] {
	var rows []R
	starts := make(map[domain.ID]int, len(pages))
	for id, page := range pages {
		starts[id], rows = len(rows), append(rows, page.Entries...)
	}
	nodes, connections := wrapAll(rows), make(map[domain.ID]*Connection[T], len(pages))
	for id, page := range pages {
		connections[id] = Connect(page, func(own []R) []T { return nodes[starts[id]:][:len(own)] })
	}
	return connections
}
