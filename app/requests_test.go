package app_test

import (
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
)

type vars = apptest.Vars

const cartFields = `subtotal{amount} lines{quantity variant{sku} warnings{code}}`

func cartOf(customer *apptest.Client) gjson.Result {
	return customer.Must(`{ cart {`+cartFields+`} }`, nil)
}

func addLine(customer *apptest.Client, variant apptest.Variant, quantity int) apptest.Reply {
	return customer.Do(`mutation($variantId: ID!, $quantity: Int!) {
		cartLineAdd(variantId: $variantId, quantity: $quantity) { cart{`+cartFields+`} userErrors{code field} } }`, apptest.Line(variant, quantity))
}

func updateVariant(shop *apptest.Shop, variant apptest.Variant, changes vars) apptest.Reply {
	return shop.Staff().Do(`mutation($id: ID!, $input: VariantUpdateInput!) { variantUpdate(id: $id, input: $input) { userErrors{code field} } }`,
		vars{"id": variant.ID, "input": changes})
}

func updateItem(shop *apptest.Shop, variant apptest.Variant, changes vars) apptest.Reply {
	return shop.Staff().Do(`mutation($id: ID!, $input: ItemUpdateInput!) { itemUpdate(id: $id, input: $input) { userErrors{code field} } }`,
		vars{"id": variant.ItemID, "input": changes})
}
