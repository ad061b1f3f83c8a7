// Package limits refuses requests that would cost too much, before they cost it.
// docs/limits.md states each figure.
package limits

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/pailou-shop/pailou/domain"
)

// The limits of one request.
const (
	MaxBodyBytes  = 1 << 20
	MaxQueryBytes = 64 << 10
	MaxTokens     = 4000
	MaxDepth      = 20
	MaxAliases    = 50
	MaxRepeats    = 200
	MaxListLength = 250
	MaxCost       = 30_000
	MaxFields     = 300_000
	MaxErrors     = 100
)

// cachedQueryBytes bounds the text of the parsed queries that are kept. Their trees are many times larger.
const cachedQueryBytes = 512 << 10

// Extension is a gqlgen extension that applies the limits.
type Extension struct {
	// Queries is for the executor, which puts only valid documents in it.
	Queries graphql.Cache[*ast.QueryDocument]
	schema  *ast.Schema
}

// New returns the extension.
func New() *Extension {
	return &Extension{Queries: NewCache(cachedQueryBytes, func(query string, _ *ast.QueryDocument) int { return len(query) })}
}

// ExtensionName implements graphql.HandlerExtension.
func (*Extension) ExtensionName() string { return "Limits" }

// Validate implements graphql.HandlerExtension.
func (e *Extension) Validate(schema graphql.ExecutableSchema) error {
	e.schema = schema.Schema()
	return nil
}

// MutateOperationParameters checks a new query's size before it is validated, which takes
// time by the square of the repeats in it.
func (e *Extension) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	if _, known := e.Queries.Get(ctx, params.Query); known {
		return nil
	}
	return gqlerror.WrapIfUnwrapped(checkText(params.Query))
}

// MutateOperationContext checks a valid operation together with its variables.
func (e *Extension) MutateOperationContext(_ context.Context, operation *graphql.OperationContext) *gqlerror.Error {
	for _, variable := range operation.Operation.VariableDefinitions {
		if err := e.checkValue(operation.Variables[variable.Variable], variable.Type); err != nil {
			return gqlerror.Wrap(domain.At("$"+variable.Variable, err))
		}
	}
	estimate := estimator{limits: e, variables: operation.Variables}
	return gqlerror.WrapIfUnwrapped(estimate.add(operation.Operation.SelectionSet, scope{times: 1, depth: 1}))
}

func tooCostly(format string, args ...any) error {
	return domain.Refuse(domain.QueryTooCostly, format, args...)
}
