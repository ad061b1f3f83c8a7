package catalog

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Category is one row of the tree. A root has no ParentID.
type Category struct {
	ID       domain.ID
	ParentID domain.ID
	Name     string
	Position int
}

// Node is a category in its place in a Tree.
type Node struct {
	Category
	// Ancestors runs from the root down to the parent.
	Ancestors []*Node
	Children  []*Node
}

// Tree is the whole category tree at one moment. It is shared, and must not be changed.
type Tree struct {
	Roots []*Node
	rows  []Category
	byID  map[domain.ID]*Node
	named map[childName]*Node
}

type childName struct {
	parent domain.ID
	name   string
}

// NewTree links categories that are sorted by position.
func NewTree(categories []Category) *Tree {
	tree := &Tree{rows: categories, byID: make(map[domain.ID]*Node, len(categories)), named: make(map[childName]*Node, len(categories))}
	childrenOf := map[domain.ID][]*Node{}
	for _, category := range categories {
		node := &Node{Category: category}
		tree.byID[node.ID], tree.named[childName{node.ParentID, node.Name}] = node, node
		childrenOf[node.ParentID] = append(childrenOf[node.ParentID], node)
	}
	var link func(nodes, ancestors []*Node)
	link = func(nodes, ancestors []*Node) {
		for _, node := range nodes {
			node.Ancestors, node.Children = ancestors, childrenOf[node.ID]
			link(node.Children, append(slices.Clip(ancestors), node))
		}
	}
	tree.Roots = childrenOf[0]
	link(tree.Roots, nil)
	return tree
}

// Find returns the category, or nil.
func (t *Tree) Find(id domain.ID) *Node { return t.byID[id] }

// Subtree returns the ids of the category and of everything below it.
func (n *Node) Subtree() []domain.ID {
	ids := []domain.ID{n.ID}
	for _, child := range n.Children {
		ids = append(ids, child.Subtree()...)
	}
	return ids
}

func (n *Node) height() int {
	tallest := 0
	for _, child := range n.Children {
		tallest = max(tallest, child.height())
	}
	return tallest + 1
}

// HasAll reports whether each id is zero or a category.
func (t *Tree) HasAll(ids []domain.ID) bool {
	return !slices.ContainsFunc(ids, func(id domain.ID) bool { return id != 0 && t.Find(id) == nil })
}

// MarshalJSON writes the rows that the tree was made from. It never writes null, which would be
// read back as no tree at all.
func (t *Tree) MarshalJSON() ([]byte, error) { return json.Marshal(append([]Category{}, t.rows...)) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (t *Tree) UnmarshalJSON(text []byte) error {
	var rows []Category
	err := json.Unmarshal(text, &rows)
	*t = *NewTree(rows)
	return err
}

// Tree returns the category tree, with those of the wanted categories that exist.
func (s *Service) Tree(ctx context.Context, wanted ...domain.ID) (*Tree, error) {
	return s.Store.Tree(ctx, wanted)
}

// Category returns one category.
func (s *Service) Category(ctx context.Context, id domain.ID) (*Node, error) {
	tree, err := s.Tree(ctx, id)
	if err != nil {
		return nil, err
	}
	if node := tree.Find(id); node != nil {
		return node, nil
	}
	return nil, domain.Missing("category")
}
