package alipay_test

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"log/slog"
	"math/big"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay"
	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
	"github.com/pailou-shop/pailou/domain/payment"
)

const appID, sellerID = "2021000000000001", "2088000000000001"

// awkwardSubject has what breaks clients that decode twice or escape too much.
const awkwardSubject = `龙井 100% "新茶" + <罐>`

var appKey, alipayKey = sync.OnceValue(newKey), sync.OnceValue(newKey)

func newKey() *rsa.PrivateKey {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		panic(err)
	}
	return key
}

func keyMode() alipay.Keys { return alipay.Keys{App: appKey(), Alipay: &alipayKey().PublicKey} }

func asPEM(kind string, der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})
}

func privatePEM(key *rsa.PrivateKey) []byte {
	return asPEM("RSA PRIVATE KEY", x509.MarshalPKCS1PrivateKey(key))
}

func publicDER(t *testing.T, key *rsa.PrivateKey) []byte {
	der, err := x509.MarshalPKIXPublicKey(&key.PublicKey)
	require.NoError(t, err)
	return der
}

func certificate(t *testing.T, key *rsa.PrivateKey, name string, serial int64) []byte {
	template := &x509.Certificate{
		SerialNumber: big.NewInt(serial), NotAfter: time.Now().Add(time.Hour),
		Subject: pkix.Name{Country: []string{"CN"}, Organization: []string{"Test"}, OrganizationalUnit: []string{"CA"}, CommonName: name},
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key)
	require.NoError(t, err)
	return asPEM("CERTIFICATE", der)
}

type certificates struct{ app, alipay, root []byte }

func newCertificates(t *testing.T) certificates {
	return certificates{
		app:    certificate(t, appKey(), "App", 1001),
		alipay: certificate(t, alipayKey(), "Alipay", 1002),
		root:   append(certificate(t, alipayKey(), "Root 1", 1), certificate(t, alipayKey(), "Root 2", 2)...),
	}
}

func (c certificates) keys(t *testing.T) alipay.Keys {
	keys, err := alipay.ParseCertificates(privatePEM(appKey()), c.app, c.alipay, c.root)
	require.NoError(t, err)
	return keys
}

// merchant is a client and a simulator that talk over loopback.
type merchant struct {
	*alipay.Client
	sim       *simulator.Simulator
	simConfig simulator.Config
	notifyURL string
	elapsed   atomic.Int64
	notices   chan payment.Notice
	// failure is what recording a notice returns.
	failure atomic.Pointer[error]
}

func newMerchant(t *testing.T, keys alipay.Keys) *merchant {
	mux := http.NewServeMux()
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	m := &merchant{notifyURL: server.URL + alipay.NotifyPath, notices: make(chan payment.Notice, 100)}
	m.simConfig = simulator.Config{
		URL: server.URL, AppID: appID, SellerID: sellerID, AppKey: &appKey().PublicKey, AlipayKey: alipayKey(), Now: m.now,
		AppCertSN: keys.AppCertSN, AlipayCertSN: keys.AlipayCertSN, RootCertSN: keys.RootCertSN, BooksFile: t.TempDir() + "/books.json",
	}
	var err error
	m.sim, err = simulator.New(m.simConfig)
	require.NoError(t, err)
	m.Client = m.client(t, m.sim.GatewayURL(), keys)
	mux.Handle("/", m.sim)
	mux.Handle(alipay.NotifyPath, m.NotifyHandler(slog.New(slog.DiscardHandler), func(_ context.Context, n payment.Notice) error {
		if failure := m.failure.Load(); failure != nil {
			return *failure
		}
		m.notices <- n
		return nil
	}))
	return m
}

func (m *merchant) now() time.Time { return time.Now().Add(time.Duration(m.elapsed.Load())) }

func (m *merchant) client(t *testing.T, gateway string, keys alipay.Keys) *alipay.Client {
	client, err := alipay.NewClient(alipay.Config{Gateway: gateway, AppID: appID, SellerID: sellerID, Keys: keys, NotifyURL: m.notifyURL, Now: m.now})
	require.NoError(t, err)
	return client
}

func (m *merchant) open(t *testing.T, number string, method payment.Method) payment.Checkout {
	checkout, err := m.Open(t.Context(), payment.Charge{
		Number: number, Method: method, Amount: 88_88, Subject: awkwardSubject, ExpiresAt: m.now().Add(30 * time.Minute),
		ReturnURL: m.simConfig.URL + "/?from=alipay&paid=1", QuitURL: m.simConfig.URL + "/?quit",
	})
	require.NoError(t, err)
	return checkout
}

// paid makes a paid trade, and returns its notification unsent.
func (m *merchant) paid(t *testing.T, number string) simulator.Notification {
	m.open(t, number, payment.AlipayQR)
	require.NoError(t, m.sim.Pay(number))
	return m.sim.Trade(number).Notifications[0]
}

func (m *merchant) state(t *testing.T, number string) payment.TradeState {
	trade, err := m.Query(t.Context(), number)
	require.NoError(t, err)
	return trade.State
}
