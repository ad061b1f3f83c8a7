package apptest

import (
	"maps"

	"github.com/tidwall/gjson"
)

// OrderFields is what Place, TryOrder and Order read of an order.
const OrderFields = `id number status closeReason payBy subtotal{amount} discount{amount} shippingFee{amount} total{amount}
	lines{sku title quantity unitPrice{amount} discount{amount} total{amount}} timeline{kind}`

// Variant is an item with one variant. Its ids are those of the API.
type Variant struct{ ID, ItemID, SKU string }

// Variant puts a new item on sale. The fields of more are added to its ItemCreateInput.
func (s *Shop) Variant(price string, stock int, more ...Vars) Variant {
	s.T.Helper()
	sku := s.Unique("SKU")
	item := s.Staff().Must(`mutation($input: ItemCreateInput!) { itemCreate(input: $input) { item{id allVariants{id}} userErrors{code message} } }`,
		Vars{"input": merged(Vars{"title": "Item " + sku, "variants": []Vars{{"sku": sku, "price": price, "stock": stock}}}, more)}).Get("item")
	return Variant{ID: item.Get("allVariants.0.id").String(), ItemID: item.Get("id").String(), SKU: sku}
}

// Category creates a category and returns its id. An empty parent makes a root.
func (s *Shop) Category(name, parent string) string {
	s.T.Helper()
	input := Vars{"name": name}
	if parent != "" {
		input["parentId"] = parent
	}
	return s.Staff().Must(`mutation($input: CategoryCreateInput!) { categoryCreate(input: $input) { category{id} userErrors{code message} } }`,
		Vars{"input": input}).Get("category.id").String()
}

// Available returns how many units of a variant can be ordered.
func (s *Shop) Available(variant Variant) int {
	s.T.Helper()
	return int(s.Staff().Must(`query($sku: String!) { variant(sku: $sku) { available } }`, Vars{"sku": variant.SKU}).Get("available").Int())
}

// Line is a LineInput.
func Line(variant Variant, quantity int) Vars {
	return Vars{"variantId": variant.ID, "quantity": quantity}
}

// Lines is the part of an OrderPlaceInput that buys these lines.
func Lines(lines ...Vars) Vars { return Vars{"lines": lines} }

// TryOrder orders the cart to the client's address under a new key, unless more says otherwise.
func (c *Client) TryOrder(more ...Vars) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($input: OrderPlaceInput!) { orderPlace(input: $input) { order{`+OrderFields+`} userErrors{code field message} } }`,
		Vars{"input": merged(Vars{"idempotencyKey": c.Shop.Unique("key"), "addressId": c.Address}, more)})
}

// Place buys units of one variant, and returns the order's id.
func (c *Client) Place(variant Variant, quantity int, more ...Vars) string {
	c.Shop.T.Helper()
	return c.Shop.OK(c.TryOrder(merged(Lines(Line(variant, quantity)), more))).Get("order.id").String()
}

// Order reads an order.
func (c *Client) Order(id string) gjson.Result {
	c.Shop.T.Helper()
	return c.Must(`query($id: ID!) { order(id: $id) {`+OrderFields+`} }`, Vars{"id": id})
}

// TryCancel cancels an order.
func (c *Client) TryCancel(id string) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($id: ID!) { orderCancel(id: $id) { order{status closeReason} userErrors{code message} } }`, Vars{"id": id})
}

func merged(base Vars, more []Vars) Vars {
	for _, fields := range more {
		maps.Copy(base, fields)
	}
	return base
}
