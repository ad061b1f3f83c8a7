//go:build alipaysdk

package alipay_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay"
	"github.com/pailou-shop/pailou/domain/payment"
)

// TestAgainstAlipaysOwnSDK sets the scene for .ci/checks/alipay/sdk.test.ts, which holds the assertions.
func TestAgainstAlipaysOwnSDK(t *testing.T) {
	certs := newCertificates(t)
	for mode, keys := range map[string]alipay.Keys{"keys": keyMode(), "certificates": certs.keys(t)} {
		t.Run(mode, func(t *testing.T) {
			m := newMerchant(t, keys)
			notification, err := m.sim.Sign(m.paid(t, "paid"))
			require.NoError(t, err)
			credentials := map[string]string{"alipayPublicKey": string(asPEM("PUBLIC KEY", publicDER(t, alipayKey())))}
			if keys.AppCertSN != "" {
				credentials = map[string]string{
					"appCertContent": string(certs.app), "alipayPublicCertContent": string(certs.alipay), "alipayRootCertContent": string(certs.root),
				}
			}
			scene, err := json.Marshal(map[string]any{
				"root": m.simConfig.URL, "appId": appID, "privateKey": string(privatePEM(appKey())), "credentials": credentials,
				"subject": awkwardSubject, "notification": notification.Encode(),
				"ourRequests": []string{
					m.open(t, "our_app", payment.AlipayApp).OrderString,
					m.open(t, "our_wap", payment.AlipayWAP).PayURL,
					m.open(t, "our_page", payment.AlipayPage).PayURL,
				},
			})
			require.NoError(t, err)
			sceneFile := filepath.Join(t.TempDir(), "scene.json")
			require.NoError(t, os.WriteFile(sceneFile, scene, 0o600))

			node := exec.CommandContext(t.Context(), "node", "--import=tsx", "--test-reporter=spec", "alipay/sdk.test.ts")
			node.Dir = "../../.ci/checks"
			node.Env = append(os.Environ(), "TZ=Asia/Shanghai", "SCENE_FILE="+sceneFile)
			output, err := node.CombinedOutput()
			t.Log(string(output))
			require.NoError(t, err)
		})
	}
}
