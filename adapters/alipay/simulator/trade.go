package simulator

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain"
)

// ErrNotPayable means that a trade is unknown, expired, closed or already paid.
var ErrNotPayable = errors.New("this trade cannot be paid")

// Trade is one charge in the simulator's books.
type Trade struct {
	Number  string
	TradeNo string
	Subject string
	Amount  domain.Money
	// Status is empty until the buyer scans or opens the checkout. Until then, as at Alipay,
	// the gateway denies that the trade exists.
	Status    string
	CreatedAt time.Time
	ExpiresAt time.Time
	PaidAt    time.Time

	NotifyURL, ReturnURL, QuitURL string

	Refunds       map[string]domain.Money
	Notifications []Notification
}

// Refunded is the sum of the trade's refunds.
func (t Trade) Refunded() (sum domain.Money) {
	for _, amount := range t.Refunds {
		sum += amount
	}
	return sum
}

// Held is what the merchant has from this trade.
func (t Trade) Held() domain.Money {
	if t.PaidAt.IsZero() {
		return 0
	}
	return t.Amount - t.Refunded()
}

// Trade returns a copy of one trade, or the zero value.
func (s *Simulator) Trade(number string) Trade {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.find(number); t != nil {
		return t.clone()
	}
	return Trade{}
}

// Trades returns a copy of the books, newest first.
func (s *Simulator) Trades() []Trade {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []Trade
	for number := range s.trades {
		all = append(all, s.find(number).clone())
	}
	slices.SortFunc(all, func(a, b Trade) int { return cmp.Compare(b.TradeNo, a.TradeNo) })
	return all
}

// Scan is the buyer opening the checkout without paying yet.
func (s *Simulator) Scan(number string) error {
	return s.change(func() error {
		_, err := s.scan(number)
		return err
	})
}

// Pay is the buyer paying. Its notification follows the delivery last set.
func (s *Simulator) Pay(number string) error { return s.pay(number, "") }

// Finish ends a paid trade's refund period.
func (s *Simulator) Finish(number string) error {
	return s.change(func() error {
		t := s.find(number)
		if t == nil || t.Status != wire.TradeSuccess {
			return errors.New("only a paid trade can finish")
		}
		t.Status = wire.TradeFinished
		s.announce(t, s.delivery, map[string]string{"refund_fee": t.Refunded().String()})
		return nil
	})
}

func (s *Simulator) pay(number string, delivery Delivery) error {
	return s.change(func() error {
		t, err := s.scan(number)
		if err != nil {
			return err
		}
		t.Status, t.PaidAt = wire.TradeSuccess, s.config.Now()
		s.announce(t, cmp.Or(delivery, s.delivery), nil)
		return nil
	})
}

func (s *Simulator) scan(number string) (*Trade, error) {
	t := s.find(number)
	if t == nil || t.Status != "" && t.Status != wire.WaitBuyerPay || s.expired(t) {
		return nil, ErrNotPayable
	}
	t.Status = wire.WaitBuyerPay
	return t, nil
}

// find returns the trade as of now, or nil.
func (s *Simulator) find(number string) *Trade {
	t := s.trades[number]
	if t != nil && t.Status == wire.WaitBuyerPay && s.expired(t) {
		t.Status = wire.TradeClosed
	}
	return t
}

func (s *Simulator) expired(t *Trade) bool { return !s.config.Now().Before(t.ExpiresAt) }

func (t Trade) clone() Trade {
	t.Refunds, t.Notifications = maps.Clone(t.Refunds), slices.Clone(t.Notifications)
	return t
}
