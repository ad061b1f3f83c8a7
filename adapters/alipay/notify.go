package alipay

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
)

// NotifyPath is where the shop listens for notifications.
const NotifyPath = "/payments/alipay/notify"

// NotifyHandler passes each verified notification to record, and answers "success", which ends
// Alipay's resends, only once record has returned nil.
func (c *Client) NotifyHandler(log *slog.Logger, record func(context.Context, payment.Notice) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		status := http.StatusBadRequest
		notice, err := c.readNotice(http.MaxBytesReader(w, r.Body, maxMessageBytes))
		if err == nil {
			if err = record(r.Context(), notice); domain.Refusals(err) == nil {
				status = http.StatusInternalServerError
			}
		}
		if err != nil {
			log.WarnContext(r.Context(), "Alipay notification not accepted", "number", notice.Number, "error", err)
			w.WriteHeader(status)
			_, _ = io.WriteString(w, "fail")
			return
		}
		_, _ = io.WriteString(w, "success")
	})
}

// readNotice checks the signature over the bytes as they came, so their charset does not matter:
// every field that we read is ASCII.
func (c *Client) readNotice(body io.Reader) (payment.Notice, error) {
	encoded, err := io.ReadAll(body)
	if err != nil {
		return payment.Notice{}, err
	}
	fields, err := url.ParseQuery(string(encoded))
	if err != nil {
		return payment.Notice{}, err
	}
	if err := c.verifyNotice(fields); err != nil {
		return payment.Notice{}, err
	}
	if app, seller := fields.Get("app_id"), fields.Get("seller_id"); app != c.config.AppID || seller != c.config.SellerID {
		return payment.Notice{}, fmt.Errorf("it is meant for app %q and seller %q", app, seller)
	}
	trade, err := readTrade(fields.Get("out_trade_no"), fields.Get("trade_no"), fields.Get("trade_status"), fields.Get("total_amount"))
	if err != nil {
		return payment.Notice{}, err
	}
	notice := payment.Notice{Trade: trade}
	if refunded := fields.Get("refund_fee"); refunded != "" {
		if notice.Refunded, err = domain.ParseMoney(refunded); err != nil {
			return payment.Notice{}, fmt.Errorf("unusable refund_fee %q", refunded)
		}
	}
	return notice, nil
}

// verifyNotice allows for Alipay's libraries disagreeing on whether empty fields and the
// certificate's name are signed. We act on neither, so leaving them out admits no forgery.
func (c *Client) verifyNotice(fields url.Values) error {
	if wire.Verify(c.config.Keys.Alipay, wire.NotificationContent(fields), fields.Get("sign")) == nil {
		return nil
	}
	for name := range fields {
		if fields.Get(name) == "" || name == "alipay_cert_sn" {
			fields.Del(name)
		}
	}
	return wire.Verify(c.config.Keys.Alipay, wire.NotificationContent(fields), fields.Get("sign"))
}
