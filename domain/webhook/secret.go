package webhook

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// oldSecretLife gives a receiver time to take up a new secret.
const oldSecretLife = 24 * time.Hour

// Keys derives values from the shop's secret. It fails on a node that does not have it.
type Keys interface {
	MAC(ctx context.Context, purpose, message string) ([]byte, error)
}

// Issued is a webhook with the secret that was just made for it.
type Issued struct {
	Webhook *Webhook
	Secret  string
}

// RotateSecret gives the webhook a new secret. For a day, the old one signs as well.
func (s *Service) RotateSecret(ctx context.Context, id domain.ID) (*Issued, error) {
	return s.issue(ctx, func(seed string) (*Webhook, error) {
		return s.Update(ctx, id, func(w *Webhook) {
			w.Seed, w.OldSeed, w.OldSeedUntil = seed, w.Seed, new(s.Now().Add(oldSecretLife))
		})
	})
}

// issue derives the secret before its seed is saved, so that none is in use that nobody was shown.
func (s *Service) issue(ctx context.Context, save func(seed string) (*Webhook, error)) (*Issued, error) {
	seed := rand.Text()
	secret, err := s.secretOf(ctx, seed)
	if err != nil {
		return nil, err
	}
	webhook, err := save(seed)
	if err != nil {
		return nil, err
	}
	return &Issued{webhook, secret}, nil
}

func (s *Service) secretOf(ctx context.Context, seed string) (string, error) {
	key, err := s.keys.MAC(ctx, "webhook secret", seed)
	return "whsec_" + base64.StdEncoding.EncodeToString(key), err
}

func (s *Service) signingSecrets(ctx context.Context, webhook *Webhook) ([]string, error) {
	secret, err := s.secretOf(ctx, webhook.Seed)
	if err != nil || webhook.OldSeedUntil == nil || !s.Now().Before(*webhook.OldSeedUntil) {
		return []string{secret}, err
	}
	old, err := s.secretOf(ctx, webhook.OldSeed)
	return []string{secret, old}, err
}
