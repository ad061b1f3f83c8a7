package simulator

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain"
)

const (
	longestWait = 15 * 24 * time.Hour
	qrLifetime  = 2 * time.Hour
)

var numberPattern = regexp.MustCompile(`^\w{1,64}$`)

func (s *Simulator) open(c call) (reply, error) {
	number, subject := c.business["out_trade_no"], c.business["subject"]
	amount, _ := domain.ParseMoney(c.business["total_amount"])
	products := map[string][]string{
		wire.Precreate: {"FACE_TO_FACE_PAYMENT", "QR_CODE_OFFLINE"},
		wire.WAPPay:    {"QUICK_WAP_WAY"},
		wire.PagePay:   {"FAST_INSTANT_TRADE_PAY"},
		wire.AppPay:    {"QUICK_MSECURITY_PAY"},
	}[c.Get("method")]
	if !numberPattern.MatchString(number) || amount == 0 || subject == "" || strings.ContainsAny(subject, "/=&") ||
		!slices.Contains(products, c.business["product_code"]) {
		return nil, businessFailure("ACQ.INVALID_PARAMETER")
	}
	switch t := s.find(number); {
	case t == nil:
		expiresAt, err := s.deadline(c)
		if err != nil {
			return nil, err
		}
		now := s.config.Now()
		s.trades[number] = &Trade{
			Number: number, TradeNo: fmt.Sprintf("%s22%018d", now.Format("20060102"), len(s.trades)+1),
			Subject: subject, Amount: amount, CreatedAt: now, ExpiresAt: expiresAt, Refunds: map[string]domain.Money{},
			NotifyURL: c.Get("notify_url"), ReturnURL: c.Get("return_url"), QuitURL: c.business["quit_url"],
		}
	case t.Status == wire.TradeClosed:
		return nil, businessFailure("ACQ.TRADE_HAS_CLOSE")
	case !t.PaidAt.IsZero():
		return nil, businessFailure("ACQ.TRADE_HAS_SUCCESS")
	case t.Amount != amount || t.Subject != subject:
		return nil, businessFailure("ACQ.CONTEXT_INCONSISTENT")
	}
	return reply{"out_trade_no": number, "qr_code": s.tradeURL(number)}, nil
}

func (s *Simulator) deadline(c call) (time.Time, error) {
	now, method := s.config.Now(), c.Get("method")
	asked, err := wire.ParseTime(cmp.Or(c.business["time_expire"], wire.FormatTime(now.Add(longestWait))))
	wait := asked.Sub(now)
	switch {
	case err != nil, (method == wire.WAPPay || method == wire.PagePay) && (wait < time.Minute || wait > longestWait):
		return time.Time{}, businessFailure("ACQ.INVALID_PARAMETER")
	case wait <= 0:
		return time.Time{}, businessFailure("ACQ.NOW_TIME_AFTER_EXPIRE_TIME_ERROR")
	case method == wire.Precreate:
		return now.Add(min(wait, qrLifetime)), nil
	default:
		return asked, nil
	}
}

// existing returns the trade that a call names, once the buyer has opened it.
func (s *Simulator) existing(c call) (*Trade, reply, error) {
	t := s.find(c.business["out_trade_no"])
	if t == nil || t.Status == "" {
		return nil, nil, businessFailure("ACQ.TRADE_NOT_EXIST")
	}
	return t, reply{"out_trade_no": t.Number, "trade_no": t.TradeNo}, nil
}

func (s *Simulator) query(c call) (reply, error) {
	t, result, err := s.existing(c)
	if err != nil {
		return nil, err
	}
	result["trade_status"], result["total_amount"] = t.Status, t.Amount.String()
	if !t.PaidAt.IsZero() {
		result["send_pay_date"] = wire.FormatTime(t.PaidAt)
	}
	return result, nil
}

func (s *Simulator) close(c call) (reply, error) {
	t, result, err := s.existing(c)
	if err != nil {
		return nil, err
	}
	if t.Status != wire.WaitBuyerPay {
		return nil, businessFailure("ACQ.TRADE_STATUS_ERROR")
	}
	t.Status = wire.TradeClosed
	s.announce(t, s.delivery, map[string]string{"gmt_close": wire.FormatTime(s.config.Now())})
	return result, nil
}

func (s *Simulator) refund(c call) (reply, error) {
	t, result, err := s.existing(c)
	if err != nil {
		return nil, err
	}
	amount, _ := domain.ParseMoney(c.business["refund_amount"])
	number := cmp.Or(c.business["out_request_no"], t.Number)
	earlier, repeated := t.Refunds[number]
	switch {
	case repeated && earlier != amount:
		return nil, businessFailure("ACQ.DISCORDANT_REPEAT_REQUEST")
	case repeated:
		result["fund_change"], result["refund_fee"] = "N", t.Refunded().String()
		return result, nil
	case t.Status == wire.TradeFinished:
		return nil, businessFailure("ACQ.TRADE_HAS_FINISHED")
	case t.Status == wire.TradeClosed:
		return nil, businessFailure("ACQ.TRADE_HAS_CLOSE")
	case t.Status != wire.TradeSuccess:
		return nil, businessFailure("ACQ.TRADE_STATUS_ERROR")
	case amount == 0 || amount > t.Held():
		return nil, businessFailure("ACQ.REASON_TRADE_REFUND_FEE_ERR")
	case c.business["out_request_no"] == "" && amount != t.Amount:
		return nil, businessFailure("ACQ.REFUND_AMT_NOT_EQUAL_TOTAL")
	}
	t.Refunds[number] = amount
	if t.Held() == 0 {
		t.Status = wire.TradeClosed
	}
	result["fund_change"], result["refund_fee"] = "Y", t.Refunded().String()
	s.announce(t, s.delivery, map[string]string{
		"out_biz_no": number, "refund_fee": result["refund_fee"], "gmt_refund": wire.FormatTime(s.config.Now()),
	})
	return result, nil
}

func (s *Simulator) queryRefund(c call) (reply, error) {
	t, result, err := s.existing(c)
	if err != nil {
		return nil, err
	}
	number := c.business["out_request_no"]
	if amount, ok := t.Refunds[number]; ok {
		result["out_request_no"], result["refund_amount"], result["refund_status"] = number, amount.String(), "REFUND_SUCCESS"
	}
	return result, nil
}
