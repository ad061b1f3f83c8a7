// Package simulator stands in for Alipay in the demo shop and in tests. It checks signatures,
// keeps books, and misbehaves on request. No money moves.
package simulator

import (
	"crypto/rsa"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"time"
)

// Config describes the one merchant that the simulator knows.
type Config struct {
	// URL is where browsers reach the simulator's root, without a final slash.
	URL      string
	AppID    string
	SellerID string
	// AppKey checks the merchant's signatures, and AlipayKey makes the simulator's.
	AppKey    *rsa.PublicKey
	AlipayKey *rsa.PrivateKey
	// The serial names are set for certificate mode only.
	AppCertSN, AlipayCertSN, RootCertSN string

	Now func() time.Time
	// Transport carries notifications. It is http.DefaultTransport unless set.
	Transport http.RoundTripper
	// BooksFile keeps the trades across restarts. Without it they live in memory.
	BooksFile string
}

// Simulator is an http.Handler for the gateway, at /gateway.do, and for the buyer's pages.
type Simulator struct {
	http.Handler
	config Config

	mu       sync.Mutex
	trades   map[string]*Trade
	faults   map[string]Fault
	calls    map[string]int
	delivery Delivery
}

// New returns a simulator with the trades in config.BooksFile, if there is one.
func New(config Config) (*Simulator, error) {
	s := &Simulator{config: config, trades: map[string]*Trade{}, faults: map[string]Fault{}, calls: map[string]int{}, delivery: AtOnce}
	mux := http.NewServeMux()
	mux.HandleFunc("/gateway.do", s.serveGateway)
	mux.HandleFunc("GET /{$}", s.showTrades)
	mux.HandleFunc("GET /trades/{number}", s.showTrade)
	mux.HandleFunc("POST /trades/{number}/pay", s.pressPay)
	mux.HandleFunc("POST /trades/{number}/notifications/{index}", s.pressSend)
	s.Handler = http.MaxBytesHandler(mux, 64<<10)
	return s, s.load()
}

// GatewayURL is what a client is configured with.
func (s *Simulator) GatewayURL() string { return s.config.URL + "/gateway.do" }

func (s *Simulator) load() error {
	if s.config.BooksFile == "" {
		return nil
	}
	stored, err := os.ReadFile(s.config.BooksFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = json.Unmarshal(stored, &s.trades)
	}
	if err != nil {
		return fmt.Errorf("read the Alipay simulator's books: %w", err)
	}
	return nil
}

// change runs edit with the books locked, and saves them if it succeeds.
func (s *Simulator) change(edit func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := edit(); err != nil || s.config.BooksFile == "" {
		return err
	}
	encoded, err := json.Marshal(s.trades)
	if err != nil {
		return err
	}
	return replaceFile(s.config.BooksFile, encoded)
}

// InProcess is a transport that hands every request to a handler, whatever its host. With it a
// shop and its simulator talk without touching the network.
type InProcess struct{ http.Handler }

// RoundTrip implements http.RoundTripper.
func (p InProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	p.ServeHTTP(recorder, r.Clone(r.Context()))
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}
