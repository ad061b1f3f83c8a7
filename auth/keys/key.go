package keys

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const keyBits = 2048

// Key is a signing key as it is stored.
type Key struct {
	// Serial counts from 1. It is unique, so of two nodes that make the next key, one wins.
	Serial int
	// Name is the "kid" of the tokens that the key signs.
	Name string
	// Sealed is the private key, encrypted under the secret.
	Sealed    string
	SignsFrom time.Time
}

// Store keeps the signing keys.
type Store interface {
	// Keys lists the keys, oldest first.
	Keys(ctx context.Context) ([]Key, error)
	// AddKey does nothing if the key's serial is taken.
	AddKey(ctx context.Context, key Key) error
	DeleteKeysBefore(ctx context.Context, serial int) error
}

func (s *Secret) newKey(serial int, signsFrom time.Time) (Key, error) {
	private, err := rsa.GenerateKey(rand.Reader, keyBits)
	if err != nil {
		return Key{}, err
	}
	name := rand.Text()
	sealed := s.seal(name, x509.MarshalPKCS1PrivateKey(private))
	return Key{Serial: serial, Name: name, Sealed: base64.StdEncoding.EncodeToString(sealed), SignsFrom: signsFrom}, nil
}

type openKey struct {
	Key
	private *rsa.PrivateKey
}

func (s *Secret) openKey(key Key) (openKey, error) {
	sealed, err := base64.StdEncoding.DecodeString(key.Sealed)
	if err != nil {
		return openKey{}, err
	}
	plain, err := s.open(key.Name, sealed)
	if err != nil {
		return openKey{}, domain.Refuse(domain.Unavailable,
			"Sign-on is off on this node: its secret does not open the shop's signing keys. Start every node with the same --secret.")
	}
	private, err := x509.ParsePKCS1PrivateKey(plain)
	return openKey{key, private}, err
}
