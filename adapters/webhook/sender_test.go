package webhook

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain/webhook"
)

func secretOf(key string) string { return "whsec_" + base64.StdEncoding.EncodeToString([]byte(key)) }

func sendTo(t *testing.T, sender *Sender, receiver http.HandlerFunc) webhook.Reply {
	t.Helper()
	server := httptest.NewServer(receiver)
	defer server.Close()
	return sender.Send(t.Context(), webhook.Request{
		URL: server.URL, Secrets: []string{secretOf("new"), secretOf("old")}, MessageID: "msg_1", Body: []byte(`{"title":"龙井"}`),
	})
}

func TestEverySecretVerifiesTheMessage(t *testing.T) {
	t.Parallel()
	var header http.Header
	var body []byte
	reply := sendTo(t, NewSender(false), func(_ http.ResponseWriter, r *http.Request) {
		header = r.Header
		body, _ = io.ReadAll(r.Body)
	})

	require.True(t, reply.Accepted())
	for key, valid := range map[string]bool{"new": true, "old": true, "other": false} {
		verifier, err := standard.NewWebhook(secretOf(key))
		require.NoError(t, err)
		require.Equal(t, valid, verifier.Verify(body, header) == nil, key)
	}
	mac := hmac.New(sha256.New, []byte("new"))
	mac.Write([]byte("msg_1." + header.Get("webhook-timestamp") + `.{"title":"龙井"}`))
	require.Equal(t, "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)), strings.Fields(header.Get("webhook-signature"))[0])
}

func TestRedirectIsAFailure(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	reply := sendTo(t, NewSender(false), func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	})

	require.False(t, reply.Accepted())
	require.Equal(t, http.StatusTemporaryRedirect, reply.Status)
	require.EqualValues(t, 1, requests.Load())
}

func TestLongReplyIsCutAndRetryAfterIsRead(t *testing.T) {
	t.Parallel()
	reply := sendTo(t, NewSender(false), func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "120")
		http.Error(w, strings.Repeat("x", 1<<20), http.StatusTooManyRequests)
	})

	require.Equal(t, webhook.Reply{Status: 429, Detail: strings.Repeat("x", maxReplyBytes), RetryAfter: 2 * time.Minute}, reply)
}

func TestPublicOnlyNeverReachesLoopback(t *testing.T) {
	t.Parallel()
	reply := sendTo(t, NewSender(true), func(http.ResponseWriter, *http.Request) { t.Error("the receiver was reached") })

	require.Zero(t, reply.Status)
	require.Contains(t, reply.Detail, "public addresses only")
}

// The addresses here are only classified. None is dialled.
func TestAddressClasses(t *testing.T) {
	t.Parallel()
	type allowed struct{ byDefault, publicOnly bool }
	for text, want := range map[string]allowed{
		"192.0.2.1": {true, true}, "2001:db8::1": {true, true},
		"127.0.0.1": {true, false}, "::1": {true, false}, "10.0.0.1": {true, false}, "::ffff:100.64.0.1": {true, false},
		"169.254.0.1": {}, "100.100.100.200": {}, "fd00:ec2::254": {}, "fe80::1": {}, "0.0.0.0": {}, "224.0.0.1": {},
	} {
		address := netip.MustParseAddr(text)
		require.Equal(t, want, allowed{checkAddress(address, false) == nil, checkAddress(address, true) == nil}, text)
	}
}
