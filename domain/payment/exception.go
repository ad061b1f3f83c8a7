package payment

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// ExceptionKind says what the shop could not settle by itself.
type ExceptionKind string

// The kinds of exception.
const (
	WrongAmount    ExceptionKind = "WRONG_AMOUNT"
	UnknownTrade   ExceptionKind = "UNKNOWN_TRADE"
	Unconfirmed    ExceptionKind = "UNCONFIRMED"
	OutsideRefund  ExceptionKind = "OUTSIDE_REFUND"
	RefundDelayed  ExceptionKind = "REFUND_DELAYED"
	RefundRejected ExceptionKind = "REFUND_REJECTED"
)

// Exception is a matter of money that needs a person.
type Exception struct {
	ID   domain.ID
	Kind ExceptionKind
	// Number names the trade or refund at the gateway.
	Number string
	// Occurrence tells apart exceptions of one kind and number that each deserve attention.
	Occurrence int64
	PaymentID  domain.ID
	RefundID   domain.ID
	Reason     string
	CreatedAt  time.Time
	ResolvedAt *time.Time
	// ResolvedBy is zero if the matter cleared up by itself.
	ResolvedBy domain.ID
	Resolution string
}

// Raise lists an exception for staff, unless it is listed already or staff have resolved it.
func (s *Service) Raise(ctx context.Context, e Exception, format string, args ...any) error {
	// The reason can quote the gateway, whose text no check has seen.
	reason := strings.ReplaceAll(strings.ToValidUTF8(fmt.Sprintf(format, args...), "?"), "\x00", "")
	e.ID, e.CreatedAt, e.Reason = s.NewID(), s.Now(), fmt.Sprintf("%.500s", reason)
	return s.Store.Raise(ctx, &e)
}

// Exceptions lists the open or the resolved exceptions, newest first.
func (s *Service) Exceptions(ctx context.Context, resolved bool, page domain.PageRequest) (domain.Page[*Exception], error) {
	return s.Store.Exceptions(ctx, resolved, page)
}

// Exception returns one exception.
func (s *Service) Exception(ctx context.Context, id domain.ID) (*Exception, error) {
	return s.Store.Exception(ctx, id)
}

// Resolve takes an exception off the open list, and moves no money. The first resolution stands.
func (s *Service) Resolve(ctx context.Context, staff domain.Actor, id domain.ID, resolution string) (*Exception, error) {
	var check domain.Check
	resolution = check.Text("resolution", resolution, 1, 500)
	if err := check.Err(); err != nil {
		return nil, err
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*Exception, error) {
		if err := s.Store.Resolve(ctx, &Exception{ID: id, ResolvedAt: new(s.Now()), ResolvedBy: staff.ID, Resolution: resolution}); err != nil {
			return nil, err
		}
		return s.Store.Exception(ctx, id)
	})
}
