package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Categories(ctx context.Context) ([]*model.Category, error) {
	tree, err := r.Core.Catalog.Tree(ctx)
	if err != nil {
		return nil, err
	}
	return model.Categories(tree.Roots), nil
}

func (r query) AllCategories(ctx context.Context) ([]*model.Category, error) {
	tree, err := r.Core.Catalog.Tree(ctx)
	if err != nil {
		return nil, err
	}
	var ids []domain.ID
	for _, root := range tree.Roots {
		ids = append(ids, root.Subtree()...)
	}
	return model.Categories(model.Each(ids, tree.Find)), nil
}

func (r query) Category(ctx context.Context, id string) (*model.Category, error) {
	return lookUp(model.CategoryKind, id, model.Categories, func(id domain.ID) (*catalog.Node, error) {
		return r.Core.Catalog.Category(ctx, id)
	})
}

func (r mutation) CategoryCreate(ctx context.Context, category generated.CategoryCreateInput) (*generated.CategoryPayload, error) {
	var in input
	parent := in.optionalID("parentId", model.CategoryKind, category.ParentID)
	return categoryPayload(&in, func() (*catalog.Node, error) {
		return r.Core.Catalog.CreateCategory(ctx, category.Name, parent)
	})
}

func (r mutation) CategoryRename(ctx context.Context, id, name string) (*generated.CategoryPayload, error) {
	var in input
	category := in.id("id", model.CategoryKind, id)
	return categoryPayload(&in, func() (*catalog.Node, error) { return r.Core.Catalog.RenameCategory(ctx, category, name) })
}

func (r mutation) CategoryMove(ctx context.Context, id string, parentID *string, position *int) (*generated.CategoryPayload, error) {
	var in input
	category := in.id("id", model.CategoryKind, id)
	parent := new(in.optionalID("parentId", model.CategoryKind, parentID))
	if _, given := graphql.GetFieldContext(ctx).Field.ArgumentMap(graphql.GetOperationContext(ctx).Variables)["parentId"]; !given {
		parent = nil
	}
	return categoryPayload(&in, func() (*catalog.Node, error) {
		return r.Core.Catalog.MoveCategory(ctx, category, parent, position)
	})
}

func (r mutation) CategoryDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.CategoryKind, id, func(id domain.ID) error { return r.Core.Catalog.DeleteCategory(ctx, id) })
}

func categoryPayload(in *input, useCase func() (*catalog.Node, error)) (*generated.CategoryPayload, error) {
	category, refusals, err := attempt(in, useCase)
	return &generated.CategoryPayload{Category: model.One(model.Categories, category), UserErrors: refusals}, err
}
