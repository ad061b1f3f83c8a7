package apptest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
)

// PaymentFields is what the calls in this file read of a payment.
const PaymentFields = `id number status method amount{amount} credit{amount} qrCode form payUrl orderString`

// A key takes long to make, so all shops share these two.
var appKey, alipayKey = sync.OnceValues(newKey), sync.OnceValues(newKey)

func newKey() (*rsa.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) }

// WithAlipay connects the shop, by the flags of a real one, to a simulator on loopback.
// The simulator sends a notification only when the test tells it to.
func WithAlipay() Option {
	return func(s *Shop) {
		ours, err := appKey()
		require.NoError(s.T, err)
		theirs, err := alipayKey()
		require.NoError(s.T, err)
		public, err := x509.MarshalPKIXPublicKey(&theirs.PublicKey)
		require.NoError(s.T, err)
		keyFile := func(der []byte) string {
			name := filepath.Join(s.T.TempDir(), "key")
			require.NoError(s.T, os.WriteFile(name, base64.StdEncoding.AppendEncode(nil, der), 0o600))
			return name
		}

		server := httptest.NewUnstartedServer(nil)
		config := simulator.Config{
			URL: "http://" + server.Listener.Addr().String(), AppID: "2021000000000001", SellerID: "2088000000000001",
			AppKey: &ours.PublicKey, AlipayKey: theirs, Now: s.Now, Transport: roundTripper{s},
		}
		s.Alipay, err = simulator.New(config)
		require.NoError(s.T, err)
		server.Config.Handler = s.Alipay
		server.Start()
		s.T.Cleanup(server.Close)
		s.flags = append(s.flags, "--alipay-gateway="+s.Alipay.GatewayURL(), "--alipay-app-id="+config.AppID, "--alipay-seller-id="+config.SellerID,
			"--alipay-private-key-file="+keyFile(x509.MarshalPKCS1PrivateKey(ours)), "--alipay-public-key-file="+keyFile(public))
	}
}

// roundTripper uses the shop's own connections, which are closed before a node stops.
type roundTripper struct{ shop *Shop }

func (r roundTripper) RoundTrip(request *http.Request) (*http.Response, error) {
	return r.shop.http.Transport.RoundTrip(request)
}

// TryPay starts a payment of an order. The fields of more are added to its PaymentStartInput.
func (c *Client) TryPay(order, method string, more ...Vars) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($input: PaymentStartInput!) { paymentStart(input: $input) { payment{`+PaymentFields+`} userErrors{code field message} } }`,
		Vars{"input": merged(Vars{"orderId": order, "method": method}, more)})
}

// Attempt starts a QR payment of an order, and returns its number.
func (c *Client) Attempt(order string) string {
	c.Shop.T.Helper()
	return c.Shop.OK(c.TryPay(order, "ALIPAY_QR")).Get("payment.number").String()
}

// Pay pays an order through Alipay, and returns the payment's number.
func (c *Client) Pay(order string) string {
	c.Shop.T.Helper()
	number := c.Attempt(order)
	c.Shop.Settle(number)
	return number
}

// Settle pays a trade at Alipay, and has the shop accept its notification.
func (s *Shop) Settle(number string) {
	s.T.Helper()
	require.NoError(s.T, s.Alipay.Pay(number))
	require.Equal(s.T, "success", s.Notify(s.Alipay.Trade(number).Notifications[0]))
}

// Notify signs and sends a notification, and returns the shop's answer. It is safe in any goroutine.
func (s *Shop) Notify(notification simulator.Notification) string {
	s.T.Helper()
	answer, err := s.Alipay.Send(s.T.Context(), notification)
	assert.NoError(s.T, err)
	return answer
}

// TryTopUp starts a QR top-up under a new key, unless more says otherwise.
func (c *Client) TryTopUp(amount string, more ...Vars) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($input: WalletTopUpInput!) { walletTopUp(input: $input) { payment{`+PaymentFields+`} userErrors{code field message} } }`,
		Vars{"input": merged(Vars{"idempotencyKey": c.Shop.Unique("key"), "amount": amount, "method": "ALIPAY_QR"}, more)})
}

// TopUp adds to the wallet through Alipay.
func (c *Client) TopUp(amount string, more ...Vars) {
	c.Shop.T.Helper()
	c.Shop.Settle(c.Shop.OK(c.TryTopUp(amount, more...)).Get("payment.number").String())
}

// Wallet returns the balance.
func (c *Client) Wallet() string {
	c.Shop.T.Helper()
	return c.Must(`{ me { walletBalance{amount} } }`, nil).Get("walletBalance.amount").String()
}

// TryRefund has staff refund an order under a new key. The fields of extent complete the OrderRefundInput.
func (s *Shop) TryRefund(order string, extent ...Vars) Reply {
	s.T.Helper()
	return s.Staff().Do(`mutation($input: OrderRefundInput!) { orderRefund(input: $input) { order{status refunded{amount}} userErrors{code field message} } }`,
		Vars{"input": merged(Vars{"idempotencyKey": s.Unique("key"), "orderId": order}, extent)})
}

// TryShip has staff ship an order.
func (s *Shop) TryShip(order string) Reply {
	s.T.Helper()
	return s.Staff().Do(`mutation($id: ID!) { orderShip(id: $id, carrier: "顺丰", trackingNumber: "SF1") { order{status} userErrors{code message} } }`, Vars{"id": order})
}

// TryConfirm confirms that an order arrived.
func (c *Client) TryConfirm(order string) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($id: ID!) { orderConfirmReceipt(id: $id) { order{status} userErrors{code message} } }`, Vars{"id": order})
}

// Books reads what has become of an order's money.
func (c *Client) Books(order string) gjson.Result {
	c.Shop.T.Helper()
	return c.Must(`query($id: ID!) { order(id: $id) { status total{amount} refunded{amount} refundable{amount} timeline{kind}
		payments{id number status returnCause} refunds{id status cause amount{amount} lines{line{sku} quantity}} } }`, Vars{"id": order})
}
