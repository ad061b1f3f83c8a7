package alipay

import (
	"context"
	"errors"
	"fmt"
	"html"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain/payment"
)

// Open implements payment.Gateway. Only a QR code needs a call; the other checkouts are signed
// requests that the buyer's browser or phone delivers.
func (c *Client) Open(ctx context.Context, charge payment.Charge) (payment.Checkout, error) {
	r := request{notifyURL: c.config.NotifyURL, business: map[string]string{
		"out_trade_no": charge.Number,
		"total_amount": charge.Amount.String(),
		"subject":      charge.Subject,
		"time_expire":  wire.FormatTime(charge.ExpiresAt),
	}}
	switch charge.Method {
	case payment.AlipayQR:
		r.method, r.business["product_code"] = wire.Precreate, c.config.QRProductCode
		return c.precreate(ctx, r)
	case payment.AlipayWAP:
		r.method, r.business["product_code"], r.returnURL = wire.WAPPay, "QUICK_WAP_WAY", charge.ReturnURL
		if charge.QuitURL != "" {
			r.business["quit_url"] = charge.QuitURL
		}
		return c.webCheckout(r)
	case payment.AlipayPage:
		r.method, r.business["product_code"], r.returnURL = wire.PagePay, "FAST_INSTANT_TRADE_PAY", charge.ReturnURL
		return c.webCheckout(r)
	case payment.AlipayApp:
		r.method, r.business["product_code"] = wire.AppPay, "QUICK_MSECURITY_PAY"
		params, err := c.sign(r)
		return payment.Checkout{OrderString: params.Encode()}, err
	default:
		return payment.Checkout{}, fmt.Errorf("%s is not an Alipay method", charge.Method)
	}
}

func (c *Client) precreate(ctx context.Context, r request) (payment.Checkout, error) {
	a, err := c.call(ctx, r)
	if err == nil && a.QRCode == "" {
		err = errors.New(wire.Precreate + ": the reply holds no QR code")
	}
	return payment.Checkout{QRCode: a.QRCode}, err
}

const formHTML = `<form id="alipay-checkout" method="post" accept-charset="utf-8" action="%s">` +
	`<input type="hidden" name="biz_content" value="%s"><noscript><button>Alipay</button></noscript></form>` +
	`<script>document.getElementById("alipay-checkout").submit()</script>`

func (c *Client) webCheckout(r request) (payment.Checkout, error) {
	params, err := c.sign(r)
	if err != nil {
		return payment.Checkout{}, err
	}
	target, business := c.asPost(params)
	return payment.Checkout{
		Form:   fmt.Sprintf(formHTML, html.EscapeString(target), html.EscapeString(business)),
		PayURL: c.config.Gateway + "?" + params.Encode(),
	}, nil
}
