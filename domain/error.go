// Package domain holds the words that every feature shares.
package domain

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// Code names a reason for refusing. Clients branch on it, so a code never changes its meaning.
type Code string

// Refusals of what was asked. The API lists them in a payload's userErrors.
const (
	Invalid             Code = "INVALID"
	NotFound            Code = "NOT_FOUND"
	Taken               Code = "TAKEN"
	InvalidCredentials  Code = "INVALID_CREDENTIALS"
	InvalidState        Code = "INVALID_STATE"
	IdempotencyConflict Code = "IDEMPOTENCY_CONFLICT"
	CartEmpty           Code = "CART_EMPTY"
	OutOfStock          Code = "OUT_OF_STOCK"
	PriceChanged        Code = "PRICE_CHANGED"
	InsufficientBalance Code = "INSUFFICIENT_BALANCE"
	RefundTooLarge      Code = "REFUND_TOO_LARGE"
	AlreadyClaimed      Code = "ALREADY_CLAIMED"
	SoldOut             Code = "SOLD_OUT"
	NotActive           Code = "NOT_ACTIVE"
	CouponNotApplicable Code = "COUPON_NOT_APPLICABLE"
	LimitReached        Code = "LIMIT_REACHED"
	AlreadyCheckedIn    Code = "ALREADY_CHECKED_IN"
)

// Refusals of the request itself. The API reports them as top-level errors.
const (
	Unauthenticated Code = "UNAUTHENTICATED"
	Forbidden       Code = "FORBIDDEN"
	RateLimited     Code = "RATE_LIMITED"
	QueryTooCostly  Code = "QUERY_TOO_COSTLY"
	BadUserInput    Code = "BAD_USER_INPUT"
	Unavailable     Code = "UNAVAILABLE"
	Internal        Code = "INTERNAL"
)

// ConcernsRequest tells the second group of codes from the first.
func (c Code) ConcernsRequest() bool {
	switch c {
	case Unauthenticated, Forbidden, RateLimited, QueryTooCostly, BadUserInput, Unavailable, Internal:
		return true
	default:
		return false
	}
}

// Error is a refusal whose message is safe to show. The text of any other error stays in the log.
type Error struct {
	Code Code
	// Field is the dotted path to the input at fault, such as "variants.0.price", or empty.
	Field      string
	Message    string
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Message }

// Describe puts the field, if there is one, before the message.
func (e *Error) Describe() string {
	if e.Field == "" {
		return e.Message
	}
	return e.Field + ": " + e.Message
}

// Refuse returns a refusal that blames no single field.
func Refuse(code Code, format string, args ...any) error {
	return RefuseField(code, "", format, args...)
}

// RefuseField returns a refusal that blames one input field.
func RefuseField(code Code, field, format string, args ...any) error {
	return &Error{Code: code, Field: field, Message: fmt.Sprintf(format, args...)}
}

// Missing is the refusal for a thing that does not exist, or that belongs to someone else.
func Missing(thing string) error {
	return Refuse(NotFound, "There is no such %s.", thing)
}

// Is reports whether err is a refusal with this code.
func Is(err error, code Code) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Code == code
}

// Refusals lists the refusals in err. It returns nil if any part of err is a failure instead.
func Refusals(err error) []*Error {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		if refusal, ok := errors.AsType[*Error](err); ok {
			return []*Error{refusal}
		}
		return nil
	}
	var all []*Error
	for _, part := range joined.Unwrap() {
		refusals := Refusals(part)
		if refusals == nil {
			return nil
		}
		all = append(all, refusals...)
	}
	return all
}

// At moves the refusals in err under an input field. Failures pass through unchanged.
func At(field string, err error) error {
	refusals := Refusals(err)
	if refusals == nil {
		return err
	}
	moved := make([]error, len(refusals))
	for i, refusal := range refusals {
		nested := *refusal
		nested.Field = strings.Trim(field+"."+refusal.Field, ".")
		moved[i] = &nested
	}
	return errors.Join(moved...)
}
