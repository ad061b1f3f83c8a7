package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
)

const password = "for a throwaway shop"

// shop knows the ids that Pailou gave the catalogue.
type shop struct {
	*catalogue
	// items and variants go by the place of the product, categories by that of the leaf.
	items, variants, categories []string
	placeOfItem                 map[string]int
	// buyers holds the tickets of customers that no workload has used.
	buyers chan string
}

// survey signs the client in as the admin, and proves that the whole catalogue is there and can be searched.
func survey(c *client, goods *catalogue) (*shop, error) {
	count := len(goods.products)
	s := &shop{
		catalogue: goods, items: make([]string, count), variants: make([]string, count),
		categories: make([]string, len(goods.leaves)), placeOfItem: map[string]int{},
	}
	placeOfSKU := map[string]int{}
	for i, product := range goods.products {
		placeOfSKU[product.sku] = i
	}
	for after := any(nil); len(s.placeOfItem) < count; {
		data, err := c.ask(`query ($after: String) { items(first: 100, after: $after) { nodes { id category { id } variants { id sku } } pageInfo { endCursor } } }`, "after", after)
		if err != nil {
			return nil, err
		}
		nodes := data.Get("items.nodes").Array()
		if len(nodes) == 0 {
			return nil, fmt.Errorf("the shop lists %d of %d items", len(s.placeOfItem), count)
		}
		for _, item := range nodes {
			i := placeOfSKU[item.Get("variants.0.sku").String()]
			s.items[i], s.variants[i] = item.Get("id").String(), item.Get("variants.0.id").String()
			s.placeOfItem[s.items[i]] = i
			leaf := slices.IndexFunc(goods.leaves, func(path []string) bool { return slices.Equal(path, goods.products[i].path) })
			s.categories[leaf] = item.Get("category.id").String()
		}
		after = data.Get("items.pageInfo.endCursor").String()
	}

	last := goods.products[count-1]
	data, err := c.ask(`query ($words: String) { items(search: $words) { nodes { title } } }`, "words", last.title)
	if err = errors.Join(err, expect(data, "items.nodes.0.title", last.title)); err != nil {
		return nil, err
	}
	data, err = c.ask(`mutation ($password: String!) { signIn(input: {login: "admin", password: $password, delivery: TOKEN}) { token } }`, "password", password)
	c.token = data.Get("signIn.token").String()
	return s, err
}

func (s *shop) list() workload { return reading(len(s.leaves), s.listQuestion, s.checkList) }

func (s *shop) listQuestion(leaf int) []byte {
	return operation(`query List($category: ID!) { items(categoryId: $category, first: 20) {
		nodes { id title price { amount } category { name ancestors { name } } } } }`, "category", s.categories[leaf])
}

func (s *shop) checkList(leaf int, data gjson.Result) error {
	err := expect(data, "items.nodes.#", pageSize)
	for _, item := range data.Get("items.nodes").Array() {
		product := s.products[s.placeOfItem[item.Get("id").String()]]
		err = errors.Join(err, expect(item, "title", product.title, "price.amount", product.price), expectPath(item, s.leaves[leaf]))
	}
	return err
}

func (s *shop) detail() workload {
	return reading(len(s.products), func(i int) []byte {
		return operation(`query Detail($item: ID!) { item(id: $item) {
			id title description variants { price { amount } inStock } category { name ancestors { name } } } }`, "item", s.items[i])
	}, func(i int, data gjson.Result) error {
		item, product := data.Get("item"), s.products[i]
		return errors.Join(expectPath(item, product.path),
			expect(item, "title", product.title, "description", product.description, "variants.0.price.amount", product.price, "variants.0.inStock", true))
	})
}

func expectPath(item gjson.Result, path []string) error {
	last := len(path) - 1
	return expect(item, "category.name", path[last], "category.ancestors.#.name", jsonList(path[:last]))
}
