package telemetry

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// describe names an operation by its first root field. Callers choose its own name, and could
// so make any number of series.
func describe(ctx context.Context) (kind ast.Operation, field string) {
	operation := graphql.GetOperationContext(ctx).Operation
	for selections := operation.SelectionSet; len(selections) > 0; {
		switch first := selections[0].(type) {
		case *ast.Field:
			return operation.Operation, first.Name
		case *ast.InlineFragment:
			selections = first.SelectionSet
		case *ast.FragmentSpread:
			selections = first.Definition.SelectionSet
		}
	}
	return operation.Operation, ""
}

const succeeded = "OK"

// whenAnswered tells done the code of an operation's first answer: of its first error, or OK.
func whenAnswered(respond graphql.ResponseHandler, done func(code string)) graphql.ResponseHandler {
	answered := false
	return func(ctx context.Context) *graphql.Response {
		response := respond(ctx)
		if !answered {
			answered = true
			code := succeeded
			if response != nil && len(response.Errors) > 0 {
				code, _ = response.Errors[0].Extensions["code"].(string)
			}
			done(code)
		}
		return response
	}
}
