package catalogfile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/catalogfile"
	"github.com/pailou-shop/pailou/domain/importer"
)

func open(text string) (importer.File, error) {
	return catalogfile.Open(strings.NewReader(text), int64(len(text)),
		catalogfile.Options{Currency: "CNY", Now: time.Date(2030, 6, 15, 12, 0, 0, 0, time.UTC)})
}

func entries(t *testing.T, text string) []importer.Entry {
	t.Helper()
	file, err := open(text)
	require.NoError(t, err)
	defer func() { _ = file.Close() }()
	all, err := file.Entries(0, file.Len())
	require.NoError(t, err)
	return all
}

// outline gives a line for each item, variant, error and warning.
func outline(t *testing.T, text string) []string {
	t.Helper()
	var lines []string
	for _, e := range entries(t, text) {
		if !e.Bad && len(e.Variants) > 0 || e.Category != nil {
			lines = append(lines, e.Title+show(" in", e.Category)+show(" on sale", e.OnSale)+show(" images", e.Images))
		}
		for _, v := range e.Variants {
			if !v.Bad {
				stock := []string{"unstated", "unknown", "untracked", fmt.Sprint(v.Stock.Units)}[v.Stock.Kind]
				lines = append(lines, fmt.Sprint("- ", v.SKU, " ", v.Price, show(" was", v.CompareAt), show("", v.Options), " stock ", stock))
			}
		}
		for _, p := range e.Errors {
			lines = append(lines, fmt.Sprintf("error %d %s", p.Row, p.Column))
		}
		for _, p := range e.Warnings {
			lines = append(lines, fmt.Sprintf("warning %d %s", p.Row, p.Column))
		}
	}
	return lines
}

func show[T any](label string, value *T) string {
	if value == nil {
		return ""
	}
	if text := fmt.Sprint(*value); text != "[]" && text != "0.00" {
		return label + " " + text
	}
	return ""
}

func TestOurLayoutGroupsVariantsWhereverTheyStand(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{
		"Tee in [Wear Tops/Tees] on sale false images [https://a.test/w_1,h_2/a.jpg https://a.test/b%20c.jpg]",
		"- T-S 15.00 was 20.00 [{Size S}] stock 3",
		"- tee-m-0467fb3b 20.00 [{Size M}] stock untracked",
		"Mug",
		"- 007 5.00 stock 0",
	}, outline(t, `item_group,sku,title,category,price,sale_price,stock,option1_name,option1_value,on_sale,images
tee,T-S,Tee,Wear>Tops/Tees,20,15,3,Size,S,no,"https://a.test/w_1,h_2/a.jpg, https://a.test/b c.jpg"
,007,Mug,,5,,0,,,,
tee,,,,20,,,,M,,
`))
}

func TestShopify(t *testing.T) {
	t.Parallel()
	rows := `
cap,Cap,Hats,true,active,Title,Default Title,'0042,shopify,-2,9.5,12,https://a.test/1.jpg
cap,,,,,,,,,,,,https://a.test/2.jpg
sock,Sock,,true,draft,Size,S,,,1,3,,
sock,,,,,,S+,,shopify,4,3,,
`
	for _, header := range []string{
		"Handle,Title,Type,Published,Status,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src",
		"URL handle,Title,Type,Published on online store,Status,Option1 name,Option1 value,SKU,Inventory tracker,Variant Inventory Qty,Price,Compare-at price,Product image URL",
	} {
		require.Equal(t, []string{
			"Cap in [Hats] on sale true images [https://a.test/1.jpg https://a.test/2.jpg]",
			"- 0042 9.50 was 12.00 stock 0",
			"warning 2 Variant Inventory Qty",
			"Sock on sale false",
			"- sock-s-bcdb70e4 3.00 [{Size S}] stock untracked",
			"- sock-s-90c14932 3.00 [{Size S+}] stock 4",
		}, outline(t, header+rows))
	}
}

func TestWooCommerce(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{
		"Pot & lid in [Home Pots, pans] on sale true",
		"- pot-red 8.00 was 10.00 [{Colour Red}] stock 2",
		"- woo-3-e8664ed6 10.00 [{Colour Blue}] stock unknown",
		"warning 7 Stock",
		"warning 4 Regular price",
		"Song on sale false",
		"- song 3.00 stock untracked",
		"warning 5 Sale price",
		"Gone on sale true",
		"- gone 1.00 stock 0",
		"error 8 Parent",
	}, outline(t, `ID,Type,SKU,Name,Published,In stock?,Stock,Sale price,Regular price,Date sale price ends,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
2,variation,pot-red,Pot - Red,1,1,2,8,10,,,pot,Colour,Red
1,variable,pot,Pot &amp; lid,1,1,,,,,"Sale, Home > Pots\, pans",,Colour,"Red, Blue"
4,grouped,set,Set,1,1,,,,,,,,
5,"simple, virtual",song,Song,'-1,1,,2,3,2030-06-14 23:59:59,,,Genre,Jazz
6,simple,gone,Gone,1,0,,,1,,,,,
3,variation,,Pot - Blue,1,1,parent,,10,,,id:1,Colour,Blue
7,variation,stray,Stray,1,1,,,1,,,nobody,,
`))
}

func TestCategoryList(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{" in [茶]", " in [茶 红茶/黑茶]", " in [茶 茶]"}, outline(t, "id,name,path\n1,茶,茶\n2,红茶/黑茶,茶 > 红茶/黑茶\n3,茶,茶＞茶\n"))
}

func TestOtherFilesAreExplained(t *testing.T) {
	t.Parallel()
	for text, says := range map[string]string{
		"Stock list\nname;cost;qty\nTea;1;2\n": `Found: "name, cost, qty". Expected: sku, title, price`,
		"sku,price,path\nA,1,a.jpg\n":          `The column "title" is missing`,
		"sku,title,price,价格\nA,Tea,1,2\n":      `The columns "price" and "价格" mean the same`,
		"sku,title,price\n":                    "no rows below the header",
		"\n\n":                                 "The file is empty",
		"Export, June\n\xc9\xcc\xc6\xb7,b,c\n": "--encoding gb18030",
	} {
		_, err := open(text)
		var problem *importer.Problem
		require.ErrorAs(t, err, &problem, text)
		require.Contains(t, problem.Message, says)
	}
}

func TestAMisspeltHeaderIsPointedOut(t *testing.T) {
	t.Parallel()
	file, err := open("sku,title,price,stok\nA,Tea,1,2\n")
	require.NoError(t, err)
	defer func() { _ = file.Close() }()
	require.Equal(t, []importer.Problem{{Row: 1, Column: "stok", Message: "This column is not one that is imported."}}, file.Warnings())
}
