package catalog

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Len counts the categories.
func (t *Tree) Len() int { return len(t.byID) }

// Follow goes down a path of names as far as the tree has it. It returns the last category
// reached, which is zero at the top, and the names that are left.
func (t *Tree) Follow(path []string) (reached domain.ID, missing []string) {
	for i, name := range path {
		node := t.named[childName{reached, name}]
		if node == nil {
			return reached, path[i:]
		}
		reached = node.ID
	}
	return reached, nil
}

// Path returns the names from the root down to a category, and nil for no category.
func (t *Tree) Path(id domain.ID) []string {
	node := t.Find(id)
	if node == nil {
		return nil
	}
	path := make([]string, 0, len(node.Ancestors)+1)
	for _, ancestor := range node.Ancestors {
		path = append(path, ancestor.Name)
	}
	return append(path, node.Name)
}

func (t *Tree) childrenOf(parent domain.ID) []*Node {
	if parent == 0 {
		return t.Roots
	}
	if node := t.Find(parent); node != nil {
		return node.Children
	}
	return nil
}

// CheckPath trims a path's names and records what is wrong with it.
func CheckPath(check *domain.Check, field string, path []string) {
	check.That(len(path) <= MaxCategoryDepth, field, "Categories nest at most %d deep.", MaxCategoryDepth)
	if slices.Contains(path, "") {
		check.That(false, field, `A level of the path has no name. Write it like "Food > Tea".`)
		return
	}
	for i, name := range path {
		path[i] = CheckCategoryName(check, field, name)
	}
}

// CheckCategoryCount refuses a tree that is too large for every node to keep in memory.
func CheckCategoryCount(count int) error {
	if count > MaxCategories {
		return domain.Refuse(domain.LimitReached, "A shop has at most %d categories.", MaxCategories)
	}
	return nil
}

// EnsurePaths creates what is missing of paths that passed CheckPath, each category after
// its siblings, and returns a tree that has them all.
func (s *Service) EnsurePaths(ctx context.Context, paths [][]string) (*Tree, error) {
	err := s.editTree(ctx, func(ctx context.Context, tree *Tree) error {
		var created []Category
		for _, path := range paths {
			parent, missing := tree.Follow(path)
			for _, name := range missing {
				category := Category{ID: s.NewID(), ParentID: parent, Name: name}
				created, parent = append(created, tree.add(category)), category.ID
			}
		}
		if err := CheckCategoryCount(tree.Len()); err != nil || len(created) == 0 {
			return err
		}
		return s.Store.CreateCategories(ctx, created)
	})
	if err != nil {
		return nil, err
	}
	return s.Tree(ctx)
}

// add puts a category last among its siblings in a private tree, and returns it with its position.
func (t *Tree) add(category Category) Category {
	siblings := &t.Roots
	if category.ParentID != 0 {
		siblings = &t.Find(category.ParentID).Children
	}
	if len(*siblings) > 0 {
		category.Position = (*siblings)[len(*siblings)-1].Position + 1
	}
	node := &Node{Category: category}
	*siblings = append(*siblings, node)
	t.byID[node.ID], t.named[childName{node.ParentID, node.Name}] = node, node
	return category
}
