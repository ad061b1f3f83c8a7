package cashier

import (
	"context"
	"errors"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

var errWrongAmount = domain.Refuse(domain.Invalid, "The amount is not the payment's.")

// Notified records a verified notification. Notifications may repeat and come in any order.
func (s *Service) Notified(ctx context.Context, notice payment.Notice) error {
	p, err := s.Payments.Store.Payment(ctx, payment.IDOf(notice.Number))
	if err == nil && p.Method == payment.Wallet {
		err = domain.Missing("payment")
	}
	if domain.Is(err, domain.NotFound) && notice.State == payment.TradePaid {
		return errors.Join(err, s.Payments.Raise(ctx, payment.Exception{Kind: payment.UnknownTrade, Number: notice.Number},
			"Alipay reports %s paid in trade %s, for a payment that this shop has no record of.", notice.Amount, notice.GatewayNumber))
	}
	if err != nil {
		return err
	}
	if notice.AnnouncesRefund() {
		return s.noteRefund(ctx, p, notice.Refunded)
	}
	return s.settle(ctx, p, notice.Trade)
}

// noteRefund changes no state: the shop's own refunds are followed by their numbers.
func (s *Service) noteRefund(ctx context.Context, p *payment.Payment, refunded domain.Money) error {
	refunds, err := s.Payments.Store.RefundsOfPayment(ctx, p.ID)
	if err != nil {
		return err
	}
	var ours domain.Money
	for _, r := range refunds {
		if r.Status.Counts() {
			ours += r.Amount
		}
	}
	if refunded <= ours {
		return nil
	}
	return s.Payments.Raise(ctx, payment.Exception{Kind: payment.OutsideRefund, Number: p.Number(), Occurrence: int64(refunded), PaymentID: p.ID},
		"Alipay has refunded %s of this payment, but the shop asked for %s. The shop's books do not show the rest.", refunded, ours)
}

// settle is the one way by which the gateway's word changes the books. It is safe to repeat,
// and nothing undoes money that was received.
func (s *Service) settle(ctx context.Context, p *payment.Payment, trade payment.Trade) error {
	if trade.State == payment.TradeAbsent || trade.State == payment.TradeUnpaid {
		return nil
	}
	if trade.Amount != p.Amount {
		err := s.Payments.Raise(ctx, payment.Exception{Kind: payment.WrongAmount, Number: p.Number(), PaymentID: p.ID},
			"Alipay reports %s in trade %s, but the payment is for %s. Nothing was settled.", trade.Amount, trade.GatewayNumber, p.Amount)
		if err != nil {
			return err
		}
		return errWrongAmount
	}
	_, err := s.locked(ctx, p, func(ctx context.Context, o *order.Order, p *payment.Payment) error {
		if p.Received() {
			return nil
		}
		p.GatewayNumber = trade.GatewayNumber
		if err := s.Payments.Store.Clear(ctx, p.Number(), s.Now(), payment.Unconfirmed, payment.WrongAmount); err != nil {
			return err
		}
		if trade.State == payment.TradePaid {
			return s.receive(ctx, o, p)
		}
		return s.endWatch(ctx, p)
	})
	return err
}

// receive gives money that has just come its one destination.
func (s *Service) receive(ctx context.Context, o *order.Order, p *payment.Payment) error {
	switch {
	case o == nil && p.Status == payment.Closed, o != nil && o.Status == order.Closed:
		p.Surplus = payment.Late
	case o != nil && o.Status != order.PendingPayment:
		p.Surplus = payment.Duplicate
	}
	p.PaidAt, p.NextQueryAt = new(s.Now()), nil
	if err := s.Payments.Move(ctx, p, payment.Succeeded); err != nil {
		return err
	}
	switch {
	case p.Surplus != "":
		return s.Payments.CreateRefund(ctx, &payment.Refund{
			CustomerID: p.CustomerID, PaymentID: p.ID, OrderID: p.OrderID, Cause: p.Surplus, Amount: p.Amount,
		}, payment.RefundPending)
	case p.IsTopUp():
		_, err := s.Ledger.Post(ctx, ledger.Posting{
			Book: ledger.Wallet, CustomerID: p.CustomerID, Kind: ledger.TopUp, Reference: p.Number(), Amount: int64(p.Credit),
		})
		return err
	}
	if err := s.Orders.Move(ctx, o, order.Paid, p.CustomerID, ""); err != nil {
		return err
	}
	return s.WithdrawAttempts(ctx, o)
}

// WithdrawAttempts closes the pending payments of a locked order that needs no more money.
func (s *Service) WithdrawAttempts(ctx context.Context, o *order.Order) error {
	attempts, err := s.Payments.Store.OfOrders(ctx, []domain.ID{o.ID})
	if err != nil {
		return err
	}
	for _, p := range attempts {
		if p.Status != payment.Pending {
			continue
		}
		if p, err = s.Payments.Store.Lock(ctx, p.ID); err != nil {
			return err
		}
		if err := s.withdraw(ctx, p); err != nil {
			return err
		}
	}
	return nil
}

// withdraw stops asking for a locked payment. The buyer may still be able to pay it, so it is
// watched afresh.
func (s *Service) withdraw(ctx context.Context, p *payment.Payment) error {
	if p.Status != payment.Pending {
		return nil
	}
	p.Queries, p.NextQueryAt = 0, new(s.Now())
	if err := s.Payments.Move(ctx, p, payment.Closed); err != nil || p.UserCouponID == 0 {
		return err
	}
	return s.Coupons.ReturnFromTopUp(ctx, p.CustomerID, p.UserCouponID, p.ID)
}

// endWatch closes a locked payment that nobody can pay any more.
func (s *Service) endWatch(ctx context.Context, p *payment.Payment) error {
	if err := s.withdraw(ctx, p); err != nil {
		return err
	}
	p.NextQueryAt = nil
	return s.Payments.Store.Save(ctx, p)
}
