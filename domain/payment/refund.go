package payment

import (
	"strconv"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Cause says why money goes back.
type Cause string

// The causes. Late and Duplicate money never paid for anything, and goes back by itself.
const (
	ByStaff    Cause = "STAFF"
	ByCustomer Cause = "CUSTOMER"
	Late       Cause = "LATE"
	Duplicate  Cause = "DUPLICATE"
)

// Surplus reports whether the money was never the shop's to keep.
func (c Cause) Surplus() bool { return c == Late || c == Duplicate }

// RefundStatus is where a refund stands.
type RefundStatus string

// The states of a refund.
const (
	RefundRequested RefundStatus = "REQUESTED"
	RefundDeclined  RefundStatus = "DECLINED"
	RefundPending   RefundStatus = "PENDING"
	RefundSucceeded RefundStatus = "SUCCEEDED"
	RefundFailed    RefundStatus = "FAILED"
	RefundCancelled RefundStatus = "CANCELLED"
)

var refundTransitions = map[RefundStatus][]RefundStatus{
	RefundRequested: {RefundPending, RefundDeclined, RefundCancelled},
	RefundPending:   {RefundSucceeded, RefundFailed},
	RefundFailed:    {RefundPending, RefundCancelled, RefundSucceeded},
}

// UnderWay reports whether the money is promised but has not been seen to move.
func (s RefundStatus) UnderWay() bool { return s == RefundPending || s == RefundFailed }

// Counts reports whether the refund uses up part of what can be refunded.
func (s RefundStatus) Counts() bool { return s.UnderWay() || s == RefundSucceeded }

// Refund is money going back the way it came.
type Refund struct {
	ID         domain.ID
	CustomerID domain.ID
	// PaymentID is zero if the order was free, and OrderID is zero for a late top-up.
	PaymentID domain.ID
	OrderID   domain.ID
	Cause     Cause
	Status    RefundStatus
	Amount    domain.Money
	// Goods are the units that the buyer no longer gets, or gives back.
	Goods []domain.Units
	// ByLines means that Amount is the price of Goods, which can move by a fen while a request waits.
	ByLines bool
	Restock bool
	Reason  string
	// Reply is what staff told the customer who asked.
	Reply string
	// AskedBy owns the idempotency key. DecidedBy last approved, declined or cancelled the refund.
	AskedBy   domain.ID
	DecidedBy domain.ID
	domain.Idempotency

	CreatedAt  time.Time
	RefundedAt *time.Time
	// NextTryAt is set while the refund is pending.
	NextTryAt *time.Time
	Tries     int
}

// Number is the name of the refund at the gateway. Every try uses it, so the money moves once.
func (r *Refund) Number() string { return "R" + strconv.FormatInt(int64(r.ID), 10) }

// Payout is the refund as the gateway is told it.
func (r *Refund) Payout() Payout {
	return Payout{PaymentNumber: (&Payment{ID: r.PaymentID}).Number(), Number: r.Number(), Amount: r.Amount}
}

// RefundChanged is published for each status that a refund reaches.
type RefundChanged struct {
	RefundID   domain.ID    `json:"refundId"`
	Number     string       `json:"number"`
	PaymentID  domain.ID    `json:"paymentId"`
	OrderID    domain.ID    `json:"orderId"`
	CustomerID domain.ID    `json:"customerId"`
	Cause      Cause        `json:"cause"`
	Status     RefundStatus `json:"status"`
	Amount     domain.Money `json:"amount"`
}

// Topic implements domain.Event.
func (RefundChanged) Topic() string { return "refund.changed" }
