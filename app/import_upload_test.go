package app_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain/importer"
)

// failingFile is a file on a disk that fails, once told to, at the third batch of the import.
type failingFile struct {
	importer.File
	reads atomic.Int32
	told  <-chan struct{}
}

func (f *failingFile) Entries(first, end int) ([]importer.Entry, error) {
	if first == 2*importer.BatchSize && f.reads.Add(1) == 2 {
		<-f.told
		return nil, errors.New("the disk failed")
	}
	return f.File.Entries(first, end)
}

func TestAnUploadGoesOnAfterARestart(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	told, fail := context.WithCancel(t.Context())
	defer fail()
	queue := shop.App.API.Merchandise.Imports
	open := queue.Open
	queue.Open = func(content io.ReaderAt, size int64, encoding string) (importer.File, error) {
		file, err := open(content, size, encoding)
		return &failingFile{File: file, told: told.Done()}, err
	}
	id := shop.StartImport(plainHeader+numberedRows(1100)+"N5,Repeat,,9,1,\n", "skipBadRows=true")
	shop.AwaitImport(id, func(found gjson.Result) bool {
		return found.Get("[status,done,total]").Raw == `["IMPORTING",1000,1101]`
	})
	later := shop.StartImport("sku,title,price\nN1099,Later,2\n")
	shop.Staff().Must(`mutation($id: ID!) { variantUpdate(id: $id, input: {price: "7.00"}) { userErrors{code} } }`, vars{"id": shop.BySKU("N0").ID})

	fail()
	shop.Stop()
	shop.Advance(importer.ClaimSpan)
	shop.Node = shop.AddNode()

	ended := shop.AwaitImport(id, apptest.Finished)
	require.Equal(t, `["SUCCEEDED",1101,true]`, ended.Get("[status,done,report.imported]").Raw)
	require.Equal(t, "[1100,0,0,1,3]", importCounts(ended.Get("report")))
	require.Equal(t, shop.Staff().Username, ended.Get("uploadedBy.username").String())
	require.Equal(t, "[0,1,0,0,0]", importCounts(shop.AwaitImport(later, apptest.Finished).Get("report")), "files keep their order")
	exported := shop.Export("catalog.csv")
	require.Equal(t, 1101, strings.Count(exported, "\n"))
	require.Contains(t, exported, "\nN0,Item 0,Shelf 0,7.00,", "finished batches are not imported again")
	require.Contains(t, exported, "\nN5,Item 5,")
	shop.Eventually(func() bool {
		kept, err := os.ReadDir(filepath.Join(shop.App.Config.Dir(), "uploads", "imports"))
		return err == nil && len(kept) == 0
	})
}

func TestTwoImportsOfOneFileAtOnceDuplicateNothing(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes, text := []*apptest.Node{shop.Node, shop.AddNode()}, plainHeader+numberedRows(600)

	failures := apptest.Together(2, func(i int) error {
		imports := nodes[i].App.API.Merchandise.Imports
		file, err := imports.Open(strings.NewReader(text), int64(len(text)), "")
		if err != nil {
			return err
		}
		_, err = imports.Importer.Import(t.Context(), file, importer.Settings{}, func(context.Context, importer.Progress) error { return nil })
		return errors.Join(err, file.Close())
	})

	require.NoError(t, errors.Join(failures...))
	require.Equal(t, 601, strings.Count(shop.Export("catalog.csv"), "\n"))
	require.Equal(t, "path\nShelf 0\nShelf 1\nShelf 2\n", shop.Export("categories.csv"))
}

