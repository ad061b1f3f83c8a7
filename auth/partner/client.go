package partner

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// MaxSecretOverlap bounds how long a rotated secret may go on working.
const MaxSecretOverlap = 30 * 24 * time.Hour

var clientIDPattern = regexp.MustCompile(`^client-[a-z0-9]{1,57}$`)

// Client is a partner's registration.
type Client struct {
	ID domain.ID
	// ClientID is its name in OAuth. It never looks like a customer's "sub", which is a number.
	ClientID     string
	Confidential bool
	Settings
	SecretHash string
	// The secret before the last rotation works until OldSecretUntil.
	OldSecretHash  string
	OldSecretUntil time.Time
	CreatedAt      time.Time
}

// MayReturnTo reports whether a sign-in may end at uri.
func (c *Client) MayReturnTo(uri string) bool { return slices.Contains(c.RedirectURIs, uri) }

// MayLeaveTo reports whether a sign-out may end at uri.
func (c *Client) MayLeaveTo(uri string) bool {
	return slices.Contains(c.PostLogoutRedirectURIs, uri) || len(c.PostLogoutRedirectURIs) == 0 && c.MayReturnTo(uri)
}

// CreateClient registers a partner. The secret is returned this once, and is empty for a public client.
func (s *Service) CreateClient(ctx context.Context, confidential bool, settings Settings) (client *Client, secret string, err error) {
	if confidential {
		secret = newClientSecret()
	}
	if client, err = s.CreateClientAs(ctx, "client-"+strings.ToLower(rand.Text()), secret, settings); err != nil {
		return nil, "", err
	}
	return client, secret, nil
}

// CreateClientAs is CreateClient with credentials that are known beforehand, as the demo's are.
func (s *Service) CreateClientAs(ctx context.Context, clientID, secret string, settings Settings) (*Client, error) {
	now := s.rt.Now()
	client := &Client{ID: s.rt.NewID(), ClientID: clientID, Confidential: secret != "", Settings: settings, OldSecretUntil: now, CreatedAt: now}
	if client.Scopes == nil {
		client.Scopes = Scopes{ScopeOpenID, ScopeProfile, ScopeEmail}
	}
	if client.Confidential {
		client.SecretHash = hash(secret)
	}
	if err := s.checkSettings(ctx, client, nil); err != nil {
		return nil, err
	}
	return client, s.store.AddClient(ctx, client)
}

// UpdateClient applies edit. Disabling a client ends its tokens for good.
func (s *Service) UpdateClient(ctx context.Context, id domain.ID, edit func(*Settings)) (*Client, error) {
	return s.changeClient(ctx, id, func(ctx context.Context, client *Client) error {
		audiences := client.ExchangeAudiences
		edit(&client.Settings)
		if err := s.checkSettings(ctx, client, audiences); err != nil || !client.Disabled {
			return err
		}
		return s.store.Revoke(ctx, Selection{ClientID: id})
	})
}

// RotateSecret returns a new secret. The old one works for overlap more, so that the partner
// can switch without an outage.
func (s *Service) RotateSecret(ctx context.Context, id domain.ID, overlap time.Duration) (client *Client, secret string, err error) {
	secret = newClientSecret()
	client, err = s.changeClient(ctx, id, func(_ context.Context, client *Client) error {
		if !client.Confidential {
			return domain.Refuse(domain.InvalidState, "A public client has no secret.")
		}
		client.OldSecretHash, client.OldSecretUntil = "", s.rt.Now().Add(overlap)
		if overlap > 0 {
			client.OldSecretHash = client.SecretHash
		}
		client.SecretHash = hash(secret)
		return nil
	})
	if err != nil {
		return nil, "", err
	}
	return client, secret, nil
}

func (s *Service) changeClient(ctx context.Context, id domain.ID, change func(context.Context, *Client) error) (*Client, error) {
	return domain.InTx(ctx, s.rt, func(ctx context.Context) (*Client, error) {
		client, err := s.store.LockClient(ctx, id)
		if err != nil {
			return nil, err
		}
		if err := change(ctx, client); err != nil {
			return nil, err
		}
		return client, s.store.SaveClient(ctx, client)
	})
}

// Client finds a client, disabled or not.
func (s *Service) Client(ctx context.Context, id domain.ID) (*Client, error) {
	return s.store.Client(ctx, id)
}

// ClientsByID returns those of the clients that exist.
func (s *Service) ClientsByID(ctx context.Context, ids []domain.ID) ([]*Client, error) {
	return s.store.ClientsByID(ctx, ids)
}

// Clients lists the clients, newest first.
func (s *Service) Clients(ctx context.Context, page domain.PageRequest) (domain.Page[*Client], error) {
	return s.store.Clients(ctx, page)
}

// ActiveClient finds a client that is not disabled, by the name that it gave.
func (s *Service) ActiveClient(ctx context.Context, clientID string) (*Client, error) {
	client, err := s.clientNamed(ctx, clientID)
	if domain.Is(err, domain.NotFound) || err == nil && client.Disabled {
		return nil, refuse("invalid_client", "The client_id is unknown or disabled.")
	}
	return client, err
}

// clientNamed keeps odd names from the database, which may choke on them or compare them loosely.
func (s *Service) clientNamed(ctx context.Context, clientID string) (*Client, error) {
	if !clientIDPattern.MatchString(clientID) {
		return nil, domain.Missing("client")
	}
	return s.store.ClientNamed(ctx, clientID)
}

// AuthenticateClient needs the secret of a confidential client, and none from a public one.
func (s *Service) AuthenticateClient(ctx context.Context, clientID, secret string) (*Client, error) {
	client, err := s.ActiveClient(ctx, clientID)
	if err != nil {
		return nil, err
	}
	given := hash(secret)
	if equal(given, client.SecretHash) || equal(given, client.OldSecretHash) && s.rt.Now().Before(client.OldSecretUntil) ||
		!client.Confidential && secret == "" {
		return client, nil
	}
	return nil, refuse("invalid_client", "The client's secret is missing or wrong.")
}

func newClientSecret() string { return rand.Text() + rand.Text() }

func equal(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
