package partner

import (
	"context"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Grant is what a customer has let one client do. It outlives sign-ins, so consent is asked once.
type Grant struct {
	ID, UserID, ClientID domain.ID
	Scopes               Scopes
	CreatedAt            time.Time
	LastUsedAt           time.Time
}

// NeedsConsent reports whether the customer has yet to agree to the request.
func (s *Service) NeedsConsent(ctx context.Context, userID domain.ID, request CodeRequest) (bool, error) {
	// Any app on a phone can claim another's scheme, so there the customer always confirms.
	if isAppURI(request.RedirectURI) {
		return true, nil
	}
	if request.Client.Trusted {
		return false, nil
	}
	grant, err := s.store.GrantTo(ctx, userID, request.Client.ID)
	if domain.Is(err, domain.NotFound) {
		return true, nil
	}
	return err == nil && !grant.Scopes.Covers(request.Scopes), err
}

func (s *Service) widenGrant(ctx context.Context, userID, clientID domain.ID, scopes Scopes) error {
	grant, err := s.store.GrantTo(ctx, userID, clientID)
	if domain.Is(err, domain.NotFound) {
		grant, err = &Grant{ID: s.rt.NewID(), UserID: userID, ClientID: clientID, CreatedAt: s.rt.Now()}, nil
	}
	if err != nil {
		return err
	}
	grant.Scopes, grant.LastUsedAt = AllScopes().Within(slices.Concat(grant.Scopes, scopes)), s.rt.Now()
	return s.store.SaveGrant(ctx, grant)
}

// Grants lists the customer's grants, newest first.
func (s *Service) Grants(ctx context.Context, customer domain.Actor, page domain.PageRequest) (domain.Page[*Grant], error) {
	return s.store.Grants(ctx, customer.ID, page)
}

// Grant finds one of the customer's own grants.
func (s *Service) Grant(ctx context.Context, customer domain.Actor, id domain.ID) (*Grant, error) {
	grant, err := s.store.Grant(ctx, id)
	if err == nil && grant.UserID != customer.ID {
		return nil, domain.Missing("grant")
	}
	return grant, err
}

// RevokeGrant ends all of that partner's tokens for the customer, and has it sign the customer out.
func (s *Service) RevokeGrant(ctx context.Context, customer domain.Actor, id domain.ID) error {
	return s.rt.InTx(ctx, func(ctx context.Context) error {
		if err := s.accounts.Lock(ctx, customer.ID); err != nil {
			return err
		}
		grant, err := s.Grant(ctx, customer, id)
		if err != nil {
			return err
		}
		if err := s.store.DeleteGrant(ctx, id); err != nil {
			return err
		}
		return s.end(ctx, Selection{UserID: customer.ID, ClientID: grant.ClientID})
	})
}

// RevokeAll is RevokeGrant for every partner, for an account that was recovered or disabled.
func (s *Service) RevokeAll(ctx context.Context, userID domain.ID) error {
	return s.rt.InTx(ctx, func(ctx context.Context) error {
		if err := s.store.DeleteGrants(ctx, userID); err != nil {
			return err
		}
		return s.end(ctx, Selection{UserID: userID})
	})
}