func TestOnlyStaffImportAndExport(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	customer := shop.Customer()
	for client, want := range map[*apptest.Client]int{shop.Guest(): http.StatusUnauthorized, customer: http.StatusForbidden} {
		require.Equal(t, want, client.SendFile("/uploads/catalog", "a.csv", teaFile).Status)
		require.Equal(t, want, client.Send(http.MethodGet, "/exports/orders.csv", "", nil).Status)
	}
	require.Zero(t, shop.Staff().Must(`{ catalogImports { totalCount } }`, nil).Get("totalCount").Int())

	id := vars{"id": shop.StartImport(teaFile)}
	require.Equal(t, "目录.csv", shop.Staff().Must(`query($id: ID!) { node(id: $id) { ... on CatalogImport { fileName } } }`, id).Get("fileName").String())
	require.Equal(t, "null", customer.Must(`query($id: ID!) { node(id: $id) { id } }`, id).Raw)
}

func TestUnclearUploadsAreRefused(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	staff := shop.Staff()
	for says, reply := range map[string]apptest.Reply{
		`no option "dry_run"`:  staff.SendFile("/uploads/catalog?dry_run=true", "a.csv", teaFile),
		"true or false":        staff.SendFile("/uploads/catalog?dryRun=maybe", "a.csv", teaFile),
		"given once":           staff.SendFile("/uploads/catalog?dryRun=false&dryRun=true", "a.csv", teaFile),
		"control characters":   staff.SendFile("/uploads/catalog?encoding=%00", "a.csv", teaFile),
		"multipart/form-data":  staff.Send(http.MethodPost, "/uploads/catalog", "text/csv", strings.NewReader(teaFile)),
		"end in .csv or .xlsx": staff.Send(http.MethodGet, "/exports/catalog.pdf", "", nil),
		"such as 2030-01-31":   staff.Send(http.MethodGet, "/exports/orders.csv?from=31/01/2030", "", nil),
		"before from":          staff.Send(http.MethodGet, "/exports/orders.csv?from=2030-02-01&to=2030-01-31", "", nil),
		"exported by date":     staff.Send(http.MethodGet, "/exports/catalog.csv?from=2030-02-01", "", nil),
	} {
		require.Equal(t, http.StatusBadRequest, reply.Status, says)
		require.Contains(t, reply.Get("errors.0.message").String(), says)
	}
	require.Zero(t, staff.Must(`{ catalogImports { totalCount } }`, nil).Get("totalCount").Int())

	ended := shop.TryImport("name,cost\nTea,1\n")
	require.Equal(t, "FAILED", ended.Get("status").String())
	require.Contains(t, ended.Get("report.errors.0.message").String(), `Found: "name, cost"`)
}

func TestAFileThatAlwaysFailsDoesNotBlockTheQueue(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	queue := shop.App.API.Merchandise.Imports
	open := queue.Open
	queue.Open = func(content io.ReaderAt, size int64, encoding string) (importer.File, error) {
		if encoding != "" {
			return nil, errors.New("the disk failed")
		}
		return open(content, size, encoding)
	}
	stuck := shop.StartImport(teaFile, "encoding=utf-8")
	var last string
	for range importer.MaxWaiting - 1 {
		last = shop.StartImport(teaFile, "dryRun=true")
	}
	require.Equal(t, "LIMIT_REACHED", shop.Staff().SendFile("/uploads/catalog", "a.csv", teaFile).Code())
	waiting, err := os.ReadDir(filepath.Join(shop.App.Config.Dir(), "uploads", "imports"))
	require.NoError(t, err)
	require.Equal(t, http.StatusNotFound, shop.Guest().Send(http.MethodGet, "/images/..%2Fimports%2F"+waiting[0].Name(), "", nil).Status)

	ended := shop.AwaitImport(stuck, func(found gjson.Result) bool {
		shop.Advance(importer.ClaimSpan)
		select {
		case queue.Wake <- struct{}{}:
		default:
		}
		return apptest.Finished(found)
	})

	require.Equal(t, "FAILED", ended.Get("status").String())
	require.Contains(t, ended.Get("report.errors.0.message").String(), "interrupted 5 times")
	require.Equal(t, "SUCCEEDED", shop.AwaitImport(last, apptest.Finished).Get("status").String())
}
