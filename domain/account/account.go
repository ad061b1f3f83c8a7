// Package account keeps users, their credentials and their address books.
package account

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// User is an account. Email and Phone may be empty.
type User struct {
	ID       domain.ID
	Username string
	Email    string
	// EmailVerified says that the user has opened a link that was sent to Email.
	EmailVerified bool
	Phone         string
	PasswordHash  string
	Role          domain.Role
	Disabled      bool
	ReferralCode  string
	ReferrerID    domain.ID
	CreatedAt     time.Time
}

// Registered is published for each new customer.
type Registered struct {
	UserID     domain.ID `json:"userId"`
	ReferrerID domain.ID `json:"referrerId,omitzero"`
}

// Topic implements domain.Event.
func (Registered) Topic() string { return "account.registered" }

// Filter narrows a list of users. Zero fields match everyone.
type Filter struct {
	// LoginPrefix matches the start of a username, email or phone.
	LoginPrefix string
	Role        domain.Role
	ReferrerID  domain.ID
}

// Store keeps accounts. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	CreateUser(ctx context.Context, user *User) error
	// ClaimLogin gives the user a login key, and reports false if someone already has it.
	ClaimLogin(ctx context.Context, key string, user domain.ID) (bool, error)
	ReleaseLogin(ctx context.Context, key string, user domain.ID) error
	SaveUser(ctx context.Context, user *User) error
	User(ctx context.Context, id domain.ID) (*User, error)
	LockUser(ctx context.Context, id domain.ID) (*User, error)
	UserByLogin(ctx context.Context, key string) (*User, error)
	UserByReferralCode(ctx context.Context, code string) (*User, error)
	UsersByID(ctx context.Context, ids []domain.ID) ([]*User, error)
	Users(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*User], error)

	CreateAddress(ctx context.Context, address *Address) error
	SaveAddress(ctx context.Context, address *Address) error
	DeleteAddress(ctx context.Context, id domain.ID) error
	// MakeDefaultAddress also takes the mark from the customer's other addresses.
	MakeDefaultAddress(ctx context.Context, customer, id domain.ID) error
	Address(ctx context.Context, customer, id domain.ID) (*Address, error)
	// Addresses lists the default first, then the newest.
	Addresses(ctx context.Context, customer domain.ID) ([]*Address, error)
}

// Passwords hashes and checks passwords.
type Passwords interface {
	Hash(ctx context.Context, password string) (string, error)
	// Matches takes as long for an empty hash, which matches nothing, as for a real one.
	Matches(ctx context.Context, password, hash string) (bool, error)
}

// SignIns are a user's live sign-ins. Both methods join the caller's transaction.
type SignIns interface {
	EndAll(ctx context.Context, user, exceptSession domain.ID) error
	// Refresh makes them notice a changed role.
	Refresh(ctx context.Context, user domain.ID) error
}

// Grants are what a user has let partner sites do.
type Grants interface {
	// RevokeAll joins the caller's transaction.
	RevokeAll(ctx context.Context, user domain.ID) error
}

// Throttle slows down the guessing of passwords.
type Throttle interface {
	Guess(ctx context.Context, account string) error
	Guessed(ctx context.Context, account string)
}

// Service holds the use cases of accounts.
type Service struct {
	domain.Runtime
	Store     Store
	Passwords Passwords
	SignIns   SignIns
	Grants    Grants
	Throttle  Throttle
}

// User returns one account, whoever asks.
func (s *Service) User(ctx context.Context, id domain.ID) (*User, error) {
	return s.Store.User(ctx, id)
}

// UserFor returns an account to its owner or to staff.
func (s *Service) UserFor(ctx context.Context, viewer domain.Actor, id domain.ID) (*User, error) {
	if !viewer.MaySee(id) {
		return nil, domain.Missing("user")
	}
	return s.Store.User(ctx, id)
}

// UsersByID returns those of the accounts that exist.
func (s *Service) UsersByID(ctx context.Context, ids []domain.ID) ([]*User, error) {
	return s.Store.UsersByID(ctx, ids)
}

// Users lists accounts, newest first.
func (s *Service) Users(ctx context.Context, filter Filter, page domain.PageRequest) (domain.Page[*User], error) {
	filter.LoginPrefix = LoginKey(filter.LoginPrefix)
	return s.Store.Users(ctx, filter, page)
}

// Lock makes the customer's other changes wait until the caller's transaction ends.
// It is the first lock that a transaction takes.
func (s *Service) Lock(ctx context.Context, customer domain.ID) error {
	_, err := s.Store.LockUser(ctx, customer)
	return err
}
