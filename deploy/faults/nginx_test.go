//go:build faults

package faults_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/png"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

func (c *cluster) checkNginx(t *testing.T, s *shop) {
	t.Run("subscriptions", s.checkSubscriptions)
	t.Run("images", func(t *testing.T) { c.checkImages(t, s) })
	t.Run("balancing", c.checkBalancing)
}

// checkSubscriptions needs each stream to deliver while it is still open, which a buffer would prevent.
func (s *shop) checkSubscriptions(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	p := s.shoppers[0]
	p.visits++
	placed, err := p.buy(ctx, s.items[0])
	require.NoError(t, err)
	operation := vars{"query": `subscription($id: ID!) { orderUpdated(id: $id) { status } }`, "variables": vars{"id": placed.id()}}

	socket, _, err := websocket.Dial(ctx, s.api.url+"/graphql", //nolint:bodyclose // The socket owns it.
		&websocket.DialOptions{HTTPHeader: p.header, Subprotocols: []string{"graphql-transport-ws"}})
	require.NoError(t, err)
	defer func() { _ = socket.CloseNow() }()
	require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "connection_init"}))
	require.NoError(t, wsjson.Write(ctx, socket, vars{"type": "subscribe", "id": "1", "payload": operation}))

	listener := caller{s.api, p.header.Clone()}
	listener.header.Set("Accept", "text/event-stream")
	body, err := json.Marshal(operation)
	require.NoError(t, err)
	stream, err := listener.open(ctx, http.MethodPost, "/graphql", "application/json", body)
	require.NoError(t, err)
	defer func() { _ = stream.Body.Close() }()
	events := bufio.NewScanner(stream.Body)

	await := func(status string) {
		for message := []byte(nil); !bytes.Contains(message, []byte(status)); {
			_, message, err = socket.Read(ctx)
			require.NoError(t, err)
		}
		for !strings.Contains(events.Text(), status) {
			require.True(t, events.Scan(), events.Err())
		}
	}
	await("PENDING_PAYMENT")
	require.NoError(t, p.pay(ctx, placed))
	await("PAID")
}

func (c *cluster) checkImages(t *testing.T, s *shop) {
	// Uncompressed, it is larger than the other routes may be.
	var picture, form bytes.Buffer
	require.NoError(t, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&picture, image.NewRGBA(image.Rect(0, 0, 900, 900))))
	fields := multipart.NewWriter(&form)
	file, err := fields.CreateFormFile("file", "tea.png")
	require.NoError(t, err)
	_, err = picture.WriteTo(file)
	require.NoError(t, errors.Join(err, fields.Close()))
	_, text, err := s.admin.send(t.Context(), http.MethodPost, "/uploads/images", fields.FormDataContentType(), form.Bytes())
	require.NoError(t, err)
	path, ours := strings.CutPrefix(gjson.Get(text, "url").String(), s.api.url)
	require.True(t, ours, text)

	fromNode, wanted, err := caller{api: newAPI(c.url("node1"))}.send(t.Context(), http.MethodGet, path, "", nil)
	require.NoError(t, err)
	fromNginx, got, err := caller{api: s.api}.send(t.Context(), http.MethodGet, path, "", nil)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, fromNginx.StatusCode)
	require.True(t, wanted == got, "the content differs")
	for _, name := range []string{"Content-Type", "Cache-Control", "Content-Security-Policy", "X-Content-Type-Options"} {
		require.Equal(t, fromNode.Header.Get(name), fromNginx.Header.Get(name), name)
	}
	require.Equal(t, []int{0, 0, 0}, c.shares(t, path), "nginx did not serve it from the disk")

	require.NoError(t, os.WriteFile(filepath.Join(c.dir, "shop/uploads/private.csv"), []byte("cost prices"), 0o644)) //nolint:gosec // nginx must be able to read it.
	_, got, err = caller{api: s.api}.send(t.Context(), http.MethodGet, "/images/../private.csv", "", nil)
	require.NoError(t, err)
	require.NotContains(t, got, "cost prices")
}

// shares sends 40 requests, and counts in the access log how many each node served.
func (c *cluster) shares(t *testing.T, path string) (counts []int) {
	const requests = 40
	before, guest := len(c.read(t, "nginx/access.log")), caller{api: newAPI(c.url("nginx"))}
	defer guest.api.http.CloseIdleConnections()
	for range requests {
		response, _, err := guest.send(t.Context(), http.MethodHead, path+"?code=secret", "", nil)
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, response.StatusCode)
	}
	var lines string
	eventually(t, func() error {
		found := regexp.MustCompile(`HEAD "`+path+`.*`).FindAllString(c.read(t, "nginx/access.log")[before:], -1)
		if lines = strings.Join(found, "\n"); len(found) < requests {
			return errors.New("the access log lacks requests")
		}
		return nil
	})
	require.NotContains(t, lines, "secret")
	for _, node := range nodes {
		counts = append(counts, strings.Count(lines, c.addr(node)+`"`))
	}
	return counts
}

// checkBalancing makes each edit that the comments in nginx.conf offer.
func (c *cluster) checkBalancing(t *testing.T) {
	site := c.read(t, "nginx/site.conf")
	reload := func(edits ...string) {
		exits := strings.Count(c.read(t, "nginx.log"), "gracefully shutting down")
		require.NoError(t, os.WriteFile(filepath.Join(c.dir, "nginx/site.conf"), []byte(strings.NewReplacer(edits...).Replace(site)), 0o600))
		c.do(t, "signal", "nginx", "HUP")
		eventually(t, func() error {
			if strings.Count(c.read(t, "nginx.log"), "gracefully shutting down") == exits {
				return errors.New("nginx did not take the edit")
			}
			return nil
		})
	}
	defer reload()

	reload()
	require.Equal(t, []int{20, 10, 10}, c.shares(t, "/healthz"))
	reload("# ip_hash;", "ip_hash;")
	require.ElementsMatch(t, []int{40, 0, 0}, c.shares(t, "/healthz"))
	reload(c.addr("node1"), c.addr("node1")+" down", c.addr("node3"), c.addr("node3")+" backup")
	require.Equal(t, []int{0, 40, 0}, c.shares(t, "/healthz"))
	c.do(t, "stop", "node2")
	require.Equal(t, []int{0, 0, 40}, c.shares(t, "/healthz"))
	c.do(t, "start", "node2")
}
