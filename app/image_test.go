package app_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain/media"
)

func blackPNG(t *testing.T, width, height int) string {
	t.Helper()
	var file bytes.Buffer
	assert.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.String()
}

func fetchImage(client *apptest.Client, url string) apptest.Reply {
	return client.Send(http.MethodGet, strings.TrimPrefix(url, client.Shop.URL), "", nil)
}

func deleteUpload(client *apptest.Client, upload apptest.Reply) apptest.Reply {
	return client.Do(`mutation($id: ID!) { imageUploadDelete(id: $id) { userErrors{code} } }`, vars{"id": upload.Get("id").String()})
}

func TestAnUploadedImageIsServedForGood(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	content := blackPNG(t, 960, 480)
	name := fmt.Sprintf("%x.png", sha256.Sum256([]byte(content)))

	url := shop.Staff().SendFile("/uploads/images", "photo.html", content).Get("url").String()
	tea := shop.Variant("1.00", 1, vars{"imageUrls": []string{url}})

	require.Equal(t, shop.URL+"/images/"+name, url)
	require.FileExists(t, filepath.Join(shop.App.Config.Dir(), "uploads", "images", name))
	full := fetchImage(shop.Guest(), url)
	require.Equal(t, content, full.Body)
	require.Equal(t, "image/png", full.Header.Get("Content-Type"))
	require.Equal(t, "public, max-age=31536000, immutable", full.Header.Get("Cache-Control"))
	require.Equal(t, http.StatusNotModified, fetchImage(shop.Guest().With("If-None-Match", full.Header.Get("ETag")), url).Status)

	const read = `query($id: ID!) { item(id: $id) { image{url small: thumbnailUrl medium: thumbnailUrl(size: MEDIUM)} } }`
	main := shop.Guest().Must(read, vars{"id": tea.ItemID}).Get("image")
	for size, width := range map[string]int{"small": 240, "medium": 720} {
		thumbnail, err := jpeg.DecodeConfig(strings.NewReader(fetchImage(shop.Guest(), main.Get(size).String()).Body))
		require.NoError(t, err)
		require.Equal(t, width, thumbnail.Width)
	}
	moved := shop.Guest().On(shop.AddNode("--public-url=https://shop.example.com"))
	require.Equal(t, "https://shop.example.com/images/"+name, moved.Must(read, vars{"id": tea.ItemID}).Get("image.url").String())
}

func TestImportedImageLinksAreNeverFetched(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	var requests atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer elsewhere.Close()
	link := elsewhere.URL + "/a.jpg"

	shop.Import("sku,title,price,images\nA,Tea,1," + link + "\n")

	require.Equal(t, []string{link, link}, apptest.Texts(shop.Guest().Must(`{ items { nodes{images{url thumbnailUrl}} } }`, nil).Get("nodes.0.images.0.@values")))
	require.Zero(t, requests.Load())
	for _, address := range []string{"javascript:alert(1)", "a.jpg", "//example.com/a.jpg", "/images/../graphql"} {
		require.Equal(t, `[2,"images"]`, shop.TryImport("sku,title,price,images\nA,Tea,1,"+address+"\n").Get("report.errors.0.[row,column]").Raw, address)
	}
}

func TestWhatIsNoImageIsNotStored(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)

	require.Equal(t, http.StatusUnauthorized, shop.Guest().SendFile("/uploads/images", "a.png", blackPNG(t, 1, 1)).Status)
	require.Equal(t, http.StatusBadRequest, shop.Staff().SendFile("/uploads/images", "a.png", "<svg></svg>").Status)
	require.Equal(t, http.StatusBadRequest, shop.Staff().SendFile("/uploads/images", "a.png", blackPNG(t, media.MaxSide+1, 1)).Status)
	require.Equal(t, http.StatusRequestEntityTooLarge, shop.Staff().SendFile("/uploads/images", "a.png", strings.Repeat("a", media.MaxBytes+1)).Status)

	stored, err := os.ReadDir(filepath.Join(shop.App.Config.Dir(), "uploads"))
	require.NoError(t, err)
	require.Empty(t, stored)
}

func TestACustomersQuotaHoldsUnderARace(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	customer := shop.Customer()
	upload := func(i int) apptest.Reply { return customer.SendFile("/uploads/images", "a.png", blackPNG(t, i+1, 1)) }
	first := upload(0)

	replies := apptest.Together(media.CustomerImages+9, func(i int) apptest.Reply { return upload(i + 1) })

	require.Equal(t, map[string]int{"": media.CustomerImages - 1, "LIMIT_REACHED": 10}, apptest.Tally(replies))
	require.Equal(t, first.Body, upload(0).Body, "the same image again counts once")
	shop.OK(deleteUpload(customer, first))
	require.Equal(t, http.StatusCreated, upload(500).Status)
	require.EqualValues(t, media.CustomerImages, customer.Must(`{ imageUploads { totalCount } }`, nil).Get("totalCount").Int())
}

func TestAnImageGoesWithItsLastOwner(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	one, other, content := shop.Customer(), shop.Customer(), blackPNG(t, 2, 2)
	ones, others := one.SendFile("/uploads/images", "a.png", content), other.SendFile("/uploads/images", "b.png", content)
	url := ones.Get("url").String()

	require.Equal(t, "NOT_FOUND", deleteUpload(other, ones).Code())
	require.Equal(t, "null", other.Must(`query($id: ID!) { node(id: $id) { id } }`, vars{"id": ones.Get("id").String()}).Raw)
	require.Equal(t, "FORBIDDEN", other.Do(`query($id: ID) { imageUploads(ownerId: $id) { totalCount } }`, vars{"id": one.ID}).Code())
	shop.OK(deleteUpload(one, ones))
	require.Equal(t, http.StatusOK, fetchImage(shop.Guest(), url).Status)

	shop.OK(deleteUpload(shop.Staff(), others))
	require.Equal(t, http.StatusNotFound, fetchImage(shop.Guest(), url).Status)
	require.Equal(t, http.StatusNotFound, fetchImage(shop.Guest(), ones.Get("thumbnailUrl").String()).Status)
}
