package partner

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/domain"
)

const logoutTokenLifetime = 2 * time.Minute

// LogoutNotice says that one partner has yet to be told of the end of one sign-in.
type LogoutNotice struct {
	ClientID  domain.ID `json:"clientId"`
	UserID    domain.ID `json:"userId"`
	SessionID domain.ID `json:"sessionId"`
}

// Topic implements domain.Event.
func (LogoutNotice) Topic() string { return "sso.logout-notice" }

// SessionsEnded runs in the transaction that ends sign-ins. It ends their tokens, except those
// with offline access, and queues a notice for each partner that they entered.
func (s *Service) SessionsEnded(ctx context.Context, userID domain.ID, sessionIDs []domain.ID) error {
	if len(sessionIDs) == 0 {
		return nil
	}
	return s.end(ctx, Selection{UserID: userID, SessionIDs: sessionIDs, ExceptOffline: true})
}

func (s *Service) end(ctx context.Context, which Selection) error {
	if err := s.store.Revoke(ctx, which); err != nil {
		return err
	}
	// A partner keeps its own session whatever became of its tokens, so every one is told.
	which.ExceptOffline = false
	entered, err := s.store.Authorizations(ctx, which)
	if err != nil {
		return err
	}
	var notices []domain.Event
	for _, authorization := range entered {
		notice := domain.Event(LogoutNotice{authorization.ClientID, authorization.UserID, authorization.SessionID})
		if authorization.redeemed() && !slices.Contains(notices, notice) {
			notices = append(notices, notice)
		}
	}
	return s.rt.Publish(ctx, notices...)
}

// LogoutToken signs a notice afresh and says where to post it. The address is empty if the
// partner wants no notices.
func (s *Service) LogoutToken(ctx context.Context, notice LogoutNotice) (address, token string, err error) {
	client, err := s.store.Client(ctx, notice.ClientID)
	if err != nil || client.BackchannelLogoutURI == "" || client.Disabled {
		return "", "", err
	}
	token, err = s.ring.Sign(ctx, keys.LogoutToken, struct {
		SignInClaims
		Events map[string]struct{} `json:"events"`
	}{
		s.claims(notice.UserID, notice.SessionID, logoutTokenLifetime, client.ClientID),
		map[string]struct{}{"http://schemas.openid.net/event/backchannel-logout": {}},
	})
	return client.BackchannelLogoutURI, token, err
}

// ReadHint reads an ID token that a partner sent back to say whom it means. It may have expired.
func (s *Service) ReadHint(ctx context.Context, idToken string) (*SignInClaims, error) {
	var hint SignInClaims
	err := s.ring.Verify(ctx, keys.IDToken, idToken, &hint, jwt.WithoutClaimsValidation())
	if errors.Is(err, keys.ErrBadToken) || err == nil && (hint.Issuer != s.issuer || len(hint.Audience) != 1) {
		return nil, refuse("invalid_request", "The id_token_hint is not an ID token of this shop.")
	}
	return &hint, err
}
