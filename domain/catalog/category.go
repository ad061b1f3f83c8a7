package catalog

import (
	"context"
	"slices"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of the category tree.
const (
	MaxCategories         = 20_000
	MaxCategoryDepth      = 10
	MaxCategoryNameLength = 100
)

// CheckCategoryName trims a name and records what is wrong with it. Files write a path as
// "A > B", so no name may hold that separator.
func CheckCategoryName(check *domain.Check, field, name string) string {
	name = check.Line(field, name, 1, MaxCategoryNameLength)
	check.That(!strings.Contains(name, ">"), field, `Must not hold ">", which separates the levels of a path.`)
	return name
}

// CreateCategory adds a category after its siblings. A zero parent makes it a root.
func (s *Service) CreateCategory(ctx context.Context, name string, parent domain.ID) (*Node, error) {
	id := s.NewID()
	err := s.editTree(ctx, func(ctx context.Context, tree *Tree) error {
		if err := CheckCategoryCount(tree.Len() + 1); err != nil {
			return err
		}
		node := &Node{Category: Category{ID: id, ParentID: parent, Name: name}}
		siblings, err := tree.admit(node)
		if err != nil {
			return err
		}
		if len(siblings) > 0 {
			node.Position = siblings[len(siblings)-1].Position + 1
		}
		return s.Store.CreateCategories(ctx, []Category{node.Category})
	})
	if err != nil {
		return nil, err
	}
	return s.Category(ctx, id)
}

// RenameCategory changes a category's name.
func (s *Service) RenameCategory(ctx context.Context, id domain.ID, name string) (*Node, error) {
	return s.editCategory(ctx, id, func(ctx context.Context, tree *Tree, node *Node) error {
		node.Name = name
		if _, err := tree.admit(node); err != nil {
			return err
		}
		return s.Store.SaveCategory(ctx, node.Category)
	})
}

// MoveCategory puts a category, with all below it, at an index among parent's children.
// A nil parent keeps the one that it has. A nil index, or one past the end, puts it last.
func (s *Service) MoveCategory(ctx context.Context, id domain.ID, parent *domain.ID, index *int) (*Node, error) {
	if index != nil && *index < 0 {
		return nil, domain.RefuseField(domain.Invalid, "position", "Must not be negative.")
	}
	return s.editCategory(ctx, id, func(ctx context.Context, tree *Tree, node *Node) error {
		if parent != nil {
			node.ParentID = *parent
		}
		siblings, err := tree.admit(node)
		if err != nil {
			return err
		}
		at := len(siblings)
		if index != nil {
			at = min(at, *index)
		}
		for position, sibling := range slices.Insert(siblings, at, node) {
			if sibling.Position == position && sibling != node {
				continue
			}
			sibling.Position = position
			if err := s.Store.SaveCategory(ctx, sibling.Category); err != nil {
				return err
			}
		}
		return nil
	})
}

// DeleteCategory removes a category that holds no items and no other categories.
func (s *Service) DeleteCategory(ctx context.Context, id domain.ID) error {
	return s.editTree(ctx, func(ctx context.Context, tree *Tree) error {
		if tree.Find(id) == nil {
			return domain.Missing("category")
		}
		return s.Store.DeleteCategory(ctx, id)
	})
}

// admit checks that node may stand under its ParentID with its Name, which it trims.
// It returns the siblings that the node would have.
func (t *Tree) admit(node *Node) ([]*Node, error) {
	var check domain.Check
	node.Name = CheckCategoryName(&check, "name", node.Name)
	siblings := t.Roots
	if node.ParentID != 0 {
		parent := t.Find(node.ParentID)
		if parent == nil {
			return nil, domain.At("parentId", domain.Missing("category"))
		}
		siblings = parent.Children
		check.That(parent != node && !slices.Contains(parent.Ancestors, node), "parentId", "A category cannot move into itself.")
		check.That(len(parent.Ancestors)+1+node.height() <= MaxCategoryDepth, "parentId", "Categories nest at most %d deep.", MaxCategoryDepth)
	}
	siblings = slices.DeleteFunc(slices.Clone(siblings), func(sibling *Node) bool { return sibling == node })
	if slices.ContainsFunc(siblings, func(sibling *Node) bool { return sibling.Name == node.Name }) {
		check.Add("name", domain.Refuse(domain.Taken, "Another category in the same place has this name."))
	}
	return siblings, check.Err()
}

// editTree hands edit a private copy of the tree, which no one else can change meanwhile.
// So two moves cannot make a cycle between them.
func (s *Service) editTree(ctx context.Context, edit func(context.Context, *Tree) error) error {
	return s.InTx(ctx, func(ctx context.Context) error {
		if err := s.Store.LockTree(ctx); err != nil {
			return err
		}
		tree, err := s.Tree(ctx)
		if err != nil {
			return err
		}
		return edit(ctx, tree)
	})
}

func (s *Service) editCategory(ctx context.Context, id domain.ID, edit func(context.Context, *Tree, *Node) error) (*Node, error) {
	err := s.editTree(ctx, func(ctx context.Context, tree *Tree) error {
		if node := tree.Find(id); node != nil {
			return edit(ctx, tree, node)
		}
		return domain.Missing("category")
	})
	if err != nil {
		return nil, err
	}
	return s.Category(ctx, id)
}
