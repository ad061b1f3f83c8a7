package reward

import (
	"context"
	"strconv"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
)

// The kinds of entry that rules make, besides ledger.OrderReward.
const (
	CheckInKind     ledger.Kind = "CHECK_IN"
	StreakBonusKind ledger.Kind = "STREAK_BONUS"
	ReferralKind    ledger.Kind = "REFERRAL"
)

// ForCheckIn awards the points of one date, in the transaction that records it, and returns them.
func (s *Service) ForCheckIn(ctx context.Context, customer domain.ID, date string, streak int) (int, error) {
	rules, err := s.Rules(ctx)
	if err != nil {
		return 0, err
	}
	if err := s.post(ctx, customer, CheckInKind, date, rules.CheckIn); err != nil {
		return 0, err
	}
	for _, bonus := range rules.StreakBonuses {
		if bonus.Day == streak {
			return rules.CheckIn + bonus.Points, s.post(ctx, customer, StreakBonusKind, date, bonus.Points)
		}
	}
	return rules.CheckIn, nil
}

// ForReferral rewards whoever referred the new customer, once however often it is called.
func (s *Service) ForReferral(ctx context.Context, event account.Registered) error {
	if event.ReferrerID == 0 {
		return nil
	}
	rules, err := s.Rules(ctx)
	if err != nil {
		return err
	}
	return s.post(ctx, event.ReferrerID, ReferralKind, strconv.FormatInt(int64(event.UserID), 10), rules.Referral)
}

// Completes reports whether an event is one that ForOrder rewards.
func Completes(event order.Changed) bool { return event.Kind == order.EventKind(order.Completed) }

// ForOrder rewards the buyer of a completed order, once however often it is called, less the
// share of any refund that came first.
func (s *Service) ForOrder(ctx context.Context, event order.Changed) error {
	if !Completes(event) {
		return nil
	}
	rules, err := s.Rules(ctx)
	if err != nil || rules.CompletedOrder == 0 && rules.PerUnitSpent == 0 {
		return err
	}
	return s.InTx(ctx, func(ctx context.Context) error {
		o, err := s.Orders.Lock(ctx, event.CustomerID, event.OrderID)
		if err != nil {
			return err
		}
		_, err = s.Ledger.Post(ctx, ledger.Posting{
			Book: ledger.Points, CustomerID: o.CustomerID, Kind: ledger.OrderReward, Reference: o.Number(), OrderID: o.ID,
			Amount: int64(rules.CompletedOrder) + int64(o.Total/100)*int64(rules.PerUnitSpent),
		})
		if err != nil {
			return err
		}
		part, whole := o.RefundedShare()
		return s.Ledger.TakeBackOrderReward(ctx, o.CustomerID, o.ID, part, whole)
	})
}

func (s *Service) post(ctx context.Context, customer domain.ID, kind ledger.Kind, reference string, points int) error {
	_, err := s.Ledger.Post(ctx, ledger.Posting{
		Book: ledger.Points, CustomerID: customer, Kind: kind, Reference: reference, Amount: int64(points),
	})
	return err
}
