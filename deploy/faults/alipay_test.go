//go:build faults

package faults_test

import (
	"context"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
)

// startAlipay runs the simulator outside the shop, where no fault reaches its books, and returns
// the settings that connect a node to it.
func startAlipay(t *testing.T) (alipay *simulator.Simulator, settings []string) {
	folder := t.TempDir()
	ours, err := simulator.KeptKey(filepath.Join(folder, "ours"))
	require.NoError(t, err)
	theirs, err := simulator.KeptKey(filepath.Join(folder, "theirs"))
	require.NoError(t, err)
	public, err := x509.MarshalPKIXPublicKey(&theirs.PublicKey)
	require.NoError(t, err)

	server := httptest.NewUnstartedServer(nil)
	config := simulator.Config{
		URL: "http://" + server.Listener.Addr().String(), AppID: "2021000000000001", SellerID: "2088000000000001",
		AppKey: &ours.PublicKey, AlipayKey: theirs, Now: time.Now,
	}
	alipay, err = simulator.New(config)
	require.NoError(t, err)
	server.Config.Handler = alipay
	server.Start()
	t.Cleanup(server.Close)

	settings = []string{
		"PAILOU_ALIPAY_GATEWAY=" + alipay.GatewayURL(), "PAILOU_ALIPAY_APP_ID=" + config.AppID, "PAILOU_ALIPAY_SELLER_ID=" + config.SellerID,
		"PAILOU_PAYMENT_POLL_INTERVAL=1s",
	}
	for name, key := range map[string][]byte{"PRIVATE": x509.MarshalPKCS1PrivateKey(ours), "PUBLIC": public} {
		file := filepath.Join(folder, name)
		require.NoError(t, os.WriteFile(file, base64.StdEncoding.AppendEncode(nil, key), 0o600))
		settings = append(settings, "PAILOU_ALIPAY_"+name+"_KEY_FILE="+file)
	}
	return alipay, settings
}

// payAtAlipay pays a trade, and sends its notification once. If a fault swallows that, the shop
// has to find the payment by asking.
func (s *shop) payAtAlipay(ctx context.Context, number string) error {
	if err := s.alipay.Pay(number); err != nil {
		return fmt.Errorf("pay trade %s: %w", number, err)
	}
	sent := time.Now()
	switch reply, err := s.alipay.Send(ctx, s.alipay.Trade(number).Notifications[0]); {
	case err != nil:
		s.api.note(time.Since(sent), lostNotification, err.Error())
	case reply != "success":
		s.api.note(time.Since(sent), lostNotification, reply)
	default:
		s.api.note(time.Since(sent), "", "")
	}
	return nil
}
