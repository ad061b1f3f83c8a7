package keys

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

// Source finds this node's secret. It may make one only if mayGenerate, which is false once
// there are keys that a new secret could not open.
type Source func(mayGenerate bool) (*Secret, error)

// Given is the source of a secret that the operator supplied.
func Given(secret *Secret) Source { return func(bool) (*Secret, error) { return secret, nil } }

// InFile is the source of a secret that is generated into a file. Processes that start together
// end up with the same one.
func InFile(path string) Source {
	return func(mayGenerate bool) (*Secret, error) {
		secret, err := read(path)
		if mayGenerate && errors.Is(err, fs.ErrNotExist) {
			if err = generate(path); err == nil || errors.Is(err, fs.ErrExist) {
				secret, err = read(path)
			}
		}
		if err != nil {
			// Visitors see only the refusal; the operator also sees the cause.
			refusal := domain.Refuse(domain.Unavailable, "Sign-on is off on this node: it has no secret. Start every node with the same --secret.")
			return nil, fmt.Errorf("%w (%s)", refusal, err.Error())
		}
		return secret, nil
	}
}

func read(path string) (*Secret, error) {
	text, err := os.ReadFile(path) //nolint:gosec // The operator names the folder.
	if err != nil {
		return nil, err
	}
	return NewSecret(strings.TrimSpace(string(text)))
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
