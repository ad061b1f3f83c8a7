package coupon

import (
	"context"
	"fmt"

	"github.com/pailou-shop/pailou/domain"
)

const expiryBatch = 200

// RedeemForOrder spends a coupon, in the transaction that places the order.
func (s *Service) RedeemForOrder(ctx context.Context, customer, id, order domain.ID) error {
	held, _, err := s.own(ctx, s.Store.LockHeld, customer, id)
	if err != nil {
		return err
	}
	held.OrderID = order
	return s.move(ctx, held, Used, LogEntry{Action: WasUsed, ActorID: customer, Note: held.spentOn()})
}

// RedeemForTopUp spends a coupon, in the transaction that starts the top-up. It returns what the
// customer pays, which is never zero, and what the wallet gains.
func (s *Service) RedeemForTopUp(ctx context.Context, customer, id, topUp domain.ID, amount domain.Money) (pay, credit domain.Money, err error) {
	held, coupon, err := s.own(ctx, s.Store.LockHeld, customer, id)
	if err != nil {
		return 0, 0, err
	}
	off, err := coupon.off(amount)
	switch {
	case coupon.UsableOn == Orders:
		return 0, 0, notApplicable("This coupon is for orders only.")
	case err != nil:
		return 0, 0, err
	case off == amount:
		return 0, 0, notApplicable("A coupon cannot make a top-up free. Top up more.")
	case coupon.Kind == Bonus:
		credit = coupon.Amount
	case off == 0:
		return 0, 0, notApplicable("This coupon would take nothing off.")
	}
	held.TopUpID = topUp
	return amount - off, amount + credit, s.move(ctx, held, Used, LogEntry{Action: WasUsed, ActorID: customer, Note: held.spentOn()})
}

// ReturnFromOrder gives back the coupon of an order that closed unpaid, in that transaction.
func (s *Service) ReturnFromOrder(ctx context.Context, id, order domain.ID) error {
	return s.giveBack(ctx, id, func(held *Held) bool { return held.OrderID == order })
}

// ReturnFromTopUp is ReturnFromOrder for a top-up.
func (s *Service) ReturnFromTopUp(ctx context.Context, _, id, topUp domain.ID) error {
	return s.giveBack(ctx, id, func(held *Held) bool { return held.TopUpID == topUp })
}

// giveBack leaves alone a coupon that has since been spent on something else.
func (s *Service) giveBack(ctx context.Context, id domain.ID, spentHere func(*Held) bool) error {
	held, err := s.Store.LockHeld(ctx, id)
	if err != nil || !spentHere(held) {
		return err
	}
	entry := LogEntry{Action: WasReturned, Note: held.spentOn()}
	held.OrderID, held.TopUpID = 0, 0
	return s.move(ctx, held, Unused, entry)
}

// Expire marks and logs the coupons whose time has passed, and returns how many.
func (s *Service) Expire(ctx context.Context) (int, error) {
	for expired := 0; ; {
		overdue, err := s.Store.Overdue(ctx, s.Now(), expiryBatch)
		if err != nil || len(overdue) == 0 {
			return expired, err
		}
		err = s.InTx(ctx, func(ctx context.Context) error {
			for _, id := range overdue {
				held, err := s.Store.LockHeld(ctx, id)
				if err == nil && held.Status == Unused {
					err = s.move(ctx, held, Expired, LogEntry{Action: HasExpired})
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return expired, err
		}
		expired += len(overdue)
	}
}

func (s *Service) move(ctx context.Context, held *Held, to HeldStatus, entry LogEntry) error {
	held.Status, entry.CouponID, entry.CustomerID = to, held.CouponID, held.CustomerID
	if err := s.Store.SaveHeld(ctx, held); err != nil {
		return err
	}
	return s.log(ctx, entry)
}

func (h *Held) spentOn() string {
	if h.OrderID != 0 {
		return fmt.Sprint("Order ", int64(h.OrderID))
	}
	return fmt.Sprint("Top-up P", int64(h.TopUpID))
}
