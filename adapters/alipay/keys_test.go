package alipay_test

import (
	"crypto/x509"
	"encoding/base64"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/alipay"
)

func TestKeysAreReadInEveryFormThatAlipayHandsOut(t *testing.T) {
	t.Parallel()
	pkcs8, err := x509.MarshalPKCS8PrivateKey(appKey())
	require.NoError(t, err)
	bare := func(der []byte) []byte { return []byte(" " + base64.StdEncoding.EncodeToString(der) + "\r\n") }

	for _, private := range [][]byte{privatePEM(appKey()), asPEM("PRIVATE KEY", pkcs8), bare(pkcs8), bare(x509.MarshalPKCS1PrivateKey(appKey()))} {
		for _, public := range [][]byte{asPEM("PUBLIC KEY", publicDER(t, alipayKey())), bare(publicDER(t, alipayKey()))} {
			keys, err := alipay.ParseKeys(private, public)
			require.NoError(t, err)
			require.True(t, keys.App.Equal(appKey()))
			require.True(t, keys.Alipay.Equal(&alipayKey().PublicKey))
		}
	}
}

func TestMixedUpKeyFilesAreExplained(t *testing.T) {
	t.Parallel()
	private, certs := privatePEM(appKey()), newCertificates(t)
	failure := func(_ alipay.Keys, err error) error { return err }

	require.ErrorContains(t, failure(alipay.ParseKeys(private, asPEM("PUBLIC KEY", publicDER(t, appKey())))), "the app's own public key")
	require.ErrorContains(t, failure(alipay.ParseKeys(private, []byte("hello"))), "no RSA public key")
	require.ErrorContains(t, failure(alipay.ParseKeys(certs.app, nil)), "private key file holds no RSA key")
	require.ErrorContains(t, failure(alipay.ParseCertificates(private, certs.alipay, certs.app, certs.root)), "does not belong")
	require.ErrorContains(t, failure(alipay.ParseCertificates(private, certs.app, certs.app, certs.root)), "Alipay's RSA key")
	require.ErrorContains(t, failure(alipay.ParseCertificates(private, certs.app, certs.alipay, nil)), "no RSA certificate")
}

func TestCertificatesAreNamedByIssuerAndSerial(t *testing.T) {
	t.Parallel()
	certs := newCertificates(t)
	certs.root = append(asPEM("CERTIFICATE", []byte("unparsable, like SM2")), certs.root...)

	keys := certs.keys(t)

	// printf 'CN=App,OU=CA,O=Test,C=CN1001' | md5sum, and so on.
	require.Equal(t, "10efcac095c1f915b6323681c2e7042b", keys.AppCertSN)
	require.Equal(t, "6cda8d8685397744b48f54645875ab1d_6e9643ef719c319cb03bae01d638613c", keys.RootCertSN)
}
