package transport

import (
	"bytes"
	"encoding/json"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/klauspost/compress/gzip"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/pailou-shop/pailou/domain"
)

const (
	jsonType     = "application/json"
	responseType = "application/graphql-response+json"
	private      = "private, no-store"
	// minCompressedBytes is about one packet, below which compressing saves no time.
	minCompressedBytes = 1400
)

var (
	refusesGzip = regexp.MustCompile(`gzip\s*;\s*q=0(\.0*)?\s*(,|$)`)
	packers     = sync.Pool{New: func() any {
		packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
		return packer
	}}
)

// answer tells of a request that never ran by its status, but only to clients that expect that.
func answer(w http.ResponseWriter, r *http.Request, response *graphql.Response) {
	if wantsStream(r) && !strings.Contains(r.Header.Get("Accept"), "json") {
		stream(r.Context(), w, graphql.OneShot(response))
		return
	}
	status := http.StatusOK
	if response.Data == nil && mediaTypeFor(r) == responseType {
		status = http.StatusBadRequest
		if code := response.Errors[0].Extensions["code"]; code == string(domain.Unavailable) || code == string(domain.Internal) {
			status = http.StatusServiceUnavailable
		}
	}
	write(w, r, status, response)
}

func refuse(w http.ResponseWriter, r *http.Request, fault *badRequest) {
	write(w, r, fault.status, &graphql.Response{Errors: gqlerror.List{
		{Message: fault.message, Extensions: map[string]any{"code": domain.BadUserInput}},
	}})
}

func write(w http.ResponseWriter, r *http.Request, status int, response *graphql.Response) {
	body := encode(response)
	w.Header().Set("Cache-Control", private)
	send(w, r, status, body, func() []byte { return compress(body) })
}

func send(w http.ResponseWriter, r *http.Request, status int, body []byte, compressed func() []byte) {
	header := w.Header()
	header.Set("Content-Type", mediaTypeFor(r)+"; charset=utf-8")
	if accepted := r.Header.Get("Accept-Encoding"); len(body) >= minCompressedBytes && strings.Contains(accepted, "gzip") && !refusesGzip.MatchString(accepted) {
		header.Set("Content-Encoding", "gzip")
		body = compressed()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

func compress(body []byte) []byte {
	var packed bytes.Buffer
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	// Writing to memory cannot fail.
	_, _ = packer.Write(body)
	_ = packer.Close()
	return packed.Bytes()
}

func mediaTypeFor(r *http.Request) string {
	if strings.Contains(r.Header.Get("Accept"), responseType) {
		return responseType
	}
	return jsonType
}

// encode leaves out the data of a request that never ran, as the specification asks.
func encode(response *graphql.Response) []byte {
	if len(response.Errors) == 0 && len(response.Extensions) == 0 {
		body := append(make([]byte, 0, len(response.Data)+len(`{"data":}`)), `{"data":`...)
		return append(append(body, response.Data...), '}')
	}
	body, err := json.Marshal(struct {
		Errors     gqlerror.List   `json:"errors,omitempty"`
		Data       json.RawMessage `json:"data,omitempty"`
		Extensions map[string]any  `json:"extensions,omitempty"`
	}{response.Errors, response.Data, response.Extensions})
	if err != nil {
		panic(err)
	}
	return body
}
