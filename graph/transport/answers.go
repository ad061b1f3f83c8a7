package transport

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// AnswerKey is a request as it was sent, so that a cached answer costs no parsing.
type AnswerKey struct{ method, text string }

// Answer is a response without errors that everyone who is not signed in may be given.
type Answer struct {
	body       []byte
	keyBytes   int
	compressed func() []byte
	etag       func() string
}

// Size is about what the answer takes in memory.
func (a *Answer) Size() int { return a.keyBytes + len(a.body)*5/4 }

// Answers is the response cache.
type Answers interface {
	Peek(key AnswerKey) (*Answer, bool)
	// Get runs one load for all who ask at once, and keeps no failure.
	Get(ctx context.Context, key AnswerKey, load func(context.Context) (*Answer, error)) (*Answer, error)
}

var errNotShared = errors.New("the response has errors, which may be its caller's own")

func (t HTTP) share(w http.ResponseWriter, r *http.Request, key AnswerKey, run func(context.Context) *graphql.Response) {
	var own *graphql.Response
	cached, err := t.Answers.Get(r.Context(), key, func(ctx context.Context) (*Answer, error) {
		if own = run(ctx); len(own.Errors) > 0 {
			return nil, errNotShared
		}
		body := encode(own)
		return &Answer{
			body: body, keyBytes: len(key.text),
			compressed: sync.OnceValue(func() []byte { return compress(body) }),
			etag:       sync.OnceValue(func() string { return fmt.Sprintf(`"%.16x"`, sha256.Sum256(body)) }),
		}, nil
	})
	switch {
	case err == nil:
		cached.write(w, r)
	case own != nil:
		answer(w, r, own)
	default:
		answer(w, r, run(r.Context()))
	}
}

func (a *Answer) write(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	if r.Method == http.MethodGet {
		header.Set("Cache-Control", "public, max-age=1")
		header.Add("Vary", "Accept, Accept-Encoding, Authorization, Cookie")
		// The tag is weak because it stands for the compressed form too.
		header.Set("ETag", "W/"+a.etag())
		if strings.Contains(r.Header.Get("If-None-Match"), a.etag()) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	} else {
		header.Set("Cache-Control", private)
	}
	send(w, r, http.StatusOK, a.body, a.compressed)
}

// cacheable reports whether the schema marks every field in selections as @cacheable.
func cacheable(selections ast.SelectionSet) bool {
	for _, selection := range selections {
		var inner ast.SelectionSet
		switch selection := selection.(type) {
		case *ast.Field:
			if inner = selection.SelectionSet; !marked(selection) {
				return false
			}
		case *ast.InlineFragment:
			inner = selection.SelectionSet
		case *ast.FragmentSpread:
			inner = selection.Definition.SelectionSet
		}
		if !cacheable(inner) {
			return false
		}
	}
	return true
}

func marked(field *ast.Field) bool {
	own, ofType := field.Definition.Directives, field.ObjectDefinition.Directives
	return field.Name == "__typename" || own.ForName("auth") == nil && (own.ForName("cacheable") != nil || ofType.ForName("cacheable") != nil)
}
