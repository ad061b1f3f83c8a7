// Package wire holds the encodings of Alipay's gateway.do protocol, for the client and the simulator.
package wire

import (
	"crypto"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"
)

// The gateway's methods.
const (
	Precreate   = "alipay.trade.precreate"
	WAPPay      = "alipay.trade.wap.pay"
	PagePay     = "alipay.trade.page.pay"
	AppPay      = "alipay.trade.app.pay"
	Query       = "alipay.trade.query"
	Close       = "alipay.trade.close"
	Refund      = "alipay.trade.refund"
	RefundQuery = "alipay.trade.fastpay.refund.query"
)

// The values of trade_status.
const (
	WaitBuyerPay  = "WAIT_BUYER_PAY"
	TradeSuccess  = "TRADE_SUCCESS"
	TradeFinished = "TRADE_FINISHED"
	TradeClosed   = "TRADE_CLOSED"
)

// ErrSignature means that a message was not signed by the expected key, or was changed since.
var ErrSignature = errors.New("the signature does not match")

// ReplyKey names the member of a reply that holds the answer to method.
func ReplyKey(method string) string { return strings.ReplaceAll(method, ".", "_") + "_response" }

// RequestContent returns the bytes that a request's signature covers.
func RequestContent(params url.Values) []byte { return content(params, "sign") }

// NotificationContent returns the bytes that a notification's signature covers.
func NotificationContent(fields url.Values) []byte { return content(fields, "sign", "sign_type") }

func content(values url.Values, unsigned ...string) []byte {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(unsigned, name) {
			pairs = append(pairs, name+"="+values.Get(name))
		}
	}
	return []byte(strings.Join(pairs, "&"))
}

// Sign returns the RSA2 signature of content.
func Sign(key *rsa.PrivateKey, content []byte) (string, error) {
	digest := sha256.Sum256(content)
	signature, err := rsa.SignPKCS1v15(nil, key, crypto.SHA256, digest[:])
	return base64.StdEncoding.EncodeToString(signature), err
}

// Verify returns ErrSignature unless signature is key's RSA2 signature of content.
func Verify(key *rsa.PublicKey, content []byte, signature string) error {
	digest := sha256.Sum256(content)
	decoded, err := base64.StdEncoding.DecodeString(signature)
	if err != nil || rsa.VerifyPKCS1v15(key, crypto.SHA256, digest[:], decoded) != nil {
		return ErrSignature
	}
	return nil
}

// FormatTime writes t as Alipay does: in GMT+8, with no offset.
func FormatTime(t time.Time) string { return t.In(beijing()).Format(time.DateTime) }

// ParseTime is the reverse of FormatTime.
func ParseTime(text string) (time.Time, error) {
	return time.ParseInLocation(time.DateTime, text, beijing())
}

// beijing is a fixed zone because containers often lack the named ones.
func beijing() *time.Location { return time.FixedZone("GMT+8", 8*60*60) }
