package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/tidwall/gjson"
)

const patience = time.Minute

// client is one kept-alive connection. It shares the cores with the server, so it is leaner than http.Client.
type client struct {
	conn    net.Conn
	answers *bufio.Reader
	address string
	path    string
	token   string
	request []byte
	body    bytes.Buffer
}

func dial(ctx context.Context, address, path string) (*client, error) {
	if host, _, _ := net.SplitHostPort(address); !net.ParseIP(host).IsLoopback() {
		return nil, fmt.Errorf("%s is not a loopback address and port, such as 127.0.0.1:3000", address)
	}
	c := &client{address: address, path: path}
	return c, c.connect(ctx)
}

// connect gives the client a new connection, which lasts as long as ctx.
func (c *client) connect(ctx context.Context) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", c.address)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	c.conn, c.answers = conn, bufio.NewReaderSize(conn, 16<<10)
	return nil
}

// operation encodes a request. Variables alternate between names and values.
func operation(query string, variables ...any) []byte {
	named := map[string]any{}
	for i := 0; i < len(variables); i += 2 {
		named[variables[i].(string)] = variables[i+1]
	}
	body, err := json.Marshal(map[string]any{"query": query, "variables": named})
	if err != nil {
		panic(err)
	}
	return body
}

// post returns the answer's bytes, which last until the next request.
func (c *client) post(body []byte) ([]byte, error) {
	c.request = fmt.Appendf(c.request[:0], "POST %s HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n", c.path, len(body))
	if c.token != "" {
		c.request = fmt.Appendf(c.request, "Authorization: Bearer %s\r\n", c.token)
	}
	c.request = append(append(c.request, "\r\n"...), body...)
	if err := c.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	if _, err := c.conn.Write(c.request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.answers, nil)
	if err != nil {
		return nil, err
	}
	if token := response.Header.Get("Vendure-Auth-Token"); token != "" {
		c.token = token
	}
	c.body.Reset()
	if _, err := c.body.ReadFrom(response.Body); err != nil {
		return nil, err
	}
	return c.body.Bytes(), response.Body.Close()
}

// ask returns the data of an answer that has no errors.
func (c *client) ask(query string, variables ...any) (gjson.Result, error) {
	body, err := c.post(operation(query, variables...))
	if err != nil {
		return gjson.Result{}, err
	}
	return dataOf(body)
}

func dataOf(body []byte) (gjson.Result, error) {
	data := gjson.GetBytes(body, "data")
	if !data.IsObject() || gjson.GetBytes(body, "errors").Exists() {
		return data, fmt.Errorf("the answer was %.300s", body)
	}
	return data, nil
}

// expect compares values in an answer with what they should be. Pairs alternate between a path and its value.
func expect(answer gjson.Result, pairs ...any) error {
	for i := 0; i < len(pairs); i += 2 {
		path, want := pairs[i].(string), fmt.Sprint(pairs[i+1])
		if got := answer.Get(path).String(); got != want {
			return fmt.Errorf("%s is %q and should be %q, in %.300s", path, got, want, answer.Raw)
		}
	}
	return nil
}

// jsonList is how expect sees a list of strings.
func jsonList(texts []string) string {
	list, _ := json.Marshal(texts)
	return string(list)
}
