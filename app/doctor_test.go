package app_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/mail/mailtest"
	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
)

// doctorFindings examines the shop with these flags, and returns the findings by part.
func doctorFindings(t *testing.T, shop *apptest.Shop, flags ...string) map[string]app.Finding {
	t.Helper()
	examined, err := app.Open(t.Context(), shop.Config(append([]string{"--public-url=" + shop.URL}, flags...)...), app.Options{Now: shop.Now})
	require.NoError(t, err)
	defer func() { require.NoError(t, examined.Close()) }()
	findings := map[string]app.Finding{}
	for _, finding := range examined.Doctor(t.Context()) {
		findings[finding.Part] = finding
	}
	return findings
}

// doctorVerdicts returns what is not sound, apart from the settings of servers that tests share.
func doctorVerdicts(t *testing.T, shop *apptest.Shop, flags ...string) map[string]app.Verdict {
	t.Helper()
	verdicts := map[string]app.Verdict{}
	for part, finding := range doctorFindings(t, shop, flags...) {
		if finding.Verdict != app.Sound && part != "durability" && !strings.HasPrefix(part, "redis ") {
			verdicts[finding.Part] = finding.Verdict
		}
	}
	return verdicts
}

func TestDoctorFindsEachFaultAndNoOther(t *testing.T) {
	t.Parallel()
	inbox := mailtest.Start(t)
	shop, otherShop := apptest.Start(t, apptest.Flags("--smtp-url="+inbox.URL, "--mail-from=shop@example.com")), apptest.Start(t)
	// It speaks neither HTTP nor Redis.
	mute := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer mute.Close()
	notAShop := httptest.NewServer(http.NotFoundHandler())
	defer notAShop.Close()

	require.Equal(t, map[string]app.Verdict{"database": app.Warning}, doctorVerdicts(t, shop))
	shop.Admin()
	require.Empty(t, doctorVerdicts(t, shop))

	for flag, want := range map[string]map[string]app.Verdict{
		"--secret=another secret than the shop's own one":                {"keys": app.Failing},
		"--redis-url=redis://" + mute.Listener.Addr().String():           {"redis": app.Failing},
		"--public-url=http://shop.example":                               {"public URL": app.Failing},
		"--public-url=" + otherShop.URL:                                  {"public URL": app.Failing},
		"--public-url=" + notAShop.URL:                                   {"public URL": app.Failing},
		"--public-url=" + mute.URL:                                       {"public URL": app.Warning},
		"--smtp-url=":                                                    {"mail": app.Warning},
		"--smtp-url=" + strings.Replace(inbox.URL, "p%2Fss", "wrong", 1): {"mail": app.Failing},
	} {
		require.Equal(t, want, doctorVerdicts(t, shop, flag), flag)
	}
	require.Empty(t, inbox.Received())

	for _, skew := range []time.Duration{time.Minute, -time.Minute} {
		shop.SetTime(time.Now().Add(skew))
		require.Equal(t, map[string]app.Verdict{"clock": app.Warning}, doctorVerdicts(t, shop))
	}
}
