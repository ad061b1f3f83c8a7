package payment

import (
	"strconv"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Status is where a payment stands.
type Status string

// The states of a payment. Closed is not final: it means that the shop no longer asks for the
// money, and a buyer who still holds the checkout may pay it all the same.
const (
	Pending   Status = "PENDING"
	Succeeded Status = "SUCCEEDED"
	Closed    Status = "CLOSED"
	Refunded  Status = "REFUNDED"
)

// Payment is one attempt to pay an order, or one top-up of a wallet. Its amount never changes.
type Payment struct {
	ID         domain.ID
	CustomerID domain.ID
	// OrderID is zero for a top-up.
	OrderID  domain.ID
	Method   Method
	Status   Status
	Amount   domain.Money
	Refunded domain.Money
	// Surplus is set if the money came when it was no longer wanted, and so goes back.
	Surplus Cause

	// Credit is what a top-up adds to the wallet. A coupon makes it more than Amount.
	Credit       domain.Money
	UserCouponID domain.ID
	domain.Idempotency

	ReturnURL     string
	QuitURL       string
	Checkout      Checkout
	GatewayNumber string

	CreatedAt time.Time
	// PayBy is the shop's deadline, and ExpiresAt the nearest to it that the gateway accepts.
	PayBy     time.Time
	ExpiresAt time.Time
	PaidAt    *time.Time

	// NextQueryAt is nil once the gateway can have nothing more to tell.
	NextQueryAt *time.Time
	Queries     int
	PromptedAt  *time.Time
	// RefundSentAt spaces out the refunds of one trade.
	RefundSentAt *time.Time
}

// Number is the name of the payment at the gateway.
func (p *Payment) Number() string { return "P" + strconv.FormatInt(int64(p.ID), 10) }

// IDOf is the reverse of Number. It returns zero for any other text.
func IDOf(number string) domain.ID {
	id, _ := strconv.ParseInt(number[min(1, len(number)):], 10, 64)
	if p := (Payment{ID: domain.ID(id)}); p.Number() == number {
		return p.ID
	}
	return 0
}

// NoKey fills the unique idempotency key of a row that has none. No hashed key can equal it.
func NoKey(id domain.ID) domain.Idempotency {
	return domain.Idempotency{IdempotencyKey: strconv.FormatInt(int64(id), 10)}
}

// IsTopUp reports whether the payment is for the wallet.
func (p *Payment) IsTopUp() bool { return p.OrderID == 0 }

// Received reports whether the money has come, whatever became of it afterwards.
func (p *Payment) Received() bool { return p.PaidAt != nil }

// Deadline is when the shop or the gateway stops taking the payment, whichever is first.
func (p *Payment) Deadline() time.Time {
	if p.ExpiresAt.Before(p.PayBy) {
		return p.ExpiresAt
	}
	return p.PayBy
}

// Payable reports whether the buyer should still be shown the checkout.
func (p *Payment) Payable(now time.Time) bool {
	return p.Status == Pending && now.Before(p.Deadline())
}

// Charge is the payment as the gateway is told it. The subject holds no text of the shop's,
// because the gateway refuses some characters and words.
func (p *Payment) Charge() Charge {
	subject := "订单 Order " + strconv.FormatInt(int64(p.OrderID), 10)
	if p.IsTopUp() {
		subject = "钱包充值 Wallet top-up"
	}
	return Charge{
		Number: p.Number(), Method: p.Method, Amount: p.Amount, Subject: subject,
		ExpiresAt: p.ExpiresAt, ReturnURL: p.ReturnURL, QuitURL: p.QuitURL,
	}
}

// Expiry returns the deadline to give the gateway. A QR code dies after two hours whatever is
// asked, and a web checkout must have from a minute to 15 days left when the buyer opens it.
func (m Method) Expiry(now, payBy time.Time) time.Time {
	least, most := time.Second, 15*24*time.Hour
	switch m {
	case AlipayQR:
		most = 2 * time.Hour
	case AlipayWAP, AlipayPage:
		least = 90 * time.Second
	case AlipayApp, Wallet:
	}
	return now.Add(min(max(payBy.Sub(now), least), most))
}

// Changed is published for each status that a payment reaches.
type Changed struct {
	PaymentID  domain.ID    `json:"paymentId"`
	Number     string       `json:"number"`
	OrderID    domain.ID    `json:"orderId"`
	CustomerID domain.ID    `json:"customerId"`
	Method     Method       `json:"method"`
	Status     Status       `json:"status"`
	Amount     domain.Money `json:"amount"`
}

// Topic implements domain.Event.
func (Changed) Topic() string { return "payment.changed" }
