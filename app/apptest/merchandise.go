package apptest

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

const importFields = `status done total fileName uploadedBy{username} report{
	layout items variants created updated unchanged skipped newCategories imported errorCount
	errors{row column message} warnings{row column} newItems{row sku title} changes{row sku field from to}}`

// SendFile posts a form with one file. Like Do, it is safe in any goroutine.
func (c *Client) SendFile(path, name, content string) Reply {
	t := c.Shop.T
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("file", name)
	assert.NoError(t, err)
	_, err = part.Write([]byte(content))
	assert.NoError(t, err)
	assert.NoError(t, form.Close())
	return c.Send(http.MethodPost, path, form.FormDataContentType(), &body)
}

// StartImport uploads a catalogue file with options such as "dryRun=true", and returns the import's id.
func (s *Shop) StartImport(file string, options ...string) string {
	s.T.Helper()
	reply := s.Staff().On(s.Node).SendFile("/uploads/catalog?"+strings.Join(options, "&"), "目录.csv", file)
	require.Equal(s.T, http.StatusAccepted, reply.Status, reply.Body)
	return reply.Get("id").String()
}

// AwaitImport returns an import once it is as wanted.
func (s *Shop) AwaitImport(id string, wanted func(gjson.Result) bool) (found gjson.Result) {
	s.T.Helper()
	s.Eventually(func() bool {
		found = s.Staff().On(s.Node).Must(`query($id: ID!) { catalogImport(id: $id) { finishedAt `+importFields+` } }`, Vars{"id": id})
		return wanted(found)
	})
	return found
}

// Finished tells AwaitImport to wait for the end.
func Finished(found gjson.Result) bool { return found.Get("finishedAt").Type != gjson.Null }

// TryImport uploads a catalogue file, and returns the import when it has ended.
func (s *Shop) TryImport(file string, options ...string) gjson.Result {
	s.T.Helper()
	return s.AwaitImport(s.StartImport(file, options...), Finished)
}

// Import imports a file that has to succeed, and returns the report.
func (s *Shop) Import(file string, options ...string) gjson.Result {
	s.T.Helper()
	ended := s.TryImport(file, options...)
	require.Equal(s.T, "SUCCEEDED", ended.Get("status").String(), ended.Raw)
	return ended.Get("report")
}

// Export downloads a file such as catalog.csv, without its byte-order mark.
func (s *Shop) Export(name string) string {
	s.T.Helper()
	reply := s.Staff().On(s.Node).Send(http.MethodGet, "/exports/"+name, "", nil)
	require.Equal(s.T, http.StatusOK, reply.Status, reply.Body)
	return strings.TrimPrefix(reply.Body, "\ufeff")
}

// BySKU finds a variant.
func (s *Shop) BySKU(sku string) Variant {
	s.T.Helper()
	found := s.Staff().On(s.Node).Must(`query($sku: String!) { variant(sku: $sku) { id item{id} } }`, Vars{"sku": sku})
	require.True(s.T, found.IsObject(), sku)
	return Variant{ID: found.Get("id").String(), ItemID: found.Get("item.id").String(), SKU: sku}
}
