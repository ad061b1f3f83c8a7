package keys

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ReadSecret reads the secret that a file holds.
func ReadSecret(path string) (*Secret, error) {
	text, err := os.ReadFile(path) //nolint:gosec // The operator names the folder.
	if err != nil {
		return nil, err
	}
	secret, err := NewSecret(strings.TrimSpace(string(text)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return secret, nil
}

// KeepSecret is ReadSecret, but first generates the file if there is none. Processes that
// start together end up with the same secret.
func KeepSecret(path string) (*Secret, error) {
	if secret, err := ReadSecret(path); !errors.Is(err, fs.ErrNotExist) {
		return secret, err
	}
	if err := generate(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("generating a secret (or give one with --secret): %w", err)
	}
	return ReadSecret(path)
}

// generate links a finished draft into place, so the file is never seen half written or replaced.
func generate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".secret-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = fmt.Fprintln(draft, rand.Text()+rand.Text())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Link(draft.Name(), path)
}
