package partner

import (
	"context"
	"encoding/base64"
	"fmt"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	// refreshGrace lets a second tab, or a retry after a lost answer, use the token that was just spent.
	refreshGrace    = 10 * time.Second
	offlineIdleTime = 30 * 24 * time.Hour
	offlineLifetime = 180 * 24 * time.Hour
)

// Refresh trades a refresh token for its successor. Any other reuse of a spent token than a
// prompt repeat of the last refresh revokes the whole family.
func (s *Service) Refresh(ctx context.Context, client *Client, token string, asked Scopes) (*Tokens, error) {
	authorization, generation, err := s.readRefreshToken(ctx, token)
	if err != nil {
		return nil, err
	}
	if !authorization.refreshableBy(client, s.rt.Now()) {
		return nil, refuse("invalid_grant", "The refresh token is unknown, expired or revoked, or this client has lost offline access.")
	}
	if generation == authorization.Generation-1 && s.rt.Now().Sub(authorization.AdvancedAt) <= refreshGrace {
		return s.issueTokens(ctx, client, authorization, asked, "")
	}
	if generation != authorization.Generation {
		return nil, s.revokeReused(ctx, authorization, "refresh token")
	}
	next := s.nextGeneration(authorization)
	tokens, err := s.issueTokens(ctx, client, next, asked, "")
	if err != nil {
		return nil, err
	}
	if advanced, err := s.store.Advance(ctx, next); err != nil || advanced {
		return tokens, err
	}
	// Another request came first. The token is now spent or revoked, so this recurses only once.
	return s.Refresh(ctx, client, token, asked)
}

// refreshableBy is false for a nil authorization.
func (a *Authorization) refreshableBy(client *Client, now time.Time) bool {
	return a != nil && a.ClientID == client.ID && a.liveAt(now) && (!a.Offline || client.Scopes.Has(ScopeOffline))
}

func (s *Service) nextGeneration(authorization *Authorization) *Authorization {
	next := *authorization
	next.Generation, next.AdvancedAt = next.Generation+1, s.rt.Now()
	if next.Offline {
		next.ExpiresAt = next.AdvancedAt.Add(min(offlineIdleTime, offlineLifetime-next.AdvancedAt.Sub(next.CreatedAt)))
	}
	return &next
}

// refreshToken derives a token from the secret and the family's stored code hash. So no token
// is stored, yet every spent one is recognised, and racing requests get the same successor.
func (s *Service) refreshToken(ctx context.Context, authorization *Authorization, generation int) (string, error) {
	name := fmt.Sprintf("rt-%d-%d-", authorization.ID, generation)
	mac, err := s.ring.MAC(ctx, "refresh token", name+authorization.CodeHash)
	return name + base64.RawURLEncoding.EncodeToString(mac), err
}

// readRefreshToken returns a nil authorization for anything that this shop did not issue.
func (s *Service) readRefreshToken(ctx context.Context, token string) (authorization *Authorization, generation int, err error) {
	var id int64
	var mac string
	if parsed, _ := fmt.Sscanf(token, "rt-%d-%d-%s", &id, &generation, &mac); parsed != 3 {
		return nil, 0, nil
	}
	if authorization, err = s.store.Authorization(ctx, domain.ID(id)); err != nil {
		return nil, 0, unlessAtFault(err)
	}
	if genuine, err := s.refreshToken(ctx, authorization, generation); err != nil || !equal(token, genuine) {
		return nil, 0, err
	}
	return authorization, generation, nil
}
