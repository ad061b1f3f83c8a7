// Package alipay speaks Alipay's gateway.do protocol. It believes nothing that Alipay has not signed.
package alipay

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain/payment"
)

const (
	callTimeout     = 10 * time.Second
	maxMessageBytes = 64 << 10
	codeAccepted    = "10000"
	codeUnavailable = "20000"
)

// Config describes one Alipay app.
type Config struct {
	// Gateway is the URL of gateway.do.
	Gateway   string
	AppID     string
	SellerID  string
	Keys      Keys
	NotifyURL string
	// QRProductCode depends on the merchant's contract. It is FACE_TO_FACE_PAYMENT unless set.
	QRProductCode string
	Now           func() time.Time
	// Transport is http.DefaultTransport unless set.
	Transport http.RoundTripper
}

// Client is a payment.Gateway.
type Client struct {
	config Config
	http   *http.Client
}

// NewClient checks the configuration and makes no call.
func NewClient(config Config) (*Client, error) {
	gateway, err := url.Parse(config.Gateway)
	if err != nil || gateway.Host == "" || gateway.Scheme != "https" && gateway.Scheme != "http" || strings.ContainsAny(config.Gateway, "?#") {
		return nil, fmt.Errorf("the Alipay gateway %q must be an http or https URL with no query", config.Gateway)
	}
	if config.AppID == "" || config.SellerID == "" {
		return nil, errors.New("an app id and a seller id are needed for Alipay")
	}
	config.QRProductCode = cmp.Or(config.QRProductCode, "FACE_TO_FACE_PAYMENT")
	return &Client{config: config, http: &http.Client{
		Transport:     config.Transport,
		Timeout:       callTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// request is one use of a gateway method.
type request struct {
	method    string
	business  map[string]string
	notifyURL string
	returnURL string
}

// answer has the fields that we read from any method's reply.
type answer struct {
	Code         string `json:"code"`
	Msg          string `json:"msg"`
	SubCode      string `json:"sub_code"`
	SubMsg       string `json:"sub_msg"`
	OutTradeNo   string `json:"out_trade_no"`
	TradeNo      string `json:"trade_no"`
	TradeStatus  string `json:"trade_status"`
	TotalAmount  string `json:"total_amount"`
	QRCode       string `json:"qr_code"`
	FundChange   string `json:"fund_change"`
	OutRequestNo string `json:"out_request_no"`
	RefundStatus string `json:"refund_status"`
	RefundAmount string `json:"refund_amount"`
}

// sign returns the request's parameters. Empty ones are left out, because Alipay's own libraries
// disagree on whether those are signed.
func (c *Client) sign(r request) (url.Values, error) {
	var business strings.Builder
	encoder := json.NewEncoder(&business)
	encoder.SetEscapeHTML(false) // Byte for byte what Alipay's own SDK sends.
	if err := encoder.Encode(r.business); err != nil {
		return nil, err
	}
	params := url.Values{}
	for name, value := range map[string]string{
		"app_id": c.config.AppID, "method": r.method, "format": "JSON", "charset": "utf-8", "version": "1.0",
		"sign_type": "RSA2", "timestamp": wire.FormatTime(c.config.Now()), "biz_content": strings.TrimSpace(business.String()),
		"notify_url": r.notifyURL, "return_url": r.returnURL,
		"app_cert_sn": c.config.Keys.AppCertSN, "alipay_root_cert_sn": c.config.Keys.RootCertSN,
	} {
		if value != "" {
			params.Set(name, value)
		}
	}
	signature, err := wire.Sign(c.config.Keys.App, wire.RequestContent(params))
	params.Set("sign", signature)
	return params, err
}

// asPost puts biz_content in the body and the rest in the URL, where Alipay looks for the charset.
func (c *Client) asPost(params url.Values) (target, business string) {
	query := url.Values{}
	for name, values := range params {
		if name != "biz_content" {
			query[name] = values
		}
	}
	return c.config.Gateway + "?" + query.Encode(), params.Get("biz_content")
}

// call returns an accepted answer that concerns the trade in question, or an error.
func (c *Client) call(ctx context.Context, r request) (answer, error) {
	body, err := c.post(ctx, r)
	if err != nil {
		return answer{}, fmt.Errorf("%s: %w", r.method, err)
	}
	a, err := c.readReply(r.method, body)
	if err != nil {
		return answer{}, fmt.Errorf("%s: %w", r.method, err)
	}
	if a.OutTradeNo != "" && a.OutTradeNo != r.business["out_trade_no"] {
		return answer{}, fmt.Errorf("%s: the reply concerns another trade, %q", r.method, a.OutTradeNo)
	}
	return a, nil
}

func (c *Client) post(ctx context.Context, r request) ([]byte, error) {
	params, err := c.sign(r)
	if err != nil {
		return nil, err
	}
	target, business := c.asPost(params)
	form := url.Values{"biz_content": {business}}.Encode()
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, target, strings.NewReader(form))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded;charset=utf-8")
	resp, err := c.http.Do(req)
	if err != nil {
		// The outer error quotes the URL, whose signature does not belong in a log.
		return nil, errors.Unwrap(err)
	}
	defer func() { _ = resp.Body.Close() }()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the gateway answered HTTP %d", resp.StatusCode)
	}
	return io.ReadAll(io.LimitReader(resp.Body, maxMessageBytes))
}

func (c *Client) readReply(method string, body []byte) (answer, error) {
	// Alipay can answer in GBK whatever was asked, and a GBK character can end in a backslash.
	// So such a reply is parsed as text, and its signed part turned back into the bytes received.
	text, inGBK := body, !utf8.Valid(body)
	if inGBK {
		text, _ = simplifiedchinese.GBK.NewDecoder().Bytes(body)
	}
	var members map[string]json.RawMessage
	var seal struct {
		Sign   string `json:"sign"`
		CertSN string `json:"alipay_cert_sn"`
	}
	if err := cmp.Or(json.Unmarshal(text, &members), json.Unmarshal(text, &seal)); err != nil {
		return answer{}, fmt.Errorf("the reply is not JSON: %w", err)
	}
	signed, ok := members[wire.ReplyKey(method)]
	if !ok {
		signed = members["error_response"]
	}
	var a answer
	if err := json.Unmarshal(signed, &a); err != nil {
		return answer{}, fmt.Errorf("the reply holds no answer: %w", err)
	}
	if inGBK {
		signed, _ = simplifiedchinese.GBK.NewEncoder().Bytes(signed)
	}
	if err := wire.Verify(c.config.Keys.Alipay, signed, seal.Sign); err != nil {
		if ours := c.config.Keys.AlipayCertSN; ours != "" && seal.CertSN != "" && seal.CertSN != ours {
			return answer{}, fmt.Errorf("the reply names Alipay certificate %q; download Alipay's new certificate: %w", seal.CertSN, err)
		}
		return answer{}, fmt.Errorf("the reply (code %q, %q) cannot be trusted: %w", a.Code, a.SubCode, err)
	}
	return a, a.err()
}

// err tells a rejection from the answers that leave the outcome unknown.
func (a answer) err() error {
	code, message := cmp.Or(a.SubCode, a.Code), cmp.Or(a.SubMsg, a.Msg)
	switch {
	case a.Code == codeAccepted:
		return nil
	case a.Code == "" || a.Code == codeUnavailable || strings.HasSuffix(code, "SYSTEM_ERROR"):
		return fmt.Errorf("the outcome is unknown: %s: %s", code, message)
	default:
		return &payment.Rejection{Code: code, Message: message, Final: isFinal(code)}
	}
}

func isFinal(code string) bool {
	switch code {
	case "ACQ.TRADE_HAS_FINISHED", "ACQ.TRADE_HAS_CLOSE", "ACQ.TRADE_NOT_ALLOW_REFUND", "ACQ.TRADE_STATUS_ERROR",
		"ACQ.REASON_TRADE_REFUND_FEE_ERR", "ACQ.REFUND_AMT_NOT_EQUAL_TOTAL":
		return true
	default:
		return false
	}
}
