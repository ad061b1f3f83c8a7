package simulator

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
)

// Delivery says what becomes of a new notification.
type Delivery string

// The deliveries. A dropped notification stays in the books, so Send can deliver it late, again
// or out of order.
const (
	AtOnce   Delivery = "at-once"
	Delayed  Delivery = "delayed"
	Repeated Delivery = "repeated"
	Dropped  Delivery = "dropped"
)

// Delay is how long a Delayed notification waits, and Repeats how often a Repeated one is sent.
const (
	Delay   = 10 * time.Second
	Repeats = 3
)

// Notification is one event of a trade.
type Notification struct {
	URL string
	// Fields lack the signature, which Send adds.
	Fields map[string]string
	// DueAt is zero when no delivery is planned.
	DueAt     time.Time
	Copies    int
	Tries     int
	LastReply string
}

// With returns a copy with one field changed.
func (n Notification) With(name, value string) Notification {
	n.Fields = maps.Clone(n.Fields)
	n.Fields[name] = value
	return n
}

// SetDelivery applies to notifications made from now on.
func (s *Simulator) SetDelivery(delivery Delivery) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.delivery = delivery
}

func (s *Simulator) announce(t *Trade, delivery Delivery, extra map[string]string) {
	if t.NotifyURL == "" {
		return
	}
	now := s.config.Now()
	n := Notification{URL: t.NotifyURL, DueAt: now, Copies: 1, Fields: map[string]string{
		"notify_type": "trade_status_sync", "notify_id": fmt.Sprint(t.TradeNo, len(t.Notifications)), "notify_time": wire.FormatTime(now),
		"app_id": s.config.AppID, "seller_id": s.config.SellerID, "charset": "utf-8", "version": "1.0",
		"out_trade_no": t.Number, "trade_no": t.TradeNo, "trade_status": t.Status, "total_amount": t.Amount.String(),
		"subject": t.Subject, "gmt_create": wire.FormatTime(t.CreatedAt),
	}}
	if !t.PaidAt.IsZero() {
		n.Fields["gmt_payment"] = wire.FormatTime(t.PaidAt)
		n.Fields["fund_bill_list"] = fmt.Sprintf(`[{"amount":"%s","fundChannel":"ALIPAYACCOUNT"}]`, t.Amount)
	}
	maps.Copy(n.Fields, extra)
	switch delivery {
	case Delayed:
		n.DueAt = now.Add(Delay)
	case Repeated:
		n.Copies = Repeats
	case Dropped:
		n.DueAt = time.Time{}
	case AtOnce:
	}
	t.Notifications = append(t.Notifications, n)
}

// Sign returns the form that Alipay would post.
func (s *Simulator) Sign(n Notification) (url.Values, error) {
	form := url.Values{"sign_type": {"RSA2"}}
	for name, value := range n.Fields {
		form.Set(name, value)
	}
	signature, err := wire.Sign(s.config.AlipayKey, wire.NotificationContent(form))
	form.Set("sign", signature)
	return form, err
}

// Send signs and posts a notification now, and returns the merchant's answer.
func (s *Simulator) Send(ctx context.Context, n Notification) (string, error) {
	form, err := s.Sign(n)
	if err != nil {
		return "", err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, n.URL, strings.NewReader(form.Encode()))
	if err != nil {
		return "", err
	}
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded; charset=utf-8")
	resp, err := (&http.Client{Transport: s.config.Transport, Timeout: time.Minute}).Do(req)
	if err != nil {
		return "", err
	}
	defer func() { _ = resp.Body.Close() }()
	answer, err := io.ReadAll(io.LimitReader(resp.Body, 100))
	return string(answer), err
}

// SendDue delivers the notifications whose time has come.
func (s *Simulator) SendDue(ctx context.Context) error {
	var failures error
	for _, t := range s.Trades() {
		for i, n := range t.Notifications {
			if !n.DueAt.IsZero() && !n.DueAt.After(s.config.Now()) {
				failures = errors.Join(failures, s.deliver(ctx, t.Number, i, n))
			}
		}
	}
	return failures
}

// deliver sends one of a trade's notifications, and plans Alipay's resend unless it was accepted.
func (s *Simulator) deliver(ctx context.Context, number string, index int, n Notification) error {
	var answer string
	for range n.Copies {
		var err error
		if answer, err = s.Send(ctx, n); err != nil {
			answer = "no answer"
		}
	}
	return s.change(func() error {
		gaps := []time.Duration{4 * time.Minute, 10 * time.Minute, 10 * time.Minute, time.Hour, 2 * time.Hour, 6 * time.Hour, 15 * time.Hour}
		stored := &s.trades[number].Notifications[index]
		stored.DueAt, stored.LastReply = time.Time{}, answer
		if answer != "success" && stored.Tries < len(gaps) {
			stored.DueAt = s.config.Now().Add(gaps[stored.Tries])
		}
		stored.Tries++
		return nil
	})
}
