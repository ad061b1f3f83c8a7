package main

import (
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"time"
)

const (
	addToCart  = `mutation Add($variant: ID!) { cartLineAdd(variantId: $variant) { cart { lines { quantity } } userErrors { code } } }`
	placeOrder = `mutation Place($input: OrderPlaceInput!) { orderPlace(input: $input) { order { number status total { amount } } userErrors { code } } }`
	grab       = `mutation Grab($input: FlashSaleOrderInput!) { flashSaleOrder(input: $input) { order { status } userErrors { code } } }`
)

// buyingWorkloads is how many workloads take a new buyer for each connection.
const buyingWorkloads = 4

// signUp registers one connection's buyers. It has no step.
func (s *shop) signUp(c *client, _ *rand.Rand) (step, error) {
	for range buyingWorkloads {
		data, err := c.ask(`mutation ($name: String!, $password: String!) {
			accountRegister(input: {username: $name, password: $password, delivery: TOKEN}) { token userErrors { message } } }`,
			"name", "buyer"+cryptorand.Text()[:16], "password", password)
		if err = errors.Join(err, expect(data, "accountRegister.userErrors.#", 0)); err != nil {
			return nil, err
		}
		s.buyers <- data.Get("accountRegister.token").String()
	}
	return nil, nil
}

// signIn makes the client the next buyer, and returns that buyer's address.
func (s *shop) signIn(c *client) (string, error) {
	c.token = <-s.buyers
	return addAddress(c)
}

func addAddress(c *client) (string, error) {
	data, err := c.ask(`mutation { addressCreate(input: {recipient: "A buyer", phone: "13800000000", province: "Zhejiang", city: "Hangzhou", street: "1 Market Street"}) { address { id } } }`)
	return data.Get("addressCreate.address.id").String(), err
}

func (s *shop) cart(c *client, random *rand.Rand) (step, error) {
	_, err := s.signIn(c)
	i, quantity := random.IntN(len(s.products)), 0
	return func() error {
		quantity = quantity%9 + 1
		data, err := c.ask(`mutation Cart($variant: ID!, $quantity: Int!) { cartLineSet(variantId: $variant, quantity: $quantity) {
			cart { lines { quantity } subtotal { amount } } userErrors { code } } }`, "variant", s.variants[i], "quantity", quantity)
		return errors.Join(err, expect(data, "cartLineSet.cart.subtotal.amount", s.products[i].price.Times(quantity)))
	}, err
}

func (s *shop) checkout(c *client, random *rand.Rand) (step, error) {
	address, err := s.signIn(c)
	return func() error {
		i := random.IntN(len(s.products))
		data, err := c.ask(addToCart, "variant", s.variants[i])
		if err = errors.Join(err, expect(data, "cartLineAdd.cart.lines.#", 1)); err != nil {
			return err
		}
		return s.place(c, i, map[string]any{"addressId": address})
	}, err
}

// hotVariant has every buyer order the same variant, in one request.
func (s *shop) hotVariant(c *client, _ *rand.Rand) (step, error) {
	address, err := s.signIn(c)
	lines := []map[string]any{{"variantId": s.variants[0], "quantity": 1}}
	return func() error { return s.place(c, 0, map[string]any{"addressId": address, "lines": lines}) }, err
}

func (s *shop) place(c *client, product int, input map[string]any) error {
	input["idempotencyKey"] = cryptorand.Text()
	data, err := c.ask(placeOrder, "input", input)
	return errors.Join(err, expect(data, "orderPlace.order.status", "PENDING_PAYMENT", "orderPlace.order.total.amount", s.products[product].price))
}

// soldOutSale has the admin open a sale of one unit and buy it. In the workload, others try to.
func (s *shop) soldOutSale(admin *client) (workload, error) {
	data, err := admin.ask(`mutation ($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { flashSale { id } userErrors { message } } }`, "input",
		map[string]any{"variantId": s.variants[0], "price": "0.50", "quantity": 1, "startsAt": time.Now().Add(-time.Minute), "endsAt": time.Now().Add(24 * time.Hour)})
	if err = errors.Join(err, expect(data, "flashSaleCreate.userErrors.#", 0)); err != nil {
		return nil, err
	}
	sale := data.Get("flashSaleCreate.flashSale.id").String()
	try := func(c *client, address, path, want string) error {
		data, err := c.ask(grab, "input", map[string]any{"flashSaleId": sale, "addressId": address, "idempotencyKey": cryptorand.Text()})
		return errors.Join(err, expect(data, path, want))
	}
	address, err := addAddress(admin)
	if err != nil {
		return nil, err
	}
	return func(c *client, _ *rand.Rand) (step, error) {
		address, err := s.signIn(c)
		return func() error { return try(c, address, "flashSaleOrder.userErrors.0.code", "SOLD_OUT") }, err
	}, try(admin, address, "flashSaleOrder.order.status", "PENDING_PAYMENT")
}
