package overload_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/app/overload"
)

func TestALaneQueuesAFewForAWhileAndRefusesTheRestAtOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		lane, began, results := overload.NewLane("test", 1, 2, time.Second), time.Now(), make(chan error, 2)
		require.NoError(t, lane.Enter(t.Context()))
		for range 2 {
			go func() { results <- lane.Enter(t.Context()) }()
		}
		synctest.Wait()

		require.ErrorIs(t, lane.Enter(t.Context()), overload.ErrBusy)
		lane.Leave()
		require.NoError(t, <-results)
		require.Zero(t, time.Since(began))

		require.ErrorIs(t, <-results, overload.ErrBusy)
		require.Equal(t, time.Second, time.Since(began))
		require.Equal(t, []int64{1, 0, 2}, []int64{lane.Working(), lane.Waiting(), lane.Refused()})
	})
}

func TestAnOperationEndsByTheDeadlineAndAlwaysLeavesItsLane(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		guard, began := overload.New(1, time.Second, time.Minute, nil), time.Now()
		ctx := graphql.WithOperationContext(t.Context(), &graphql.OperationContext{Operation: &ast.OperationDefinition{Operation: ast.Query}})

		respond := guard.Operations(ctx, func(ctx context.Context) graphql.ResponseHandler {
			<-ctx.Done()
			return graphql.OneShot(&graphql.Response{})
		})
		require.Equal(t, time.Minute, time.Since(began))
		require.NotNil(t, respond(ctx))
		require.Nil(t, respond(ctx))
		require.Zero(t, guard.Queries.Working())

		require.Panics(t, func() { guard.Operations(ctx, func(context.Context) graphql.ResponseHandler { panic("a fault") }) })
		require.Zero(t, guard.Queries.Working())
	})
}

func TestAFormWaitsItsTurnAndEndsByTheDeadline(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		pages := overload.New(1, time.Second, time.Minute, nil).Pages(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			<-r.Context().Done()
			if r.PostFormValue("name") != "tea" {
				w.WriteHeader(http.StatusBadRequest)
			}
		}))
		statuses := make(chan int)
		for range 2 {
			go func() {
				request, response := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader("name=tea")), httptest.NewRecorder()
				request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
				pages.ServeHTTP(response, request)
				statuses <- response.Code
			}()
		}
		require.Equal(t, []int{http.StatusServiceUnavailable, http.StatusOK}, []int{<-statuses, <-statuses})
	})
}
