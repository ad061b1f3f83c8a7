package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/pailou-shop/pailou/adapters/alipay"
)

const alipayCurrency = "CNY"

// AlipayFlags names the shop's Alipay app.
type AlipayFlags struct {
	Gateway        string `placeholder:"URL" help:"Alipay's gateway.do. Without it the shop takes only the wallet."`
	AppID          string `name:"app-id" placeholder:"ID" help:"The app's id."`
	SellerID       string `name:"seller-id" placeholder:"ID" help:"The merchant's PID, which begins with 2088."`
	PrivateKeyFile string `placeholder:"FILE" help:"The app's RSA private key."`
	PublicKeyFile  string `placeholder:"FILE" help:"Key mode: Alipay's public key, not the app's."`
	AppCertFile    string `placeholder:"FILE" help:"Certificate mode: the app's certificate."`
	CertFile       string `placeholder:"FILE" help:"Certificate mode: Alipay's certificate."`
	RootCertFile   string `placeholder:"FILE" help:"Certificate mode: Alipay's root certificates."`
	QRProductCode  string `name:"qr-product-code" placeholder:"FACE_TO_FACE_PAYMENT" help:"The product code that your contract gives QR payments."`
}

// alipayClient returns nil if the shop does not take Alipay.
func (a *App) alipayClient() (*alipay.Client, error) {
	flags := a.Config.Treasury.Alipay
	config := alipay.Config{
		Gateway: flags.Gateway, AppID: flags.AppID, SellerID: flags.SellerID, QRProductCode: flags.QRProductCode,
		NotifyURL: a.PublicURL.String() + alipay.NotifyPath, Now: a.Runtime.Now,
	}
	var err error
	switch given, inYuan := flags != (AlipayFlags{}), a.Settings.Currency == alipayCurrency; {
	case given && a.Config.Demo:
		err = errors.New("--demo pays through its simulator, so it takes no --alipay flags")
	case given && !inYuan:
		err = fmt.Errorf("the --alipay flags need a shop in %s, and this one is in %s", alipayCurrency, a.Settings.Currency)
	case given:
		config.Keys, err = flags.keys()
	case a.Config.Demo && inYuan:
		err = a.simulateAlipay(&config)
	default:
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return alipay.NewClient(config)
}

func (f AlipayFlags) keys() (alipay.Keys, error) {
	if f.Gateway == "" || f.AppID == "" || f.SellerID == "" || f.PrivateKeyFile == "" {
		return alipay.Keys{}, errors.New("taking Alipay needs all of --alipay-gateway, --alipay-app-id, --alipay-seller-id and --alipay-private-key-file")
	}
	var unread error
	read := func(name string) []byte {
		content, err := os.ReadFile(name) //nolint:gosec // The operator names the file.
		unread = errors.Join(unread, err)
		return content
	}
	var keys alipay.Keys
	var err error
	switch {
	case f.PublicKeyFile != "" && f.AppCertFile+f.CertFile+f.RootCertFile == "":
		keys, err = alipay.ParseKeys(read(f.PrivateKeyFile), read(f.PublicKeyFile))
	case f.PublicKeyFile == "" && f.AppCertFile != "" && f.CertFile != "" && f.RootCertFile != "":
		keys, err = alipay.ParseCertificates(read(f.PrivateKeyFile), read(f.AppCertFile), read(f.CertFile), read(f.RootCertFile))
	default:
		err = errors.New("give either --alipay-public-key-file, or all of --alipay-app-cert-file, --alipay-cert-file and --alipay-root-cert-file")
	}
	return keys, cmp.Or(unread, err)
}
