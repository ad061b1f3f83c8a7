package transport

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/graph/limits"
)

// badRequest is a request that never reaches the executor. Its message quotes none of it.
type badRequest struct {
	status  int
	message string
}

// readRequest returns all that says what is asked: the URL's query, or the body.
func readRequest(w http.ResponseWriter, r *http.Request) (string, *badRequest) {
	switch r.Method {
	case http.MethodGet:
		return r.URL.RawQuery, nil
	case http.MethodPost:
		return readBody(w, r)
	default:
		w.Header().Set("Allow", "GET, POST")
		return "", &badRequest{http.StatusMethodNotAllowed, "Use POST, or GET for a query."}
	}
}

func parseRequest(r *http.Request, text string) (params *graphql.RawParams, fault *badRequest) {
	params = &graphql.RawParams{}
	if r.Method == http.MethodGet {
		fault = readURL(r, params)
	} else if decode(text, params) != nil {
		fault = &badRequest{http.StatusBadRequest, "The body must be one JSON object in UTF-8, with a string as query and an object as variables."}
	}
	if fault == nil && params.Query == "" && params.Extensions["persistedQuery"] == nil {
		fault = &badRequest{http.StatusBadRequest, "The request has no query. To explore the API, open /playground."}
	}
	params.Headers = r.Header
	return params, fault
}

func readURL(r *http.Request, params *graphql.RawParams) *badRequest {
	values := r.URL.Query()
	params.Query, params.OperationName = values.Get("query"), values.Get("operationName")
	for name, target := range map[string]*map[string]any{"variables": &params.Variables, "extensions": &params.Extensions} {
		if text := values.Get(name); text != "" && decode(text, target) != nil {
			return &badRequest{http.StatusBadRequest, "The " + name + " must be a JSON object."}
		}
	}
	return nil
}

// readBody takes only JSON, which no HTML form can send.
func readBody(w http.ResponseWriter, r *http.Request) (string, *badRequest) {
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != jsonType {
		return "", &badRequest{http.StatusUnsupportedMediaType, "Send the request with Content-Type: application/json."}
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limits.MaxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return "", &badRequest{http.StatusRequestEntityTooLarge, fmt.Sprintf("A request may be at most %d bytes long.", limits.MaxBodyBytes)}
	}
	if err != nil {
		return "", &badRequest{http.StatusBadRequest, "The body did not arrive whole."}
	}
	return string(body), nil
}

// decode keeps numbers exact, and refuses bytes that encoding/json would silently replace.
func decode(text string, target any) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(target); err != nil {
		return err
	}
	if !utf8.ValidString(text) || strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		return errors.New("not one JSON value in UTF-8")
	}
	return nil
}
