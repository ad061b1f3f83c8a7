// Package payment holds payment attempts and refunds, and the rules by which their states change.
package payment

import (
	"context"
	"errors"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Gateway is the outside service that moves money. An error that is not a *Rejection leaves the
// outcome unknown: the call may or may not have taken effect. Every call is safe to repeat.
type Gateway interface {
	// Open returns what the buyer needs in order to pay.
	Open(ctx context.Context, charge Charge) (Checkout, error)
	// Query reports the trade with this number.
	Query(ctx context.Context, number string) (Trade, error)
	// Close makes an unpaid trade unpayable.
	Close(ctx context.Context, number string) error
	// Refund sends money back. False means that only Refunded can tell whether it moved.
	Refund(ctx context.Context, payout Payout) (moved bool, err error)
	// Refunded reports whether the payout's money has moved.
	Refunded(ctx context.Context, payout Payout) (bool, error)
}

// Method is a way to pay.
type Method string

// The methods. All but Wallet go through the gateway.
const (
	AlipayQR   Method = "ALIPAY_QR"
	AlipayWAP  Method = "ALIPAY_WAP"
	AlipayPage Method = "ALIPAY_PAGE"
	AlipayApp  Method = "ALIPAY_APP"
	Wallet     Method = "WALLET"
)

// Charge asks the gateway for money.
type Charge struct {
	Number    string
	Method    Method
	Amount    domain.Money
	Subject   string
	ExpiresAt time.Time
	ReturnURL string
	QuitURL   string
}

// Checkout is what a buyer pays with. Which fields are set depends on the method.
type Checkout struct {
	QRCode      string `json:"qrCode,omitempty"`
	Form        string `json:"form,omitempty"`
	PayURL      string `json:"payUrl,omitempty"`
	OrderString string `json:"orderString,omitempty"`
}

// TradeState is how far a trade has come at the gateway.
type TradeState int

// The states of a trade.
const (
	// TradeAbsent means that the buyer has not opened the checkout yet. It can still be paid.
	TradeAbsent TradeState = iota
	TradeUnpaid
	TradePaid
	// TradeClosed means closed unpaid, or refunded in full. Either way it holds no money.
	TradeClosed
)

// Trade is the gateway's verified word on one charge.
type Trade struct {
	Number        string
	GatewayNumber string
	State         TradeState
	Amount        domain.Money
}

// Notice is a verified notification.
type Notice struct {
	Trade
	// Refunded is the running total of the trade's refunds.
	Refunded domain.Money
}

// AnnouncesRefund tells a refund's notice from a payment's or a close's, whose states it borrows.
func (n Notice) AnnouncesRefund() bool { return n.Refunded > 0 }

// Payout asks the gateway to send part or all of a payment back.
type Payout struct {
	PaymentNumber string
	// Number makes the payout happen once, however often it is asked for.
	Number string
	Amount domain.Money
}

// Rejection is the gateway's verified answer that it did not do what was asked.
type Rejection struct {
	Code    string
	Message string
	// Final means that asking again would get the same answer.
	Final bool
}

func (r *Rejection) Error() string { return r.Code + ": " + r.Message }

// NoGateway is the gateway of a node that has none configured. Every outcome is unknown.
type NoGateway struct{}

var errNoGateway = errors.New("this node has no Alipay settings")

// Open implements Gateway.
func (NoGateway) Open(context.Context, Charge) (Checkout, error) { return Checkout{}, errNoGateway }

// Query implements Gateway.
func (NoGateway) Query(context.Context, string) (Trade, error) { return Trade{}, errNoGateway }

// Close implements Gateway.
func (NoGateway) Close(context.Context, string) error { return errNoGateway }

// Refund implements Gateway.
func (NoGateway) Refund(context.Context, Payout) (bool, error) { return false, errNoGateway }

// Refunded implements Gateway.
func (NoGateway) Refunded(context.Context, Payout) (bool, error) { return false, errNoGateway }
