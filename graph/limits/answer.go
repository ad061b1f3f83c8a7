package limits

import (
	"context"
	"reflect"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
)

type fieldCountKey struct{}

// InterceptResponse withholds an answer that grew past MaxFields, which an estimate cannot rule
// out because it guesses the length of unpaged lists.
func (*Extension) InterceptResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	var fields atomic.Int64
	response := next(context.WithValue(ctx, fieldCountKey{}, &fields))
	if response == nil {
		return nil
	}
	if fields.Load() > MaxFields {
		graphql.AddError(ctx, tooCostly("The answer has more than %d fields. Ask for smaller pages or fewer fields.", MaxFields))
		errors := graphql.GetErrors(ctx)
		return &graphql.Response{Data: []byte("null"), Errors: errors[len(errors)-1:]}
	}
	response.Errors = response.Errors[:min(len(response.Errors), MaxErrors)]
	return response
}

// InterceptField empties every list once the answer is lost anyway, so that the work soon ends.
func (*Extension) InterceptField(ctx context.Context, next graphql.Resolver) (any, error) {
	result, err := next(ctx)
	if fields, counted := ctx.Value(fieldCountKey{}).(*atomic.Int64); counted && fields.Add(1) > MaxFields {
		if list := reflect.ValueOf(result); list.Kind() == reflect.Slice {
			return list.Slice(0, 0).Interface(), err
		}
	}
	return result, err
}
