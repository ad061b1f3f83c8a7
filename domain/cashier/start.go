package cashier

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

const (
	maxPendingAttempts = 10
	// maxURLLength is what Alipay allows a return_url.
	maxURLLength = 256
)

// Way is how a buyer wants to pay.
type Way struct {
	Method    payment.Method `json:"method"`
	ReturnURL string         `json:"returnUrl,omitzero"`
	QuitURL   string         `json:"quitUrl,omitzero"`
}

// Start pays an order from the wallet, or returns what the buyer needs to pay it at the gateway.
// Asking again in the same way returns the same attempt, so a reloaded page cannot be paid twice.
func (s *Service) Start(ctx context.Context, buyer domain.Actor, orderID domain.ID, way Way) (*payment.Payment, error) {
	if err := s.checkWay(way); err != nil {
		return nil, err
	}
	p, err := domain.InTx(ctx, s, func(ctx context.Context) (*payment.Payment, error) {
		o, err := s.Orders.Lock(ctx, buyer.ID, orderID)
		switch {
		case err != nil:
			return nil, domain.At("orderId", err)
		case o.CustomerID != buyer.ID:
			return nil, domain.At("orderId", domain.Missing("order"))
		case o.Status != order.PendingPayment || !s.Now().Before(o.PayBy):
			return nil, domain.Refuse(domain.InvalidState, "This order is no longer waiting for payment.")
		}
		p := s.newPayment(buyer, way, o.PayBy)
		p.OrderID, p.Amount = o.ID, o.Total
		if way.Method == payment.Wallet {
			return p, s.payFromWallet(ctx, o, p)
		}
		return s.attempt(ctx, p)
	})
	if err != nil {
		return nil, err
	}
	return s.open(ctx, p)
}

// PayIfFree is the step of placing an order that pays it at once if its total is zero.
func (s *Service) PayIfFree(ctx context.Context, o *order.Order) error {
	if o.Total > 0 {
		return nil
	}
	return s.Orders.Move(ctx, o, order.Paid, 0, "Nothing to pay")
}

func (s *Service) checkWay(way Way) error {
	if !slices.Contains(s.Methods(), way.Method) {
		return domain.RefuseField(domain.NotActive, "method", "This shop does not take Alipay.")
	}
	var check domain.Check
	check.Add("returnUrl", s.checkURL(way.ReturnURL))
	check.Add("quitUrl", s.checkURL(way.QuitURL))
	return check.Err()
}

func (s *Service) checkURL(text string) error {
	if text == "" {
		return nil
	}
	if len(text) > maxURLLength {
		return domain.Refuse(domain.Invalid, "Must be at most %d bytes long.", maxURLLength)
	}
	u, err := url.Parse(text)
	if err != nil || !s.OwnSite(u) || strings.ContainsFunc(text, unicode.IsControl) {
		return domain.Refuse(domain.Invalid, "Must be a full URL on this shop's own site or a trusted one.")
	}
	return nil
}

func (s *Service) newPayment(buyer domain.Actor, way Way, payBy time.Time) *payment.Payment {
	now := s.Now()
	p := &payment.Payment{
		ID: s.NewID(), CustomerID: buyer.ID, Method: way.Method, ReturnURL: way.ReturnURL, QuitURL: way.QuitURL,
		CreatedAt: now, PayBy: payBy, ExpiresAt: way.Method.Expiry(now, payBy), NextQueryAt: new(now.Add(s.Pace.Gap(0))),
	}
	p.Idempotency = payment.NoKey(p.ID)
	return p
}

func (s *Service) payFromWallet(ctx context.Context, o *order.Order, p *payment.Payment) error {
	if err := s.Payments.Create(ctx, p); err != nil {
		return err
	}
	if err := s.receive(ctx, o, p); err != nil {
		return err
	}
	_, err := s.Ledger.Post(ctx, ledger.Posting{
		Book: ledger.Wallet, CustomerID: p.CustomerID, Kind: ledger.Purchase, Reference: p.Number(), OrderID: o.ID, Amount: -int64(p.Amount),
	})
	return err
}

// attempt stores p, unless the order has a payable attempt just like it.
func (s *Service) attempt(ctx context.Context, p *payment.Payment) (*payment.Payment, error) {
	earlier, err := s.Payments.Store.OfOrders(ctx, []domain.ID{p.OrderID})
	if err != nil {
		return nil, err
	}
	earlier = slices.DeleteFunc(earlier, func(e *payment.Payment) bool { return !e.Payable(s.Now()) })
	for _, e := range earlier {
		if e.Method == p.Method && e.ReturnURL == p.ReturnURL && e.QuitURL == p.QuitURL {
			return e, nil
		}
	}
	if len(earlier) >= maxPendingAttempts {
		return nil, domain.Refuse(domain.LimitReached, "This order has %d open payments. Use one of them.", len(earlier))
	}
	return p, s.Payments.Create(ctx, p)
}

// open gets a committed payment its checkout. If the gateway gives none, nobody can pay the
// attempt, so it closes and frees its coupon and idempotency key for another try.
func (s *Service) open(ctx context.Context, p *payment.Payment) (*payment.Payment, error) {
	if p.Status != payment.Pending || p.Checkout != (payment.Checkout{}) {
		return p, nil
	}
	checkout, failure := s.Gateway.Open(ctx, p.Charge())
	if failure != nil {
		s.Log.ErrorContext(ctx, "Alipay did not open a payment", "number", p.Number(), "error", failure)
	}
	p, err := s.locked(context.WithoutCancel(ctx), p, func(ctx context.Context, _ *order.Order, p *payment.Payment) error {
		switch {
		case p.Status != payment.Pending || p.Checkout != (payment.Checkout{}):
			return nil
		case failure != nil:
			p.Idempotency = payment.NoKey(p.ID)
			return s.withdraw(ctx, p)
		default:
			p.Checkout = checkout
			return s.Payments.Store.Save(ctx, p)
		}
	})
	if err == nil && p.Status == payment.Closed && p.Checkout == (payment.Checkout{}) {
		return nil, domain.Refuse(domain.Unavailable, "Alipay could not start this payment. Nothing was charged; please try again.")
	}
	return p, err
}
