// Package model holds the Go side of the schema's object types. Most wrap a domain struct, whose
// fields gqlgen reads directly. A schema field that a type lacks becomes a resolver.
package model

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

// Node is an object that has an id in the API.
type Node interface {
	ID() string
}

// Kind is the name of a Node type in the schema. It is part of every id, so it never changes.
type Kind string

// ID returns the API's id for a thing of this kind.
func (k Kind) ID(id domain.ID) string {
	return base64.RawURLEncoding.EncodeToString(strconv.AppendInt([]byte(k+":"), int64(id), 10))
}

// ParseID splits an id of the API. It returns an empty kind for any other text.
func ParseID(text string) (Kind, domain.ID) {
	raw, _ := base64.RawURLEncoding.DecodeString(text)
	name, number, _ := strings.Cut(string(raw), ":")
	id, _ := strconv.ParseInt(number, 10, 64)
	if id <= 0 || Kind(name).ID(domain.ID(id)) != text {
		return "", 0
	}
	return Kind(name), domain.ID(id)
}
