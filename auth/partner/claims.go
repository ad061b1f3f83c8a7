package partner

import (
	"crypto/rand"
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// SignInClaims is what every token says: who, for whom, and in which sign-in.
type SignInClaims struct {
	jwt.RegisteredClaims
	SessionID domain.ID `json:"sid,string"`
}

// AccessClaims is an RFC 9068 access token.
type AccessClaims struct {
	SignInClaims
	ClientID        string    `json:"client_id"`
	Scope           string    `json:"scope"`
	AuthTime        int64     `json:"auth_time"`
	AuthorizationID domain.ID `json:"authorization_id,string"`
	// ExchangedFrom lists the ids of the tokens that this one came of. Revoking one ends this one.
	ExchangedFrom []string `json:"exchanged_from,omitempty"`
}

type idClaims struct {
	SignInClaims
	Profile
	AuthTime int64  `json:"auth_time"`
	Nonce    string `json:"nonce,omitempty"`
}

// Profile is what a partner's scopes let it know of a customer.
type Profile struct {
	Name          string `json:"name,omitempty"`
	Username      string `json:"preferred_username,omitempty"`
	Email         string `json:"email,omitempty"`
	EmailVerified *bool  `json:"email_verified,omitempty"`
	Phone         string `json:"phone_number,omitempty"`
	PhoneVerified *bool  `json:"phone_number_verified,omitempty"`
}

func profileOf(user *account.User, scopes Scopes) Profile {
	var profile Profile
	if scopes.Has(ScopeProfile) {
		profile.Name, profile.Username = user.Username, user.Username
	}
	if scopes.Has(ScopeEmail) && user.Email != "" {
		profile.Email, profile.EmailVerified = user.Email, &user.EmailVerified
	}
	if scopes.Has(ScopePhone) && user.Phone != "" {
		profile.Phone, profile.PhoneVerified = user.Phone, new(false)
	}
	return profile
}

// Subject is a customer's "sub", the same for every partner and for good.
func Subject(userID domain.ID) string { return strconv.FormatInt(int64(userID), 10) }

func (s *Service) claims(userID, sessionID domain.ID, lifetime time.Duration, audiences ...string) SignInClaims {
	now := s.rt.Now()
	return SignInClaims{
		RegisteredClaims: jwt.RegisteredClaims{
			ID: rand.Text(), Issuer: s.issuer, Subject: Subject(userID), Audience: audiences,
			IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(now.Add(lifetime)),
		},
		SessionID: sessionID,
	}
}
