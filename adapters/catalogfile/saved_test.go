package catalogfile_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

var cleanOutline = []string{"Café 茶 in [Food Tea]", "- 007 1299.50 stock 1200", "Mug", "- B 19.90 stock untracked"}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const header, mug = "sku,title,category,price,stock\n", "B,Mug,,19.90,\n"
	for name, text := range map[string]string{
		"clean":           header + "007,Café 茶,Food > Tea,1299.50,1200\n" + mug,
		"BOM and CRLF":    "\ufeffsku,title,category,price,stock\r\n007,Café 茶,Food > Tea,1299.5,1200\r\nB,Mug,,19.9,",
		"semicolons":      "sep=;\nsku;title;category;price;stock\n007;Café 茶;Food > Tea;1.299,50;1200\nB;Mug;;19,9;\n",
		"tabs":            "sku\ttitle\tcategory\tprice\tstock\n007\tCafé 茶\tFood > Tea\t1\u00a0299,5\t1200\nB\tMug\t\t19.90\t\n",
		"header":          " Stock , PRICE,Category,Ｔitle,SKU*,\n1200,1299.50,Food>Tea,Café 茶,007,\n,19.90,,Mug,B,\n",
		"Chinese headers": "商品编码,商品名称,分类,价格（元）,库存\n007,Café 茶,Food > Tea,1299.5元,1200\n" + mug,
		"title, blanks":   "Prices; June, 2030\n\n" + header + "\n007,Café 茶,Food > Tea,1299.50,1200\n,,,,\n  \n" + mug + "\n\n",
		"padded":          header + " 007 ,\u3000Café 茶\u00a0, \"Food > Tea\", 1299.50 , 1200\n" + mug,
		"signs":           header + "007,Café 茶,Food > Tea,\"¥1,299.50\",\"1,200\"\nB,Mug,,RMB 19.90,\n",
		"full width":      header + "007,Café 茶,Food ＞ Tea,￥１，２９９．５０,１２００\n" + mug,
		"floats":          header + "007,Café 茶,Food > Tea,1.2995E+03,1200.0\nB,Mug,,19.899999999999999,\n",
		"wrapped, NFD":    header + "007,\"Cafe\u0301\n茶\",Food > Tea,1299.50,1200\n" + mug,
		"joined files":    header + "007,Café 茶,Food > Tea,1299.50,1200\n\ufeff" + header + mug,
	} {
		require.Equal(t, cleanOutline, outline(t, text), name)
	}
}

func TestWhatIsUnclearIsRefused(t *testing.T) {
	t.Parallel()
	const commas, semicolons = "sku,title,price,stock\n", "sku;title;price;stock\n"
	for text, want := range map[string][2]string{
		semicolons + "A;Tea;1.299;1":   {"price", "two ways"},
		semicolons + "A;Tea;1,290;1":   {"price", "two ways"},
		semicolons + "A;Tea;1;1.000":   {"stock", "two ways"},
		commas + `A,Tea,"12,50",1`:     {"price", "decimal comma"},
		commas + `A,Tea,"1,29,9",1`:    {"price", "Must be a number"},
		commas + "A,Tea,1.299,1":       {"price", "two decimal places"},
		commas + "A,Tea,$5,1":          {"price", "currency, CNY"},
		commas + "A,Tea,¥-5,1":         {"price", "negative"},
		commas + "A,Tea,NaN,1":         {"price", "Must be a number"},
		commas + "A,Tea,1e30,1":        {"price", "at most"},
		commas + "A,Tea,,1":            {"price", "empty"},
		commas + "A,Tea,1,-1":          {"stock", "negative"},
		commas + "A,Tea,1,1.5":         {"stock", "whole"},
		commas + "A,Tea,1,99999999999": {"stock", "too large"},
		commas + "A,#N/A,1,1":          {"title", "spreadsheet error"},
		commas + "6.90123E+12,Tea,1,1": {"sku", "Format the column as text"},
		commas + "A,Tea,1,299.00,5":    {"", "5 cells and the header 4"},
		commas + ",合计：,1299,12":        {"title", "row of totals"},
		commas + "A,Tea,12":            {"", "ends after 3"},
	} {
		entry := entries(t, text)[0]
		require.Len(t, entry.Errors, 1, text)
		require.Equal(t, 2, entry.Errors[0].Row, text)
		require.Equal(t, want[0], entry.Errors[0].Column, text)
		require.Contains(t, entry.Errors[0].Message, want[1], text)
		require.True(t, entry.Bad || entry.Variants[0].Bad, text)
	}
}

func TestWorkbookCells(t *testing.T) {
	t.Parallel()
	book := excelize.NewFile()
	require.NoError(t, book.SetCellStr("Sheet1", "A1", "Read me"))
	_, err := book.NewSheet("Items")
	require.NoError(t, err)
	for i, row := range [][]any{
		{"June"}, {}, {"sku", "title", "category", "price", "stock"},
		{7, "Café 茶", "Food > Tea", 1299.5, 1200, nil, "a note"},
		{"B", "Mug"},
		{6901234567890, "Barcode", nil, 47615},
		{6901234567890, "Barcode", nil, 1},
	} {
		require.NoError(t, book.SetSheetRow("Items", fmt.Sprint("A", i+1), &row))
	}
	require.NoError(t, book.SetCellDefault("Items", "D5", "19.899999999999999"))
	for cell, format := range map[string]string{"A4": "000", "D4": `"¥"#,##0`, "E4": "#,##0", "D6": "d-mmm", "A7": "0.00E+00"} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		require.NoError(t, err)
		require.NoError(t, book.SetCellStyle("Items", cell, cell, style))
	}
	file, err := book.WriteToBuffer()
	require.NoError(t, err)

	lines := outline(t, file.String())

	require.Equal(t, cleanOutline, lines[:4])
	require.Equal(t, []string{"Barcode", "error 6 price", "Barcode", "- 6901234567890 1.00 stock untracked"}, lines[4:])
}
