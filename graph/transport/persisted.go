package transport

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/limits"
)

// PersistedQueryNotFound is the code that makes a client send its query's text again.
const PersistedQueryNotFound = "PERSISTED_QUERY_NOT_FOUND"

const persistedQueryBytes = 4 << 20

type persistedQueries struct {
	extension.AutomaticPersistedQuery
}

// PersistedQueries returns the extension for Apollo's automatic persisted queries.
func PersistedQueries() graphql.HandlerExtension {
	return persistedQueries{extension.AutomaticPersistedQuery{
		Cache: limits.NewCache(persistedQueryBytes, func(_, query string) int { return len(query) }),
	}}
}

func (p persistedQueries) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	fault := p.AutomaticPersistedQuery.MutateOperationParameters(ctx, params)
	if fault == nil || fault.Extensions["code"] == PersistedQueryNotFound {
		return fault
	}
	return gqlerror.Wrap(domain.Refuse(domain.BadUserInput, "persistedQuery must have version 1, and the SHA-256 of the query as sha256Hash."))
}
