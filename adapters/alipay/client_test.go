package alipay_test

import (
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/pailou-shop/pailou/adapters/alipay"
	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/adapters/alipay/wire"
	"github.com/pailou-shop/pailou/domain/payment"
)

func TestATradeFromCodeToFullRefund(t *testing.T) {
	t.Parallel()
	for mode, keys := range map[string]alipay.Keys{"keys": keyMode(), "certificates": newCertificates(t).keys(t)} {
		t.Run(mode, func(t *testing.T) {
			m := newMerchant(t, keys)
			require.Equal(t, m.simConfig.URL+"/trades/P1", m.open(t, "P1", payment.AlipayQR).QRCode)
			require.Equal(t, payment.TradeAbsent, m.state(t, "P1"))
			require.NoError(t, m.sim.Scan("P1"))
			require.Equal(t, payment.TradeUnpaid, m.state(t, "P1"))
			require.NoError(t, m.sim.Pay("P1"))
			trade, err := m.Query(t.Context(), "P1")
			require.NoError(t, err)
			require.Equal(t, payment.Trade{Number: "P1", GatewayNumber: m.sim.Trade("P1").TradeNo, State: payment.TradePaid, Amount: 88_88}, trade)

			yes := func(answer bool, err error) bool {
				require.NoError(t, err)
				return answer
			}
			part := payment.Payout{PaymentNumber: "P1", Number: "R1", Amount: 8_88}
			require.False(t, yes(m.Refunded(t.Context(), part)))
			require.True(t, yes(m.Refund(t.Context(), part)))
			require.False(t, yes(m.Refund(t.Context(), part)), "a repeat moves nothing")
			require.True(t, yes(m.Refunded(t.Context(), part)))

			_, err = m.Refund(t.Context(), payment.Payout{PaymentNumber: "P1", Number: "R2", Amount: 80_01})
			require.True(t, rejection(t, err).Final)
			require.True(t, yes(m.Refund(t.Context(), payment.Payout{PaymentNumber: "P1", Number: "R3", Amount: 80_00})))
			require.Equal(t, payment.TradeClosed, m.state(t, "P1"))
		})
	}
}

func rejection(t *testing.T, err error) *payment.Rejection {
	var rejected *payment.Rejection
	require.ErrorAs(t, err, &rejected)
	return rejected
}

func TestOnlyAScannedCodeCanBeClosed(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	m.open(t, "P1", payment.AlipayQR)

	require.Equal(t, "ACQ.TRADE_NOT_EXIST", rejection(t, m.Close(t.Context(), "P1")).Code)
	require.NoError(t, m.sim.Scan("P1"))
	require.NoError(t, m.Close(t.Context(), "P1"))
	require.ErrorIs(t, m.sim.Pay("P1"), simulator.ErrNotPayable)
}

func TestATradeCannotBePaidAfterItsDeadline(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	m.open(t, "P1", payment.AlipayQR)
	require.NoError(t, m.sim.Scan("P1"))

	m.elapsed.Store(int64(30 * time.Minute))

	require.ErrorIs(t, m.sim.Pay("P1"), simulator.ErrNotPayable)
	require.Equal(t, payment.TradeClosed, m.state(t, "P1"))
}

func body(t *testing.T) func(*http.Response, error) string {
	return func(resp *http.Response, err error) string {
		require.NoError(t, err)
		defer func() { _ = resp.Body.Close() }()
		text, err := io.ReadAll(resp.Body)
		require.NoError(t, err)
		return string(text)
	}
}

func TestEveryCheckoutLeadsToThePayPage(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	form := regexp.MustCompile(`action="([^"]*)".* value="([^"]*)"`).FindStringSubmatch(m.open(t, "form", payment.AlipayPage).Form)

	for number, page := range map[string]string{
		"qr":   body(t)(http.Get(m.open(t, "qr", payment.AlipayQR).QRCode)),
		"wap":  body(t)(http.Get(m.open(t, "wap", payment.AlipayWAP).PayURL)),
		"app":  body(t)(http.Get(m.sim.GatewayURL() + "?" + m.open(t, "app", payment.AlipayApp).OrderString)),
		"form": body(t)(http.PostForm(html.UnescapeString(form[1]), url.Values{"biz_content": {html.UnescapeString(form[2])}})),
	} {
		require.Contains(t, page, "/trades/"+number+"/pay")
		require.NotContains(t, page, "<罐>")
		require.Equal(t, awkwardSubject, m.sim.Trade(number).Subject)
	}
	require.Equal(t, m.simConfig.URL+"/?quit", m.sim.Trade("wap").QuitURL)

	resp, err := http.PostForm(m.simConfig.URL+"/trades/wap/pay", nil)
	require.Contains(t, body(t)(resp, err), "Paid")
	require.Equal(t, m.simConfig.URL+"/?from=alipay&paid=1", resp.Request.URL.String())
	require.Len(t, m.notices, 1)
}

