package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

const (
	header   = "sku,title,category,price,stock,description"
	pageSize = 20
)

type product struct {
	sku, title, description string
	path                    []string
	price                   domain.Money
}

// catalogue is what every answer is checked against.
type catalogue struct {
	file     string
	products []product
	// leaves are the paths of the categories that hold items.
	leaves [][]string
}

func (o *options) catalogue(folder string) (*catalogue, error) {
	if o.Catalogue != "" {
		return readCatalogue(o.Catalogue)
	}
	file := filepath.Join(folder, "catalogue.csv")
	if err := os.WriteFile(file, makeUp(o.Items), 0o600); err != nil {
		return nil, err
	}
	return readCatalogue(file)
}

func makeUp(items int) []byte {
	random, leaves := rand.New(rand.NewPCG(1, 1)), min(60, max(1, items/pageSize))
	text := []byte(header + "\n")
	for i := range items {
		leaf := i % leaves
		text = fmt.Appendf(text, "MADE-%06d,Sample article %[1]d,Floor %d > Aisle %d > Shelf %d,%s,1000000,%s%[1]d.\n",
			i+1, leaf/12, leaf/3, leaf, domain.Money(100+random.IntN(19900)), strings.Repeat("Some words about the article. ", 7))
	}
	return text
}

func readCatalogue(file string) (*catalogue, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if len(rows) < 2 || strings.Join(rows[0], ",") != header {
		return nil, fmt.Errorf("%s must have the header %s, and rows below it", file, header)
	}
	goods, seen := &catalogue{file: file}, map[string]bool{}
	for i, row := range rows[1:] {
		price, err := domain.ParseMoney(row[3])
		if err != nil {
			return nil, fmt.Errorf("%s, row %d: %w", file, i+2, err)
		}
		path := strings.Split(row[2], " > ")
		goods.products = append(goods.products, product{sku: row[0], title: row[1], description: row[5], path: path, price: price})
		if !seen[row[2]] {
			seen[row[2]], goods.leaves = true, append(goods.leaves, path)
		}
	}
	return goods, nil
}
