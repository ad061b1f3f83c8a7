package coupon

import (
	"context"
	"fmt"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/admission"
)

// Pay takes the price of a coupon, in the transaction that hands it out.
type Pay func(ctx context.Context, held *Held, points int) error

// Claim gives the customer a CASH coupon that is free.
func (s *Service) Claim(ctx context.Context, customer domain.Actor, id domain.ID) (*Held, error) {
	return s.Buy(ctx, customer, id, nil)
}

// Buy gives the customer a CASH coupon for its price in points. Without pay it is Claim.
func (s *Service) Buy(ctx context.Context, customer domain.Actor, id domain.ID, pay Pay) (held *Held, err error) {
	err = s.Keeper.Through(ctx, s.offer(id), admission.Ticket{UserID: customer.ID, Quantity: 1}, func() (bool, error) {
		held, err = domain.InTx(ctx, s, func(ctx context.Context) (*Held, error) { return s.take(ctx, customer.ID, id, pay) })
		return held != nil, err
	})
	return held, err
}

func (s *Service) take(ctx context.Context, customer, id domain.ID, pay Pay) (*Held, error) {
	coupon, err := s.Store.Lock(ctx, id)
	switch {
	case err != nil:
		return nil, err
	case coupon.Kind != Cash || coupon.Status != Approved || !coupon.inWindow(s.Now()):
		return nil, refusal(admission.NotActive)
	case coupon.PointsPrice > 0 && pay == nil:
		return nil, domain.Refuse(domain.NotActive, "This coupon is not free: it costs %d points.", coupon.PointsPrice)
	case coupon.PointsPrice == 0 && pay != nil:
		return nil, domain.Refuse(domain.NotActive, "This coupon is not sold for points. Claim it instead.")
	case pay == nil:
		return s.handOut(ctx, coupon, LogEntry{CustomerID: customer, ActorID: customer, Action: WasClaimed})
	}
	note := fmt.Sprintf("For %d points", coupon.PointsPrice)
	held, err := s.handOut(ctx, coupon, LogEntry{CustomerID: customer, ActorID: customer, Action: WasBought, Note: note})
	if err != nil {
		return nil, err
	}
	return held, pay(ctx, held, coupon.PointsPrice)
}

// Grant gives an approved coupon of any kind to all of the users who do not have it, or to none.
func (s *Service) Grant(ctx context.Context, staff domain.Actor, id domain.ID, users []domain.ID) ([]*Held, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) ([]*Held, error) {
		coupon, err := s.Store.Lock(ctx, id)
		if err != nil {
			return nil, err
		}
		if coupon.Status != Approved {
			return nil, domain.Refuse(domain.NotActive, "Only an approved coupon can be granted.")
		}
		var granted []*Held
		for _, user := range users {
			held, err := s.handOut(ctx, coupon, LogEntry{CustomerID: user, ActorID: staff.ID, Action: WasGranted})
			if err == nil {
				granted = append(granted, held)
			} else if !domain.Is(err, domain.AlreadyClaimed) {
				return nil, err
			}
		}
		return granted, nil
	})
}

// Award gives the customer each coupon of a kind that is open now. A repeat gives nothing more.
func (s *Service) Award(ctx context.Context, kind Kind, customer domain.ID, reason string) error {
	open, err := s.Store.List(ctx, Filter{Kind: kind, OpenAt: s.Now()}, domain.PageRequest{First: domain.MaxPageSize})
	if err != nil {
		return err
	}
	for _, listed := range open.Entries {
		err := s.InTx(ctx, func(ctx context.Context) error {
			coupon, err := s.Store.Lock(ctx, listed.ID)
			if err == nil && coupon.Status == Approved {
				_, err = s.handOut(ctx, coupon, LogEntry{CustomerID: customer, Action: WasGranted, Note: reason})
			}
			return err
		})
		if err != nil && !domain.Is(err, domain.AlreadyClaimed) && !domain.Is(err, domain.SoldOut) {
			return err
		}
	}
	return nil
}

// handOut gives a locked coupon to entry's customer. A refusal leaves the transaction usable.
func (s *Service) handOut(ctx context.Context, coupon *Coupon, entry LogEntry) (*Held, error) {
	switch own, err := s.Store.HeldOf(ctx, entry.CustomerID, []domain.ID{coupon.ID}); {
	case err != nil:
		return nil, err
	case len(own) > 0:
		return nil, refusal(admission.LimitReached)
	case coupon.Quantity > 0 && coupon.Claimed >= coupon.Quantity:
		return nil, refusal(admission.SoldOut)
	}
	now := s.Now()
	held := &Held{
		ID: s.NewID(), CustomerID: entry.CustomerID, CouponID: coupon.ID, Status: Unused,
		CreatedAt: now, ExpiresAt: coupon.expiry(now, s.Zone),
	}
	if err := s.Store.HandOut(ctx, held); err != nil {
		return nil, err
	}
	coupon.Claimed++
	entry.CouponID = coupon.ID
	return held, s.log(ctx, entry)
}

// offer has a gate only once its terms are frozen, so a gate's terms are never out of date.
func (s *Service) offer(id domain.ID) admission.Offer {
	return admission.Offer{Gate: fmt.Sprint("coupon:", int64(id)), Refusal: refusal, Read: func(ctx context.Context) (*admission.Record, error) {
		coupon, err := s.Store.Coupon(ctx, id)
		if err != nil || coupon.Status != Approved || coupon.Kind != Cash || coupon.Quantity == 0 || coupon.Quantity > admission.MaxQuantity {
			return nil, err
		}
		record := &admission.Record{Quantity: coupon.Quantity, PerUser: 1, Until: time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)}
		if coupon.ClaimFrom != nil {
			record.From = *coupon.ClaimFrom
		}
		if coupon.ClaimUntil != nil {
			record.Until = *coupon.ClaimUntil
		}
		holders, err := s.Store.Holders(ctx, id)
		for _, holder := range holders {
			record.Tickets = append(record.Tickets, admission.Ticket{UserID: holder, Quantity: 1})
		}
		return record, err
	}}
}

func refusal(verdict admission.Verdict) error {
	switch verdict {
	case admission.LimitReached:
		return domain.Refuse(domain.AlreadyClaimed, "You already have this coupon.")
	case admission.SoldOut:
		return domain.Refuse(domain.SoldOut, "Too few of this coupon are left.")
	default:
		return domain.Refuse(domain.NotActive, "This coupon is not open for claiming.")
	}
}