func TestTheSimulatorRefusesAnotherKeyOrMode(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	for code, keys := range map[string]alipay.Keys{
		"isv.invalid-signature":   {App: alipayKey(), Alipay: &alipayKey().PublicKey},
		"isv.invalid-app-cert-sn": newCertificates(t).keys(t),
	} {
		_, err := m.client(t, m.sim.GatewayURL(), keys).Query(t.Context(), "P1")
		require.Equal(t, code, rejection(t, err).Code)
	}
}

func TestTheSimulatorKeepsItsBooksAcrossARestart(t *testing.T) {
	t.Parallel()
	m := newMerchant(t, keyMode())
	m.paid(t, "P1")

	restarted, err := simulator.New(m.simConfig)

	require.NoError(t, err)
	require.EqualValues(t, 88_88, restarted.Trade("P1").Held())
	require.NoError(t, restarted.SendDue(t.Context()))
	require.Len(t, m.notices, 1)
}

func signedReply(t *testing.T, key, answer string) string {
	signature, err := wire.Sign(alipayKey(), []byte(answer))
	require.NoError(t, err)
	return fmt.Sprintf(`{"sign":%q, %q: %s}`, signature, key, answer)
}

func queryAnswered(t *testing.T, keys alipay.Keys, reply string) (payment.Trade, error) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, reply) }))
	defer server.Close()
	return new(merchant).client(t, server.URL, keys).Query(t.Context(), "P1")
}

const (
	queryKey   = "alipay_trade_query_response"
	paidAnswer = `{"code":"10000", "out_trade_no":"P1","trade_status":"TRADE_SUCCESS","total_amount":"1.00"}`
)

func TestDoubtfulRepliesLeaveTheOutcomeUnknown(t *testing.T) {
	t.Parallel()
	honest := signedReply(t, queryKey, paidAnswer)
	trade, err := queryAnswered(t, keyMode(), honest)
	require.NoError(t, err)
	require.Equal(t, payment.TradePaid, trade.State)

	for name, reply := range map[string]string{
		"altered":        regexp.MustCompile(`"1\.00"`).ReplaceAllString(honest, `"9.00"`),
		"unsigned":       `{"` + queryKey + `":` + paidAnswer + `}`,
		"unsigned error": `{"error_response":{"code":"40004","sub_code":"ACQ.TRADE_NOT_EXIST"}}`,
		"second answer":  honest[:len(honest)-1] + `,"` + queryKey + `":{"code":"40004","sub_code":"ACQ.TRADE_NOT_EXIST"}}`,
		"another trade":  signedReply(t, queryKey, `{"code":"10000","out_trade_no":"P2","trade_status":"TRADE_SUCCESS","total_amount":"1.00"}`),
		"no trade":       signedReply(t, queryKey, `{"code":"10000","trade_status":"TRADE_SUCCESS","total_amount":"1.00"}`),
		"another method": signedReply(t, "alipay_trade_close_response", paidAnswer),
		"unavailable":    signedReply(t, queryKey, `{"code":"20000","sub_code":"isp.unknow-error"}`),
		"system error":   signedReply(t, queryKey, `{"code":"40004","sub_code":"ACQ.SYSTEM_ERROR"}`),
		"a proxy's page": "<html>Bad gateway</html>",
	} {
		_, err := queryAnswered(t, keyMode(), reply)
		require.Error(t, err, name)
		_, rejected := errors.AsType[*payment.Rejection](err)
		require.False(t, rejected, name)
	}
}

func TestAReplyInGBKIsVerifiedAndRead(t *testing.T) {
	t.Parallel()
	// The second byte of 錦 in GBK is a backslash.
	answer, err := simplifiedchinese.GBK.NewEncoder().String(`{"code":"40006","sub_code":"isv.insufficient-isv-permissions","sub_msg":"权限不足錦"}`)
	require.NoError(t, err)

	_, err = queryAnswered(t, keyMode(), signedReply(t, "error_response", answer))

	require.Equal(t, &payment.Rejection{Code: "isv.insufficient-isv-permissions", Message: "权限不足錦"}, rejection(t, err))
}

func TestARotatedCertificateIsNamedInTheError(t *testing.T) {
	t.Parallel()
	_, err := queryAnswered(t, newCertificates(t).keys(t), `{"`+queryKey+`":`+paidAnswer+`,"alipay_cert_sn":"new","sign":"AAAA"}`)
	require.ErrorContains(t, err, "download Alipay's new certificate")
}
