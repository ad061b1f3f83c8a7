//go:build faults

package faults_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/tidwall/gjson"
)

type vars = map[string]any

// failure is how a request went unanswered: an HTTP status, an error's code, or noAnswer.
type failure string

const (
	noAnswer       failure = "no answer"
	badGateway     failure = "502"
	gatewayTimeout failure = "504"
	unavailable    failure = "UNAVAILABLE"
	// lostNotification is a notification from Alipay that the shop did not accept.
	lostNotification failure = "notification"
)

// tally is what callers have met with.
type tally struct {
	requests int
	slowest  time.Duration
	failures map[failure]int
	examples map[failure]string
}

// api is the shop's address, and a tally of every request to it.
type api struct {
	url  string
	http *http.Client

	mu    sync.Mutex
	tally tally
}

func newAPI(url string) *api {
	a := &api{url: url, http: &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: 200, IdleConnTimeout: 30 * time.Second}}}
	a.takeTally()
	return a
}

func (a *api) takeTally() tally {
	a.mu.Lock()
	defer a.mu.Unlock()
	taken := a.tally
	a.tally = tally{failures: map[failure]int{}, examples: map[failure]string{}}
	return taken
}

func (a *api) failures() (count int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, n := range a.tally.failures {
		count += n
	}
	return count
}

func (a *api) note(took time.Duration, kind failure, detail string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.tally.requests++
	a.tally.slowest = max(a.tally.slowest, took)
	if kind != "" {
		a.tally.failures[kind]++
		a.tally.examples[kind] = detail
	}
}

// caller is a guest, or somebody with a token or a cookie.
type caller struct {
	api    *api
	header http.Header
}

// answer is an operation's first root field.
type answer struct {
	gjson.Result
	// refusal is the code of the first user error.
	refusal string
	// repeated says that an earlier try failed, and so may have taken effect.
	repeated bool
	cookies  []*http.Cookie
}

// ask repeats an operation unchanged until it is answered. A refusal that is not listed is an error.
func (c caller) ask(ctx context.Context, query string, variables vars, refusals ...string) (answer, error) {
	body, err := json.Marshal(vars{"query": query, "variables": variables})
	if err != nil {
		return answer{}, err
	}
	for began, tries := time.Now(), 0; ; tries++ {
		sent := time.Now()
		got, kind, detail := c.post(ctx, body)
		c.api.note(time.Since(sent), kind, fmt.Sprintf("%s: %s", query, detail))
		got.repeated = tries > 0
		switch {
		case kind == "" && (got.refusal == "" || slices.Contains(refusals, got.refusal)):
			return got, nil
		case !slices.Contains([]failure{noAnswer, badGateway, gatewayTimeout, unavailable, "INTERNAL"}, kind), ctx.Err() != nil, time.Since(began) > patience:
			return got, fmt.Errorf("%s with %v, try %d: %s", query, variables, tries+1, detail)
		}
		time.Sleep(100 * time.Millisecond << min(tries, 3))
	}
}

func (c caller) post(ctx context.Context, body []byte) (answer, failure, string) {
	response, text, err := c.send(ctx, http.MethodPost, "/graphql", "application/json", body)
	if err != nil {
		return answer{}, noAnswer, err.Error()
	}
	reply := gjson.Parse(text)
	if reply.Get("errors").Exists() || response.StatusCode != http.StatusOK {
		return answer{}, failure(cmp.Or(reply.Get("errors.0.extensions.code").String(), fmt.Sprint(response.StatusCode))), text
	}
	value := reply.Get("data.@values.0")
	return answer{Result: value, refusal: value.Get("userErrors.0.code").String(), cookies: response.Cookies()}, "", text
}

// open makes one request, and leaves its body to the caller.
func (c caller) open(ctx context.Context, method, path, contentType string, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.api.url+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if c.header != nil {
		request.Header = c.header.Clone()
	}
	request.Header.Set("Content-Type", contentType)
	return c.api.http.Do(request)
}

// head is a response whose body has been read.
type head struct{ *http.Response }

func (c caller) send(ctx context.Context, method, path, contentType string, body []byte) (head, string, error) {
	response, err := c.open(ctx, method, path, contentType, body)
	if err != nil {
		return head{}, "", err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	return head{response}, string(text), err
}

// all reads every page of a connection. The query takes $after.
func (c caller) all(ctx context.Context, query string) (nodes []gjson.Result, err error) {
	for variables := (vars{}); ; {
		page, err := c.ask(ctx, query, variables)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, page.Get("nodes").Array()...)
		if !page.Get("pageInfo.hasNextPage").Bool() {
			return nodes, nil
		}
		variables["after"] = page.Get("pageInfo.endCursor").String()
	}
}
