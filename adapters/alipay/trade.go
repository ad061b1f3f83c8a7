package alipay

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/payment"
)

// Query implements payment.Gateway.
func (c *Client) Query(ctx context.Context, number string) (payment.Trade, error) {
	a, err := c.call(ctx, request{method: wire.Query, business: map[string]string{"out_trade_no": number}})
	if notFound(err) {
		return payment.Trade{Number: number, State: payment.TradeAbsent}, nil
	}
	if err != nil {
		return payment.Trade{}, err
	}
	return readTrade(a.OutTradeNo, a.TradeNo, a.TradeStatus, a.TotalAmount)
}

// Close implements payment.Gateway.
func (c *Client) Close(ctx context.Context, number string) error {
	_, err := c.call(ctx, request{method: wire.Close, business: map[string]string{"out_trade_no": number}})
	return err
}

// Refund implements payment.Gateway.
func (c *Client) Refund(ctx context.Context, payout payment.Payout) (bool, error) {
	a, err := c.call(ctx, request{method: wire.Refund, business: map[string]string{
		"out_trade_no": payout.PaymentNumber, "out_request_no": payout.Number, "refund_amount": payout.Amount.String(),
	}})
	return a.FundChange == "Y", err
}

// Refunded implements payment.Gateway.
func (c *Client) Refunded(ctx context.Context, payout payment.Payout) (bool, error) {
	a, err := c.call(ctx, request{method: wire.RefundQuery, business: map[string]string{
		"out_trade_no": payout.PaymentNumber, "out_request_no": payout.Number,
	}})
	if notFound(err) {
		return false, nil
	}
	if err != nil || a.RefundStatus != "REFUND_SUCCESS" {
		return false, err
	}
	amount, _ := domain.ParseMoney(a.RefundAmount)
	if a.OutRequestNo != "" && a.OutRequestNo != payout.Number || a.RefundAmount != "" && amount != payout.Amount {
		return false, fmt.Errorf("%s: the reply concerns another refund, %q of %q", wire.RefundQuery, a.OutRequestNo, a.RefundAmount)
	}
	return true, nil
}

// notFound allows for the code with and without its "ACQ." prefix, as Alipay lists both.
func notFound(err error) bool {
	rejection, ok := errors.AsType[*payment.Rejection](err)
	return ok && strings.TrimPrefix(rejection.Code, "ACQ.") == "TRADE_NOT_EXIST"
}

func readTrade(number, gatewayNumber, status, total string) (payment.Trade, error) {
	trade := payment.Trade{Number: number, GatewayNumber: gatewayNumber}
	switch status {
	case wire.WaitBuyerPay:
		trade.State = payment.TradeUnpaid
	case wire.TradeSuccess, wire.TradeFinished:
		trade.State = payment.TradePaid
	case wire.TradeClosed:
		trade.State = payment.TradeClosed
	default:
		return payment.Trade{}, fmt.Errorf("unknown trade_status %q", status)
	}
	var err error
	if trade.Amount, err = domain.ParseMoney(total); err != nil || number == "" {
		return payment.Trade{}, fmt.Errorf("unusable out_trade_no %q or total_amount %q", number, total)
	}
	return trade, nil
}
