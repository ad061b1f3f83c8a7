package apptest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/graph/model"
)

// Password is the password of every account that this package makes.
const Password = "correct horse battery"

// Vars are an operation's variables.
type Vars = map[string]any

// Client calls the API as one user, or as a guest.
type Client struct {
	Shop *Shop
	Node *Node
	// Header is sent with every request.
	Header http.Header
	// ID and Address are ids of the API. Only a customer has an address.
	ID, Username, Token, Address string
	Actor                        domain.Actor
}

// Guest returns a client that is not signed in.
func (s *Shop) Guest() *Client { return &Client{Shop: s, Node: s.Node, Header: http.Header{}} }

// Bearer returns a client that presents a token.
func (s *Shop) Bearer(token string) *Client {
	client := s.Guest().With("Authorization", "Bearer "+token)
	client.Token = token
	return client
}

// Admin returns the shop's one admin.
func (s *Shop) Admin() *Client { return s.admin() }

// Staff returns the shop's one member of staff.
func (s *Shop) Staff() *Client { return s.staff() }

// Customer returns a new customer with an address.
func (s *Shop) Customer() *Client {
	s.T.Helper()
	client := s.User(domain.Customer)
	address, err := s.App.API.Core.Accounts.AddAddress(s.T.Context(), client.Actor, domain.PostalAddress{
		Recipient: "收件人", Phone: "13800000000", Province: "浙江省", City: "杭州市", Street: "示例路 1 号",
	})
	require.NoError(s.T, err)
	client.Address = model.AddressKind.ID(address.ID)
	return client
}

// Customers returns n new customers.
func (s *Shop) Customers(n int) []*Client {
	return Together(n, func(int) *Client { return s.Customer() })
}

// User returns a new, signed-in account.
func (s *Shop) User(role domain.Role) *Client {
	s.T.Helper()
	ctx := s.T.Context()
	user, err := s.App.API.Core.Accounts.Register(ctx, account.Registration{Username: s.Unique("user"), Password: Password}, role)
	require.NoError(s.T, err)
	token, err := s.App.Gate.Sessions.Start(ctx, user, false)
	require.NoError(s.T, err)
	client := s.Bearer(token)
	client.ID, client.Username, client.Actor = model.UserKind.ID(user.ID), user.Username, domain.Actor{ID: user.ID, Role: role}
	return client
}

// Unique returns a name that this shop has not used.
func (s *Shop) Unique(prefix string) string { return fmt.Sprintf("%s-%d", prefix, s.serial.Add(1)) }

// On returns the same caller, talking to another node.
func (c *Client) On(node *Node) *Client {
	moved := *c
	moved.Node = node
	return &moved
}

// With returns the same caller, sending one more header.
func (c *Client) With(name, value string) *Client {
	changed := *c
	changed.Header = c.Header.Clone()
	changed.Header.Set(name, value)
	return &changed
}

// Reply is an HTTP response. It embeds the body, parsed as JSON.
type Reply struct {
	gjson.Result
	Status int
	Header http.Header
	Body   string
}

// Value is the first root field's value.
func (r Reply) Value() gjson.Result { return r.Get("data.@values.0") }

// Code is the code of the first top-level or user error, or empty.
func (r Reply) Code() string {
	if code := r.Get("errors.0.extensions.code"); code.Exists() {
		return code.String()
	}
	return r.Value().Get("userErrors.0.code").String()
}

// Send makes any request of the client's node. Like Do, it is safe in any goroutine.
func (c *Client) Send(method, path, contentType string, body io.Reader) Reply {
	t := c.Shop.T
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, c.Node.URL+path, body)
	if !assert.NoError(t, err) {
		return Reply{}
	}
	request.Header = c.Header.Clone()
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	response, err := c.Shop.http.Do(request)
	if !assert.NoError(t, err) {
		return Reply{}
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	assert.NoError(t, err)
	return Reply{Result: gjson.ParseBytes(text), Status: response.StatusCode, Header: response.Header, Body: string(text)}
}

// Do posts an operation, and returns whatever comes back.
func (c *Client) Do(query string, vars Vars) Reply {
	c.Shop.T.Helper()
	body, err := json.Marshal(Vars{"query": query, "variables": vars})
	assert.NoError(c.Shop.T, err)
	return c.Send(http.MethodPost, "/graphql", "application/json", bytes.NewReader(body))
}

// Must posts an operation that has to succeed, and returns its first root field.
func (c *Client) Must(query string, vars Vars) gjson.Result {
	c.Shop.T.Helper()
	return c.Shop.OK(c.Do(query, vars))
}

// OK requires a reply without errors or user errors, and returns its first root field.
func (s *Shop) OK(reply Reply) gjson.Result {
	s.T.Helper()
	require.True(s.T, reply.Get("data").IsObject() && !reply.Get("errors").Exists() && reply.Code() == "", reply.Body)
	return reply.Value()
}

// Texts returns the strings in a JSON list.
func Texts(list gjson.Result) []string {
	return model.Each(list.Array(), gjson.Result.String)
}
