// Package webhook posts messages over HTTP, signed as Standard Webhooks specifies.
package webhook

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"syscall"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/pailou-shop/pailou/domain/webhook"
)

const maxReplyBytes = 1024

// Sender implements webhook.Sender. It follows no redirect and uses no proxy.
type Sender struct {
	client *http.Client
}

// NewSender returns a Sender. With publicOnly it refuses loopback and private addresses.
func NewSender(publicOnly bool) *Sender {
	// The address is judged as it is dialled, so a name that resolves anew cannot slip past.
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		target, err := netip.ParseAddrPort(address)
		if err != nil {
			return err
		}
		return checkAddress(target.Addr(), publicOnly)
	}}
	return &Sender{client: &http.Client{
		Timeout:       webhook.SendTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            dialer.DialContext,
			ForceAttemptHTTP2:      true,
			MaxIdleConnsPerHost:    8,
			IdleConnTimeout:        30 * time.Second,
			MaxResponseHeaderBytes: 64 << 10,
		},
	}}
}

// Send implements webhook.Sender.
func (s *Sender) Send(ctx context.Context, message webhook.Request) webhook.Reply {
	request, err := signedRequest(ctx, message)
	if err != nil {
		return webhook.Reply{Detail: err.Error()}
	}
	response, err := s.client.Do(request)
	if err != nil {
		return webhook.Reply{Detail: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	// The status decides. The body is only for the log, so a part of it will do.
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	return webhook.Reply{Status: response.StatusCode, Detail: string(body), RetryAfter: retryAfter(response.Header)}
}

func signedRequest(ctx context.Context, message webhook.Request) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, message.URL, bytes.NewReader(message.Body))
	if err != nil {
		return nil, err
	}
	now := time.Now()
	signatures := make([]string, len(message.Secrets))
	for i, secret := range message.Secrets {
		signer, err := standard.NewWebhook(secret)
		if err != nil {
			return nil, err
		}
		if signatures[i], err = signer.Sign(message.MessageID, now, message.Body); err != nil {
			return nil, err
		}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Pailou-Webhooks")
	request.Header.Set(standard.HeaderWebhookID, message.MessageID)
	request.Header.Set(standard.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standard.HeaderWebhookSignature, strings.Join(signatures, " "))
	return request, nil
}

func retryAfter(header http.Header) time.Duration {
	text := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(text, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(text); err == nil {
		return max(0, time.Until(at))
	}
	return 0
}

// checkAddress always refuses the addresses where clouds hand out credentials: the link-local
// ones, and the two outside that range that Alibaba Cloud and AWS use.
func checkAddress(address netip.Addr, publicOnly bool) error {
	address = address.Unmap()
	carrierNAT := netip.MustParsePrefix("100.64.0.0/10")
	switch {
	case !address.IsGlobalUnicast() && !address.IsLoopback():
		return errors.New("webhooks are not sent to link-local, multicast or unspecified addresses")
	case address.WithZone("") == netip.MustParseAddr("fd00:ec2::254") || address == netip.MustParseAddr("100.100.100.200"):
		return errors.New("webhooks are not sent to a cloud's metadata service")
	case publicOnly && (address.IsLoopback() || address.IsPrivate() || carrierNAT.Contains(address)):
		return errors.New("this shop sends webhooks to public addresses only")
	default:
		return nil
	}
}
