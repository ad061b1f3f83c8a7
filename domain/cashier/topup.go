package cashier

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

// MaxTopUp is the most that one top-up can ask for.
const MaxTopUp domain.Money = 50_000_00

// TopUpCoupons spends and returns coupons in a top-up's transaction.
type TopUpCoupons interface {
	// RedeemForTopUp returns what the buyer pays, which is never zero, and what the wallet gains.
	RedeemForTopUp(ctx context.Context, customer, userCoupon, topUp domain.ID, amount domain.Money) (pay, credit domain.Money, err error)
	// ReturnFromTopUp is called once, if the top-up closes unpaid.
	ReturnFromTopUp(ctx context.Context, customer, userCoupon, topUp domain.ID) error
}

// TopUpRequest asks for wallet credit. Its JSON form is the fingerprint behind its idempotency key.
type TopUpRequest struct {
	Way
	Amount       domain.Money `json:"amount"`
	UserCouponID domain.ID    `json:"userCouponId,omitzero"`
}

// TopUp starts a payment whose money goes to the wallet. A repeated key returns the first one.
func (s *Service) TopUp(ctx context.Context, buyer domain.Actor, key string, in TopUpRequest) (*payment.Payment, error) {
	var check domain.Check
	request, err := domain.NewIdempotency(key, in)
	check.Add("", err)
	check.That(in.Method != payment.Wallet, "method", "A wallet cannot be topped up from itself.")
	check.That(in.Amount > 0 && in.Amount <= MaxTopUp, "amount", "Must be from 0.01 to %s.", MaxTopUp)
	check.Add("", s.checkWay(in.Way))
	if err := check.Err(); err != nil {
		return nil, err
	}
	p, err := domain.InTx(ctx, s, func(ctx context.Context) (*payment.Payment, error) {
		if err := s.Accounts.Lock(ctx, buyer.ID); err != nil {
			return nil, err
		}
		first, err := s.Payments.Store.TopUpByKey(ctx, buyer.ID, request.IdempotencyKey)
		switch {
		case err == nil:
			return first, request.Repeats(first.Idempotency)
		case domain.Is(err, domain.NotFound):
			return s.createTopUp(ctx, buyer, request, in)
		default:
			return nil, err
		}
	})
	if err != nil {
		return nil, err
	}
	return s.open(ctx, p)
}

func (s *Service) createTopUp(ctx context.Context, buyer domain.Actor, request domain.Idempotency, in TopUpRequest) (*payment.Payment, error) {
	pending, err := s.Payments.Store.CountPendingTopUps(ctx, buyer.ID)
	if err != nil {
		return nil, err
	}
	if s.MaxPendingTopUps > 0 && pending >= s.MaxPendingTopUps {
		return nil, domain.Refuse(domain.LimitReached, "You have %d unpaid top-ups. Pay or cancel one first.", pending)
	}
	p := s.newPayment(buyer, in.Way, s.Now().Add(s.TopUpTimeout))
	p.Idempotency, p.Amount, p.Credit, p.UserCouponID = request, in.Amount, in.Amount, in.UserCouponID
	if p.UserCouponID != 0 {
		if p.Amount, p.Credit, err = s.Coupons.RedeemForTopUp(ctx, buyer.ID, p.UserCouponID, p.ID, in.Amount); err != nil {
			return nil, err
		}
	}
	return p, s.Payments.Create(ctx, p)
}

// CancelTopUp closes an unpaid top-up and returns its coupon. A retry is harmless.
func (s *Service) CancelTopUp(ctx context.Context, actor domain.Actor, id domain.ID) (*payment.Payment, error) {
	p, err := s.Payments.For(ctx, actor, id)
	if err != nil {
		return nil, err
	}
	return s.locked(ctx, p, func(ctx context.Context, _ *order.Order, p *payment.Payment) error {
		if !p.IsTopUp() || p.Received() {
			return domain.Refuse(domain.InvalidState, "Only an unpaid top-up can be cancelled.")
		}
		return s.withdraw(ctx, p)
	})
}
