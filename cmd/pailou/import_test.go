package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/storage/storagetest"
)

// catalogCommands runs commands on one new shop, in a folder for their files.
type catalogCommands struct {
	t      *testing.T
	folder string
	url    string
}

func newCatalogCommands(t *testing.T) catalogCommands {
	t.Helper()
	return catalogCommands{t: t, folder: t.TempDir(), url: storagetest.Database(t).URL}
}

func (c catalogCommands) run(command, file string, flags ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	args := append([]string{command, filepath.Join(c.folder, file), "--data-dir=" + c.folder, "--database-url=" + c.url}, flags...)
	status = run(&invocation{ctx: c.t.Context(), stdout: &out, stderr: &errs}, args)
	return status, out.String(), errs.String()
}

func (c catalogCommands) load(content string, flags ...string) (status int, stdout, stderr string) {
	require.NoError(c.t, os.WriteFile(filepath.Join(c.folder, "in.csv"), []byte(content), 0o600))
	return c.run("import", "in.csv", flags...)
}

func TestImportReportsAndExportReadsBack(t *testing.T) {
	t.Parallel()
	shop := newCatalogCommands(t)

	status, stdout, stderr := shop.load("sku,title,category,price\n007,茶,A > B,12\n")
	require.Equal(t, []any{0, "Imported 1 item with 1 variant: 1 new, 0 updated, 0 unchanged, 0 skipped. New categories: 2.\n", ""}, []any{status, stdout, stderr})

	_, stdout, _ = shop.load("sku,title,price\n007,茶,13\n008,杯,1\n", "--dry-run")
	require.Equal(t, `row 3: create "008", "杯"
row 2: change price of "007" from "12.00" to "13.00"
Would import 2 items with 2 variants: 1 new, 1 updated, 0 unchanged, 0 skipped. New categories: 0.
`, stdout)

	for _, file := range []string{"out.csv", "out.xlsx"} {
		status, _, stderr = shop.run("export", file)
		require.Zero(t, status, stderr)
		_, stdout, _ = shop.run("import", file, "--json")
		require.Equal(t, "[1,1,[],1]", gjson.Get(stdout, "[items,variants,errors,unchanged]").Raw)
	}
}

func TestImportExitsWithOneOnErrors(t *testing.T) {
	t.Parallel()
	shop := newCatalogCommands(t)
	const file = "sku,title,Price\nA,Tea,1\nB,Cup,-1\n"

	status, stdout, _ := shop.load(file, "--json")
	require.Equal(t, 1, status)
	require.JSONEq(t, `{"items": 2, "variants": 2, "imported": false, "errors": [{"row": 3, "column": "Price", "message": "\"-1\": Must not be negative."}]}`,
		gjson.Get(stdout, "{items,variants,imported,errors}").Raw)

	status, stdout, stderr := shop.load(file, "--skip-bad-rows")
	require.Equal(t, 1, status)
	require.Contains(t, stdout, `error in row 3, column "Price"`)
	require.Contains(t, stdout, "1 new, 0 updated, 0 unchanged, 1 skipped")
	require.Contains(t, stderr, "the rest were imported")

	const chinese = "sku,title,price\nC,\xca\xd6\xbb\xfa,1\n"
	status, stdout, _ = shop.load(chinese, "--json")
	require.Equal(t, 1, status)
	require.Contains(t, gjson.Get(stdout, "errors.0.message").String(), "--encoding gb18030")
	status, _, _ = shop.load(chinese, "--encoding=gb18030")
	require.Zero(t, status)

	status, stdout, _ = shop.run("import", "missing.csv", "--json")
	require.Equal(t, 1, status)
	require.Contains(t, gjson.Get(stdout, "errors.0.message").String(), "missing.csv")
}

func TestAFailedExportLeavesTheEarlierFile(t *testing.T) {
	t.Parallel()
	shop := newCatalogCommands(t)
	shop.load("sku,title,price,description\nA,Tea,1," + strings.Repeat("a", 40_000) + "\n")
	earlier := filepath.Join(shop.folder, "out.xlsx")
	require.NoError(t, os.WriteFile(earlier, []byte("earlier"), 0o600))

	status, _, stderr := shop.run("export", "out.xlsx")

	require.Equal(t, 1, status)
	require.Contains(t, stderr, "Export to .csv instead")
	kept, err := os.ReadFile(earlier)
	require.NoError(t, err)
	require.Equal(t, "earlier", string(kept))
}
