package alipay

import (
	"crypto/md5" //nolint:gosec // Alipay names certificates by MD5; no trust rests on it.
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"
)

// Keys are the secrets and identities of one Alipay app.
type Keys struct {
	App *rsa.PrivateKey
	// Alipay is Alipay's public key, not the app's.
	Alipay *rsa.PublicKey
	// The serial names are set in certificate mode only.
	AppCertSN, AlipayCertSN, RootCertSN string
}

// ParseKeys reads the two files of key mode, each as PEM or as the bare base64 that Alipay hands out.
func ParseKeys(appPrivateKey, alipayPublicKey []byte) (Keys, error) {
	private, err := parsePrivateKey(appPrivateKey)
	if err != nil {
		return Keys{}, err
	}
	parsed, _ := x509.ParsePKIXPublicKey(der(alipayPublicKey))
	public, ok := parsed.(*rsa.PublicKey)
	if !ok {
		return Keys{}, errors.New("the Alipay public key file holds no RSA public key")
	}
	if private.PublicKey.Equal(public) {
		return Keys{}, errors.New("the Alipay public key file holds the app's own public key; it needs Alipay's (支付宝公钥)")
	}
	return Keys{App: private, Alipay: public}, nil
}

// ParseCertificates reads the four files of certificate mode.
func ParseCertificates(appPrivateKey, appCert, alipayCert, rootBundle []byte) (Keys, error) {
	private, err := parsePrivateKey(appPrivateKey)
	if err != nil {
		return Keys{}, err
	}
	app, err := x509.ParseCertificate(der(appCert))
	if err != nil {
		return Keys{}, fmt.Errorf("read the app's certificate: %w", err)
	}
	if !private.PublicKey.Equal(app.PublicKey) {
		return Keys{}, errors.New("the app's certificate does not belong to its private key")
	}
	alipay, err := x509.ParseCertificate(der(alipayCert))
	if err != nil {
		return Keys{}, fmt.Errorf("read Alipay's certificate: %w", err)
	}
	public, ok := alipay.PublicKey.(*rsa.PublicKey)
	if !ok || private.PublicKey.Equal(public) {
		return Keys{}, errors.New("the Alipay certificate file does not hold Alipay's RSA key")
	}
	root := rootSerialName(rootBundle)
	if root == "" {
		return Keys{}, errors.New("the Alipay root certificate file holds no RSA certificate")
	}
	return Keys{App: private, Alipay: public, AppCertSN: serialName(app), AlipayCertSN: serialName(alipay), RootCertSN: root}, nil
}

func parsePrivateKey(file []byte) (*rsa.PrivateKey, error) {
	if key, err := x509.ParsePKCS1PrivateKey(der(file)); err == nil {
		return key, nil
	}
	parsed, _ := x509.ParsePKCS8PrivateKey(der(file))
	if key, ok := parsed.(*rsa.PrivateKey); ok {
		return key, nil
	}
	return nil, errors.New("the app's private key file holds no RSA key in PKCS#1 or PKCS#8 form")
}

// der returns the first PEM block or the bare base64 of a file. The parser that follows refuses anything else.
func der(file []byte) []byte {
	if block, _ := pem.Decode(file); block != nil {
		return block.Bytes
	}
	decoded, _ := base64.StdEncoding.DecodeString(strings.TrimSpace(string(file)))
	return decoded
}

func serialName(cert *x509.Certificate) string {
	sum := md5.Sum([]byte(cert.Issuer.String() + cert.SerialNumber.String())) //nolint:gosec // See the import.
	return hex.EncodeToString(sum[:])
}

// rootSerialName skips all but RSA-signed certificates. Alipay's bundle has an SM2 one that Go cannot parse.
func rootSerialName(bundle []byte) string {
	var names []string
	for block, rest := pem.Decode(bundle); block != nil; block, rest = pem.Decode(rest) {
		cert, err := x509.ParseCertificate(block.Bytes)
		if err == nil && strings.HasSuffix(cert.SignatureAlgorithm.String(), "-RSA") {
			names = append(names, serialName(cert))
		}
	}
	return strings.Join(names, "_")
}
