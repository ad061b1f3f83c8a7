package catalog

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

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
	byID  map[domain.ID]*Node
	named map[childName]*Node
}

type childName struct {
	parent domain.ID
	name   string
}

func newTree(categories []Category) *Tree {
	tree := &Tree{byID: make(map[domain.ID]*Node, len(categories)), named: make(map[childName]*Node, len(categories))}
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

// treeRecheck bounds how long another process's edit of the tree goes unseen.
const treeRecheck = 500 * time.Millisecond

type treeSnapshot struct {
	loading sync.Mutex
	current atomic.Pointer[checkedTree]
}

type checkedTree struct {
	tree      *Tree
	revision  int64
	checkedAt time.Time
}

// Tree returns the category tree from memory. It asks the database for news when the copy
// is older than treeRecheck, or lacks one of the wanted categories.
func (s *Service) Tree(ctx context.Context, wanted ...domain.ID) (*Tree, error) {
	asked := time.Now()
	if known := s.snapshot.current.Load(); known != nil && asked.Sub(known.checkedAt) < treeRecheck {
		if !slices.ContainsFunc(wanted, func(id domain.ID) bool { return id != 0 && known.tree.Find(id) == nil }) {
			return known.tree, nil
		}
	}
	s.snapshot.loading.Lock()
	defer s.snapshot.loading.Unlock()
	known := s.snapshot.current.Load()
	if known != nil && known.checkedAt.After(asked) {
		return known.tree, nil
	}
	checked := checkedTree{checkedAt: time.Now()}
	var err error
	if checked.revision, err = s.Store.TreeRevision(ctx); err != nil {
		return nil, err
	}
	if known != nil && known.revision == checked.revision {
		checked.tree = known.tree
	} else if checked.tree, err = s.CurrentTree(ctx); err != nil {
		return nil, err
	}
	s.snapshot.current.Store(&checked)
	return checked.tree, nil
}

// CurrentTree reads the tree from the database, for work that must not miss a recent edit.
func (s *Service) CurrentTree(ctx context.Context) (*Tree, error) {
	categories, err := s.Store.Categories(ctx)
	return newTree(categories), err
}

// forgetTree waits out a load in progress, which may have read the tree from before the edit.
func (s *Service) forgetTree(context.Context) {
	s.snapshot.loading.Lock()
	defer s.snapshot.loading.Unlock()
	s.snapshot.current.Store(nil)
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
