package app_test

import (
	"maps"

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

// tryRegister asks for a token, unless fields say otherwise.
func tryRegister(client *apptest.Client, fields vars) apptest.Reply {
	input := vars{"password": apptest.Password, "delivery": "TOKEN"}
	maps.Copy(input, fields)
	return client.Do(`mutation($input: AccountRegisterInput!) {
		accountRegister(input: $input) { token user{id username email phone} userErrors{code field} } }`, vars{"input": input})
}

func trySignIn(client *apptest.Client, login, password string) apptest.Reply {
	return client.Do(`mutation($login: String!, $password: String!) {
		signIn(input: {login: $login, password: $password, delivery: TOKEN}) { token user{id} userErrors{code} } }`, vars{"login": login, "password": password})
}

func tryAddress(customer *apptest.Client, recipient string) apptest.Reply {
	return customer.Do(`mutation($recipient: String!) {
		addressCreate(input: {recipient: $recipient, phone: "13800000000", province: "浙江省", city: "杭州市", street: "示例路 2 号"}) {
			address{id} userErrors{code field} } }`, vars{"recipient": recipient})
}

// roleOf is empty for a client that is not signed in.
func roleOf(client *apptest.Client) string {
	return client.Must(`{ me { role } }`, nil).Get("role").String()
}
