// Package partner decides what partner sites may do in a customer's name: it keeps their
// registrations and the customers' grants, and issues and checks their tokens.
// Package oidc puts it on the wire.
package partner

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// Store keeps clients, grants and authorizations. A missing one is NOT_FOUND.
type Store interface {
	AddClient(ctx context.Context, client *Client) error
	// LockClient reads the client and holds it until the transaction ends.
	LockClient(ctx context.Context, id domain.ID) (*Client, error)
	SaveClient(ctx context.Context, client *Client) error
	Client(ctx context.Context, id domain.ID) (*Client, error)
	ClientNamed(ctx context.Context, clientID string) (*Client, error)
	ClientsByID(ctx context.Context, ids []domain.ID) ([]*Client, error)
	Clients(ctx context.Context, page domain.PageRequest) (domain.Page[*Client], error)

	Grant(ctx context.Context, id domain.ID) (*Grant, error)
	GrantTo(ctx context.Context, userID, clientID domain.ID) (*Grant, error)
	Grants(ctx context.Context, userID domain.ID, page domain.PageRequest) (domain.Page[*Grant], error)
	// SaveGrant keeps one grant for each customer and client.
	SaveGrant(ctx context.Context, grant *Grant) error
	DeleteGrant(ctx context.Context, id domain.ID) error
	DeleteGrants(ctx context.Context, userID domain.ID) error

	AddAuthorization(ctx context.Context, authorization *Authorization) error
	Authorization(ctx context.Context, id domain.ID) (*Authorization, error)
	AuthorizationByCode(ctx context.Context, codeHash string) (*Authorization, error)
	Authorizations(ctx context.Context, which Selection) ([]*Authorization, error)
	// Advance stores the authorization's new generation and times, unless it is revoked or
	// another request has advanced it first.
	Advance(ctx context.Context, authorization *Authorization) (advanced bool, err error)
	Revoke(ctx context.Context, which Selection) error

	// RevokeToken remembers one access token until it would have expired anyway.
	RevokeToken(ctx context.Context, tokenID string, expiresAt time.Time) error
	AnyTokenRevoked(ctx context.Context, tokenIDs []string) (bool, error)
	// DeleteExpired drops a batch of the authorizations and revoked tokens that expired before then.
	DeleteExpired(ctx context.Context, then time.Time) (int, error)
}

// Selection picks the authorizations that match every field that is set.
type Selection struct {
	ID, UserID, ClientID domain.ID
	SessionIDs           []domain.ID
	// ExceptOffline leaves out those with offline access whose code was redeemed.
	ExceptOffline bool
}

// Service is the shop as an authorization server.
type Service struct {
	rt       domain.Runtime
	store    Store
	accounts *account.Service
	sessions *auth.Sessions
	ring     *keys.Ring
	// issuer is the shop's public URL, which is also the audience of its API.
	issuer string
}

// NewService returns a service that signs as issuer.
func NewService(
	rt domain.Runtime, store Store, accounts *account.Service, sessions *auth.Sessions, ring *keys.Ring, issuer string,
) *Service {
	return &Service{rt: rt, store: store, accounts: accounts, sessions: sessions, ring: ring, issuer: issuer}
}

// Issuer is the shop's public URL.
func (s *Service) Issuer() string { return s.issuer }

// Prune drops what expired a week ago, and counts it. An authorization stays as long as its
// sign-in does: one that was renewed may yet end, and its partners are then to be told.
func (s *Service) Prune(ctx context.Context) (total int, err error) {
	for {
		deleted, err := s.store.DeleteExpired(ctx, s.rt.Now().Add(-auth.TicketLife))
		if total += deleted; deleted == 0 || err != nil {
			return total, err
		}
	}
}

// hash is enough for codes and client secrets, which are random and long.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
