package simulator

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// KeptKey returns the key in a file, which it makes if there is none, so that a checkout that
// was signed before a restart can still be paid.
func KeptKey(file string) (*rsa.PrivateKey, error) {
	stored, err := os.ReadFile(file) //nolint:gosec // The name is the program's own.
	if err == nil {
		return x509.ParsePKCS1PrivateKey(stored)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return nil, err
	}
	return key, replaceFile(file, x509.MarshalPKCS1PrivateKey(key))
}

// replaceFile never lets a reader see part of the content.
func replaceFile(file string, content []byte) error {
	draft := file + "." + rand.Text()
	if err := os.WriteFile(draft, content, 0o600); err != nil {
		return err
	}
	return os.Rename(draft, file)
}
