// Package keys holds the operator's secret and the signing keys that all nodes share.
package keys

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"unicode/utf8"
)

const minSecretLength = 32

// Secret is the one thing that the nodes share and the database does not hold.
type Secret struct {
	text []byte
	box  cipher.AEAD
}

// NewSecret refuses a text that is too short to resist guessing.
func NewSecret(text string) (*Secret, error) {
	if utf8.RuneCountInString(text) < minSecretLength {
		return nil, fmt.Errorf("the secret must be at least %d characters long", minSecretLength)
	}
	secret := &Secret{text: []byte(text)}
	block, err := aes.NewCipher(secret.MAC("encryption key", ""))
	if err != nil {
		return nil, err
	}
	secret.box, err = cipher.NewGCMWithRandomNonce(block)
	return secret, err
}

// MAC returns 32 bytes that only a holder of the secret can derive from message.
// Values made for different purposes say nothing about each other.
func (s *Secret) MAC(purpose, message string) []byte {
	mac := hmac.New(sha256.New, s.text)
	mac.Write([]byte(purpose + "\x00" + message))
	return mac.Sum(nil)
}

// seal encrypts plain so that it opens only under the same label.
func (s *Secret) seal(label string, plain []byte) []byte {
	return s.box.Seal(nil, nil, plain, []byte(label))
}

func (s *Secret) open(label string, sealed []byte) ([]byte, error) {
	return s.box.Open(nil, nil, sealed, []byte(label))
}
