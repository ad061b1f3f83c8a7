// Package auth establishes who is calling.
package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/unicode/norm"

	"github.com/pailou-shop/pailou/domain"
)

// HashCost is the work that Argon2id does. It is stored with each hash, so it can be raised.
type HashCost struct {
	MemoryKiB, Passes uint32
}

// RecommendedHashCost is OWASP's minimum for Argon2id.
var RecommendedHashCost = HashCost{MemoryKiB: 19 * 1024, Passes: 2}

const (
	hashFormat   = "$argon2id$v=19$m=%d,t=%d,p=1$%s"
	hashLength   = 32
	maxHashQueue = 20 * time.Second
)

// Passwords implements account.Passwords. It runs one hash for each core at most, which
// bounds the memory that a rush of sign-ins takes.
type Passwords struct {
	cost  HashCost
	slots *semaphore.Weighted
}

// NewPasswords returns a hasher.
func NewPasswords(cost HashCost) *Passwords {
	return &Passwords{cost: cost, slots: semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))}
}

// Hash returns a salted hash in the PHC string format.
func (p *Passwords) Hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, 16)
	rand.Read(salt)
	return p.hash(ctx, password, salt, p.cost)
}

// Matches reports whether password made hash.
func (p *Passwords) Matches(ctx context.Context, password, hash string) (bool, error) {
	if hash == "" {
		_, err := p.Hash(ctx, password)
		return false, err
	}
	var cost HashCost
	var saltAndKey string
	if _, err := fmt.Sscanf(hash, hashFormat, &cost.MemoryKiB, &cost.Passes, &saltAndKey); err != nil {
		return false, fmt.Errorf("reading a stored password hash: %w", err)
	}
	encodedSalt, _, _ := strings.Cut(saltAndKey, "$")
	salt, err := base64.RawStdEncoding.DecodeString(encodedSalt)
	if err != nil {
		return false, fmt.Errorf("reading a stored password hash: %w", err)
	}
	again, err := p.hash(ctx, password, salt, cost)
	return subtle.ConstantTimeCompare([]byte(again), []byte(hash)) == 1, err
}

func (p *Passwords) hash(ctx context.Context, password string, salt []byte, cost HashCost) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, maxHashQueue)
	defer cancel()
	if p.slots.Acquire(ctx, 1) != nil {
		return "", domain.Refuse(domain.Unavailable, "The shop is busy. Try again shortly.")
	}
	defer p.slots.Release(1)
	// Keyboards compose the same characters in different ways.
	key := argon2.IDKey(norm.NFKC.Bytes([]byte(password)), salt, cost.Passes, cost.MemoryKiB, 1, hashLength)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, cost.MemoryKiB, cost.Passes, encode(salt)+"$"+encode(key)), nil
}
