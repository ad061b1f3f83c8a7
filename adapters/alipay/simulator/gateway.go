package simulator

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
)

// Fault is a way for the gateway to misbehave. Any value but the ones below is a sub_code to
// reject calls with, such as "ACQ.SELLER_BALANCE_NOT_ENOUGH".
type Fault string

// The faults.
const (
	Healthy Fault = ""
	// Down answers HTTP 503 and does nothing.
	Down Fault = "down"
	// Hung does nothing and never answers.
	Hung Fault = "hung"
	// ReplyLost does what was asked, then answers HTTP 502.
	ReplyLost Fault = "reply lost"
)

// EveryMethod stands for each method that has no fault of its own.
const EveryMethod = "*"

// SetFault makes calls of a method misbehave until it is set to Healthy.
func (s *Simulator) SetFault(method string, fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[method] = fault
}

// Calls counts the requests for a method, answered or not.
func (s *Simulator) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

func (s *Simulator) admit(method string) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls[method]++
	if fault := s.faults[method]; fault != Healthy {
		return fault
	}
	return s.faults[EveryMethod]
}

// reply is the object that a method answers with.
type reply map[string]string

// refusal is a reply other than 10000.
type refusal struct{ code, subCode string }

func (r refusal) Error() string { return r.subCode }

func businessFailure(subCode string) error { return refusal{"40004", subCode} }

// call is a request whose signature has been checked.
type call struct {
	url.Values
	business map[string]string
}

func (s *Simulator) serveGateway(w http.ResponseWriter, r *http.Request) {
	if err := r.ParseForm(); err != nil {
		http.Error(w, "The request is not a form.", http.StatusBadRequest)
		return
	}
	method := r.Form.Get("method")
	fault := s.admit(method)
	switch fault {
	case Down:
		http.Error(w, "The simulator is down on purpose.", http.StatusServiceUnavailable)
	case Hung:
		<-r.Context().Done()
	case Healthy, ReplyLost:
		result, err := s.perform(r)
		switch {
		case fault == ReplyLost:
			http.Error(w, "The simulator lost its reply on purpose.", http.StatusBadGateway)
		case err == nil && isCheckout(method):
			http.Redirect(w, r, s.tradeURL(result["out_trade_no"]), http.StatusSeeOther)
		default:
			s.writeReply(w, method, result, err)
		}
	default:
		s.writeReply(w, method, nil, businessFailure(string(fault)))
	}
}

func isCheckout(method string) bool {
	return method == wire.WAPPay || method == wire.PagePay || method == wire.AppPay
}

func (s *Simulator) perform(r *http.Request) (result reply, err error) {
	c, err := s.authenticate(r)
	if err != nil {
		return nil, err
	}
	perform, known := map[string]func(call) (reply, error){
		wire.Precreate: s.open, wire.WAPPay: s.open, wire.PagePay: s.open, wire.AppPay: s.open,
		wire.Query: s.query, wire.Close: s.close, wire.Refund: s.refund, wire.RefundQuery: s.queryRefund,
	}[c.Get("method")]
	if !known {
		return nil, refusal{"40002", "isv.invalid-method"}
	}
	err = s.change(func() (err error) {
		result, err = perform(c)
		return err
	})
	return result, err
}

func (s *Simulator) authenticate(r *http.Request) (call, error) {
	c := call{Values: r.Form}
	_, badTime := wire.ParseTime(c.Get("timestamp"))
	for _, check := range []struct {
		ok      bool
		subCode string
	}{
		{c.Get("app_id") == s.config.AppID, "isv.invalid-app-id"},
		{strings.EqualFold(r.URL.Query().Get("charset"), "utf-8"), "isv.invalid-charset"},
		{c.Get("sign_type") == "RSA2", "isv.invalid-signature-type"},
		{badTime == nil, "isv.invalid-timestamp"},
		{c.Get("version") == "1.0", "isv.invalid-parameter"},
		{c.Get("app_cert_sn") == s.config.AppCertSN, "isv.invalid-app-cert-sn"},
		{c.Get("alipay_root_cert_sn") == s.config.RootCertSN, "isv.invalid-alipay-root-cert-sn"},
		{wire.Verify(s.config.AppKey, wire.RequestContent(c.Values), c.Get("sign")) == nil, "isv.invalid-signature"},
		{json.Unmarshal([]byte(c.Get("biz_content")), &c.business) == nil, "isv.invalid-parameter"},
	} {
		if !check.ok {
			return call{}, refusal{"40002", check.subCode}
		}
	}
	return c, nil
}

// writeReply puts the signature last and escapes slashes, as Alipay does.
func (s *Simulator) writeReply(w http.ResponseWriter, method string, result reply, failure error) {
	if refused, ok := errors.AsType[refusal](failure); ok {
		result = reply{"code": refused.code, "msg": "Business Failed", "sub_code": refused.subCode, "sub_msg": "模拟器拒绝了请求"}
	} else if failure != nil {
		result = reply{"code": "20000", "msg": "Service Currently Unavailable", "sub_code": "isp.unknow-error"}
	} else {
		result["code"], result["msg"] = "10000", "Success"
	}
	key, _ := json.Marshal(wire.ReplyKey(method))
	encoded, _ := json.Marshal(result)
	signed := strings.ReplaceAll(string(encoded), "/", `\/`)
	signature, err := wire.Sign(s.config.AlipayKey, []byte(signed))
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	certificate := ""
	if s.config.AlipayCertSN != "" {
		certificate = fmt.Sprintf(`"alipay_cert_sn":%q,`, s.config.AlipayCertSN)
	}
	w.Header().Set("Content-Type", "application/json;charset=utf-8")
	_, _ = fmt.Fprintf(w, `{%s:%s,%s"sign":%q}`, key, signed, certificate, signature)
}
