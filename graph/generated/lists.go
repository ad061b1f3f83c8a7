package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

//go:generate go tool gqlgen generate
//go:generate gofmt -w -r "graphql.MarshalSliceConcurrently(c, n, 0, false, f) -> marshalInOrder(c, n, f)" .

// marshalInOrder, the only code here that is not generated, answers a list's members one after
// another. gqlgen's goroutine for each would buy nothing, since a model.Batch loads for all at once.
func marshalInOrder(ctx context.Context, length int, member func(context.Context, int) graphql.Marshaler) graphql.Array {
	members := make(graphql.Array, length)
	for i := range length {
		members[i] = member(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i}), i)
	}
	return members
}
