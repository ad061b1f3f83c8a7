package apptest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app"
)

// BeforeServing lets a test add a consumer or a job to each node.
func BeforeServing(adjust func(*app.App)) Option { return func(s *Shop) { s.adjust = adjust } }

// Receiver is a server on loopback with a webhook that points at it.
type Receiver struct {
	ID, URL, Secret string
	// Status is what it answers, 200 at first. While it is zero, requests hang.
	Status atomic.Int64

	shop     *Shop
	mu       sync.Mutex
	messages []Message
}

// Message is a request that a Receiver got. It embeds the body, parsed as JSON.
type Message struct {
	gjson.Result
	Header http.Header
}

// Receiver registers a new receiver of these events.
func (s *Shop) Receiver(events ...string) *Receiver {
	s.T.Helper()
	r := &Receiver{shop: s}
	r.Status.Store(http.StatusOK)
	server := httptest.NewServer(http.HandlerFunc(r.receive))
	s.T.Cleanup(server.Close)
	r.URL = server.URL + "/hook"
	created := s.Admin().Must(`mutation($input: WebhookCreateInput!) { webhookCreate(input: $input) { webhook{id} secret userErrors{code message} } }`,
		Vars{"input": Vars{"url": r.URL, "events": events}})
	r.ID, r.Secret = created.Get("webhook.id").String(), created.Get("secret").String()
	return r
}

func (r *Receiver) receive(w http.ResponseWriter, request *http.Request) {
	body, _ := io.ReadAll(request.Body)
	status := int(r.Status.Load())
	r.mu.Lock()
	r.messages = append(r.messages, Message{gjson.ParseBytes(body), request.Header})
	r.mu.Unlock()
	if status != 0 {
		http.Error(w, http.StatusText(status), status)
		return
	}
	select {
	case <-request.Context().Done():
	case <-r.shop.T.Context().Done():
	}
}

// Messages returns what has arrived so far.
func (r *Receiver) Messages() []Message {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.messages)
}

// Await waits until at least n messages have arrived, and returns them.
func (r *Receiver) Await(n int) []Message {
	r.shop.T.Helper()
	r.shop.Eventually(func() bool { return len(r.Messages()) >= n })
	return r.Messages()
}

// Log returns the webhook's deliveries, newest first.
func (r *Receiver) Log() gjson.Result {
	r.shop.T.Helper()
	return r.shop.Admin().Must(`query($id: ID!) { node(id: $id) { ... on Webhook { deliveries(first: 100) {
		nodes{id messageId event status nextAttemptAt attempts{statusCode detail}} } } } }`, Vars{"id": r.ID}).Get("deliveries.nodes")
}

// AwaitAttempts waits until the newest delivery has n attempts in its log, and returns it.
func (r *Receiver) AwaitAttempts(n int) (delivery gjson.Result) {
	r.shop.T.Helper()
	r.shop.Eventually(func() bool {
		delivery = r.Log().Get("0")
		return int(delivery.Get("attempts.#").Int()) >= n
	})
	return delivery
}

// FinishJob starts a job through the API, and returns the run once it has ended.
func (s *Shop) FinishJob(name string) (run gjson.Result) {
	s.T.Helper()
	id := s.Admin().Must(`mutation($name: String!) { jobRun(name: $name) { run{id} userErrors{code message} } }`, Vars{"name": name}).Get("run.id")
	s.Eventually(func() bool {
		run = s.Admin().Must(`query($id: ID!) { node(id: $id) { ... on JobRun {
			id jobName status trigger handled error durationMs finishedAt shares{node status attempts handled} } } }`, Vars{"id": id.String()})
		return run.Get("status").String() != "RUNNING"
	})
	return run
}
