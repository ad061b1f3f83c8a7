package app_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func moveCategory(staff *apptest.Client, move vars) apptest.Reply {
	return staff.Do(`mutation($id: ID!, $parent: ID, $at: Int) { categoryMove(id: $id, parentId: $parent, position: $at) { userErrors{code} } }`, move)
}

func TestCategoriesAreRenamedMovedAndReordered(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea := shop.Category("Tea", "")
	green, black := shop.Category("绿茶", tea), shop.Category("Black", tea)
	shop.Variant("1.00", 1, vars{"categoryId": shop.Category("龙井", green)})
	tree := func() string {
		return shop.Guest().Must(`{ categories { name children{name} } }`, nil).Get("#.[name,children.#.name]").Raw
	}

	shop.OK(moveCategory(shop.Staff(), vars{"id": black, "at": 0}))
	require.Equal(t, `[["Tea",["Black","绿茶"]]]`, tree())
	require.JSONEq(t, `[{"category":{"parent":{"name":"绿茶"},"ancestors":[{"name":"Tea"},{"name":"绿茶"}]}}]`,
		shop.Guest().Must(`query($id: ID) { items(categoryId: $id) { nodes{category{parent{name} ancestors{name}}} } }`, vars{"id": tea}).Get("nodes").Raw)

	rename := `mutation($id: ID!, $name: String!) { categoryRename(id: $id, name: $name) { userErrors{code} } }`
	require.Equal(t, "TAKEN", shop.Staff().Do(rename, vars{"id": green, "name": "Black"}).Code())
	shop.Staff().Must(rename, vars{"id": green, "name": "Green"})
	shop.OK(moveCategory(shop.Staff(), vars{"id": green, "parent": nil, "at": 0}))
	require.Equal(t, `[["Green",["龙井"]],["Tea",["Black"]]]`, tree())
	require.Equal(t, `["Green","龙井","Tea","Black"]`, shop.Staff().Must(`{ allCategories { name } }`, nil).Get("#.name").Raw)
}

func TestNoMoveMakesACycle(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes, pair := []*apptest.Node{shop.Node, shop.AddNode()}, []string{shop.Category("A", ""), shop.Category("B", "")}

	replies := apptest.Together(2, func(i int) apptest.Reply {
		return moveCategory(shop.Staff().On(nodes[i]), vars{"id": pair[i], "parent": pair[1-i]})
	})

	require.Equal(t, map[string]int{"": 1, "INVALID": 1}, apptest.Tally(replies))
	require.Equal(t, "INVALID", moveCategory(shop.Staff(), vars{"id": pair[0], "parent": pair[0]}).Code())
}

func TestOnlyAnEmptyCategoryIsDeleted(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea := shop.Category("Tea", "")
	green := shop.Category("Green", tea)
	item := shop.Variant("1.00", 1, vars{"categoryId": green})
	remove := func(id string) string {
		return shop.Staff().Do(`mutation($id: ID!) { categoryDelete(id: $id) { userErrors{code} } }`, vars{"id": id}).Code()
	}

	require.Equal(t, []string{"INVALID_STATE", "INVALID_STATE"}, []string{remove(tea), remove(green)})
	shop.OK(updateItem(shop, item, vars{"categoryId": nil}))
	require.Equal(t, []string{"", "", "NOT_FOUND"}, []string{remove(green), remove(tea), remove(tea)})
}
