package main

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/tidwall/gjson"
)

const (
	// vendureShipping is the price of the one shipping method, in cents.
	vendureShipping = 500
	// vendureStock stays whole, because Vendure takes stock only at payment.
	vendureStock = "1000000"
)

// vendure expects row i of the catalogue to be product and variant i+1, and a collection for each category.
type vendure struct {
	*catalogue
	// known lists the collections and the shipping methods.
	known gjson.Result
}

func (o *options) measureVendure(ctx context.Context, goods *catalogue) error {
	t := target{name: "Vendure", address: o.Vendure, path: "/shop-api", pid: o.VendurePid}
	c, err := dial(ctx, t.address, t.path)
	if err != nil {
		return err
	}
	known, err := c.ask(`{ collections(options: {take: 100}) { items { id name } } activeShippingMethods { id } }`)
	if err != nil {
		return err
	}
	v := vendure{goods, known}
	return errors.Join(
		o.measure(ctx, t, "list", v.list()),
		o.measure(ctx, t, "detail", v.detail()),
		o.measure(ctx, t, "cart", v.cart),
		o.measure(ctx, t, "checkout", v.checkout(o.VendureCustomers/o.Connections+1)),
	)
}

// list is Vendure's fastest: its search index, and the path once for the page.
func (v vendure) list() workload {
	return reading(len(v.leaves), func(leaf int) []byte {
		path := v.leaves[leaf]
		id := v.known.Get(fmt.Sprintf("collections.items.#(name==%q).id", path[len(path)-1])).String()
		return operation(`query ($id: ID!) { collection(id: $id) { breadcrumbs { name } }
			search(input: {collectionId: $id, take: 20}) { items { productId productName price { ... on SinglePrice { value } } } } }`, "id", id)
	}, func(leaf int, data gjson.Result) error {
		err := expect(data, "search.items.#", pageSize, "collection.breadcrumbs.#.name", jsonList(append([]string{"__root_collection__"}, v.leaves[leaf]...)))
		for _, item := range data.Get("search.items").Array() {
			product := v.products[(item.Get("productId").Uint()-1)%uint64(len(v.products))]
			err = errors.Join(err, expect(item, "productName", product.title, "price.value", int64(product.price)))
		}
		return err
	})
}

func (v vendure) detail() workload {
	return reading(len(v.products), func(i int) []byte {
		return operation(`query ($id: ID!) { product(id: $id) { id name description variants { price stockLevel } collections { name } } }`, "id", i+1)
	}, func(i int, data gjson.Result) error {
		product := v.products[i]
		return expect(data.Get("product"), "name", product.title, "description", product.description,
			"variants.0.price", int64(product.price), "variants.0.stockLevel", vendureStock, "collections.#.name", jsonList(product.path))
	})
}

func (vendure) register(c *client) error {
	c.token = ""
	data, err := c.ask(`mutation ($email: String!, $password: String!) {
		registerCustomerAccount(input: {emailAddress: $email, password: $password, firstName: "A", lastName: "Buyer"}) { __typename }
		login(username: $email, password: $password) { __typename } }`, "email", cryptorand.Text()+"@example.com", "password", password)
	return errors.Join(err, expect(data, "login.__typename", "CurrentUser"))
}

func (vendure) add(c *client, product int) (line string, err error) {
	data, err := c.ask(`mutation ($id: ID!) { addItemToOrder(productVariantId: $id, quantity: 1) { ... on Order { lines { id } } } }`, "id", product+1)
	return data.Get("addItemToOrder.lines.0.id").String(), errors.Join(err, expect(data, "addItemToOrder.lines.#", 1))
}

func (v vendure) cart(c *client, random *rand.Rand) (step, error) {
	if err := v.register(c); err != nil {
		return nil, err
	}
	i, quantity := random.IntN(len(v.products)), 1
	line, err := v.add(c, i)
	return func() error {
		quantity = quantity%9 + 1
		data, err := c.ask(`mutation ($line: ID!, $quantity: Int!) {
			adjustOrderLine(orderLineId: $line, quantity: $quantity) { ... on Order { totalQuantity totalWithTax } } }`, "line", line, "quantity", quantity)
		return errors.Join(err, expect(data, "adjustOrderLine.totalWithTax", int64(v.products[i].price.Times(quantity))))
	}, err
}

// checkout signs up its customers beforehand, because an unpaid order stays its customer's cart.
func (v vendure) checkout(customersEach int) workload {
	shipping := v.known.Get("activeShippingMethods.0.id").String()
	return func(c *client, random *rand.Rand) (step, error) {
		var tokens []string
		for range customersEach {
			if err := v.register(c); err != nil {
				return nil, err
			}
			tokens = append(tokens, c.token)
		}
		return func() error {
			if len(tokens) == 0 {
				return errors.New("raise --vendure-customers")
			}
			c.token, tokens = tokens[0], tokens[1:]
			i := random.IntN(len(v.products))
			if _, err := v.add(c, i); err != nil {
				return err
			}
			data, err := c.ask(`mutation ($method: ID!) {
				address: setOrderShippingAddress(input: {fullName: "A Buyer", streetLine1: "1 Market Street", city: "Boston", postalCode: "02101", countryCode: "US"}) { __typename }
				setOrderShippingMethod(shippingMethodId: [$method]) { __typename }
				placed: transitionOrderToState(state: "ArrangingPayment") { ... on Order { code state totalWithTax } } }`, "method", shipping)
			return errors.Join(err, expect(data, "address.__typename", "Order", "placed.state", "ArrangingPayment", "placed.totalWithTax", int64(v.products[i].price)+vendureShipping))
		}, nil
	}
}
