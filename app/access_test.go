package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/graph/model"
)

func TestEveryRootFieldIsGuardedOrListedAsPublic(t *testing.T) {
	t.Parallel()
	lists, err := filepath.Glob("testdata/public/*.txt")
	require.NoError(t, err)
	var listed, unguarded []string
	for _, list := range lists {
		text, err := os.ReadFile(list)
		require.NoError(t, err)
		listed = append(listed, strings.Fields(string(text))...)
	}

	schema := app.Schema()
	for _, root := range []*ast.Definition{schema.Query, schema.Mutation, schema.Subscription} {
		for _, field := range root.Fields {
			if field.Directives.ForName("auth") == nil && !strings.HasPrefix(field.Name, "__") {
				unguarded = append(unguarded, root.Name+"."+field.Name)
			}
		}
	}

	require.ElementsMatch(t, listed, unguarded)
}

func TestEveryNodeTypeHasAnAccessRule(t *testing.T) {
	t.Parallel()
	api, schema := apptest.Start(t).App.API, app.Schema()
	require.NotEmpty(t, schema.PossibleTypes["Node"])
	for _, kind := range schema.PossibleTypes["Node"] {
		assert.True(t, api.HasNodeRule(model.Kind(kind.Name)), kind.Name)
	}
}

func TestEverythingInTheSchemaIsDescribed(t *testing.T) {
	t.Parallel()
	for name, kind := range app.Schema().Types {
		if kind.BuiltIn {
			continue
		}
		assert.NotEmpty(t, kind.Description, name)
		for _, value := range kind.EnumValues {
			assert.NotEmpty(t, value.Description, "%s.%s", name, value.Name)
		}
		for _, field := range kind.Fields {
			if strings.HasPrefix(field.Name, "__") {
				continue
			}
			assert.NotEmpty(t, field.Description, "%s.%s", name, field.Name)
			for _, argument := range field.Arguments {
				assert.NotEmpty(t, argument.Description, "%s.%s(%s)", name, field.Name, argument.Name)
			}
		}
	}
}

func TestOneCustomerCannotReadOrUseAnothers(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, owner, other := shop.Variant("30.00", 5), shop.Customer(), shop.Customer()
	order := owner.Place(tea, 1)
	sees := func(viewer *apptest.Client, id string) bool {
		return viewer.Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": id}).Get("id").String() == id
	}

	for id, staffSee := range map[string]bool{order: true, owner.ID: true, owner.Claim(shop.Coupon()): true, owner.Address: false} {
		require.Equal(t, []bool{true, false, false, staffSee}, []bool{sees(owner, id), sees(other, id), sees(shop.Guest(), id), sees(shop.Staff(), id)})
	}
	require.Equal(t, "null", other.Order(order).Raw)
	require.Zero(t, other.Must(`{ orders { totalCount } }`, nil).Get("totalCount").Int())
	require.Equal(t, "NOT_FOUND", other.TryCancel(order).Code())
	require.Equal(t, "NOT_FOUND", other.TryOrder(apptest.Lines(apptest.Line(tea, 1)), vars{"addressId": owner.Address}).Code())
	for _, field := range []string{
		`addressDelete(id: $id)`, `addressDefaultSet(id: $id)`,
		`addressUpdate(id: $id, input: {recipient: "r", phone: "1", province: "p", city: "c", street: "s"})`,
	} {
		require.Equal(t, "NOT_FOUND", other.Do(`mutation($id: ID!) {`+field+`{ userErrors{code} } }`, vars{"id": owner.Address}).Code())
	}
	require.Equal(t, "FORBIDDEN", owner.Do(`{ orders { nodes { timeline { actor { email } } } } }`, nil).Code())
	require.Equal(t, "PENDING_PAYMENT", owner.Order(order).Get("status").String())
}
