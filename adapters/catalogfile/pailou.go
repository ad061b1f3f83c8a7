package catalogfile

import (
	"cmp"
	"regexp"

	"github.com/pailou-shop/pailou/domain/importer"
)

// pailou is our own layout: a row for each variant.
func pailou() *layout {
	return &layout{
		name:     importer.Pailou,
		required: []field{importer.SKU, importer.Title, importer.Price},
		columns: map[field][]string{
			importer.SKU:          {"sku", "商品编码"},
			importer.Title:        {"title", "商品名称"},
			importer.Category:     {"category", "分类", "商品分类"},
			importer.Price:        {"price", "价格", "价格(元)"},
			importer.Stock:        {"stock", "库存", "库存数量"},
			importer.Description:  {"description", "描述", "商品描述"},
			importer.SellingPoint: {"selling_point", "卖点"},
			importer.CompareAt:    {"compare_at_price", "原价"},
			salePrice:             {"sale_price", "促销价"},
			onSale:                {"on_sale", "上架"},
			importer.Images:       {"images", "image", "图片"},
			itemKey:               {"item_group", "商品组"},
			variantOnSale:         {"variant_on_sale", "规格上架"},
		},
		options: regexp.MustCompile(`^(?:option|规格)([0-9]+)(?:(name|名称|名)|value|值)$`),
		group:   byItemKey,
		read:    readPailou,
	}
}

func byItemKey(r row) (names []string, parent string) {
	if name := r.cell(itemKey); name != "" {
		names = []string{name}
	}
	return names, ""
}

// sumLabel matches the title of a row that would otherwise go on sale at the sum of all prices.
var sumLabel = regexp.MustCompile(`^((grand|sub)?totals?|sum|合计|总计|小计)$`)

func readPailou(e *importer.Entry, rows []row) {
	e.Bad = rows[0].fails(func() {
		e.Title = shared(rows, importer.Title).line(importer.Title)
		e.SellingPoint = stated(shared(rows, importer.SellingPoint), importer.SellingPoint, row.line)
		e.Description = stated(shared(rows, importer.Description), importer.Description, row.text)
		e.Category = stated(shared(rows, importer.Category), importer.Category, row.path)
		e.OnSale = shared(rows, onSale).flag(onSale)
		e.Images = links(rows, importer.Images)
	})
	for _, r := range rows {
		r.variant(func(v *importer.Variant) {
			v.Options = r.options(rows)
			v.SKU = r.sku(cmp.Or(r.cell(itemKey), e.Title), v.Options)
			if r.cell(importer.SKU) == "" && sumLabel.MatchString(key(r.cell(importer.Title))) {
				r.fail(importer.Title, "This looks like a row of totals. Delete it, or give the item a SKU.")
			}
			v.OnSale = r.flag(variantOnSale)
			r.prices(v, true)
			if r.cell(importer.Stock) != "" {
				if v.Stock = (importer.Count{Kind: importer.Counted, Units: r.whole(importer.Stock)}); v.Stock.Units < 0 {
					r.fail(importer.Stock, "%q: Must not be negative.", r.cell(importer.Stock))
				}
			} else if r.has(importer.Stock) {
				v.Stock.Kind = importer.Untracked
			}
		})
	}
}

// categoryList is any table with a column of paths.
func categoryList() *layout {
	return &layout{
		name:     importer.CategoryList,
		required: []field{importer.Category},
		columns:  map[field][]string{importer.Category: {"path", "分类路径", "路径"}},
		group:    byItemKey,
		read: func(e *importer.Entry, rows []row) {
			r := rows[0]
			e.Bad = r.fails(func() {
				if e.Category = new(r.path(importer.Category)); r.aligned() && len(*e.Category) == 0 {
					r.fail(importer.Category, "Must not be empty.")
				}
			})
		},
	}
}
