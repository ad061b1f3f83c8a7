package account

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/pailou-shop/pailou/domain"
)

const referralCodeLength = 10

// Registration is what a new user fills in. Email, Phone and ReferralCode may be empty.
type Registration struct {
	Username     string
	Password     string
	Email        string
	Phone        string
	ReferralCode string
}

// Register creates an account with the given role.
func (s *Service) Register(ctx context.Context, in Registration, role domain.Role) (*User, error) {
	var check domain.Check
	user := &User{
		ID:           s.NewID(),
		Username:     checkUsername(&check, in.Username),
		Email:        checkEmail(&check, in.Email),
		Phone:        checkPhone(&check, in.Phone),
		Role:         role,
		ReferralCode: rand.Text()[:referralCodeLength],
		CreatedAt:    s.Now(),
	}
	checkPassword(&check, "password", in.Password)
	if err := check.Err(); err != nil {
		return nil, err
	}
	var err error
	if user.ReferrerID, err = s.referrer(ctx, in.ReferralCode); err != nil {
		return nil, err
	}
	if user.PasswordHash, err = s.Passwords.Hash(ctx, in.Password); err != nil {
		return nil, err
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*User, error) {
		if err := s.Store.CreateUser(ctx, user); err != nil {
			return nil, err
		}
		if err := s.claimLogins(ctx, user); err != nil || role != domain.Customer {
			return user, err
		}
		return user, s.Publish(ctx, Registered{UserID: user.ID, ReferrerID: user.ReferrerID})
	})
}

// UsernameAvailable reports whether Register would accept the name just now.
func (s *Service) UsernameAvailable(ctx context.Context, username string) (bool, error) {
	var check domain.Check
	checkUsername(&check, username)
	if valid := check.Err() == nil; !valid {
		return false, nil
	}
	_, err := s.Store.UserByLogin(ctx, LoginKey(username))
	if domain.Is(err, domain.NotFound) {
		return true, nil
	}
	return false, err
}

func (s *Service) referrer(ctx context.Context, code string) (domain.ID, error) {
	code = strings.ToUpper(plain(code))
	if code == "" {
		return 0, nil
	}
	referrer, err := s.Store.UserByReferralCode(ctx, code)
	if domain.Is(err, domain.NotFound) || err == nil && referrer.Disabled {
		return 0, domain.RefuseField(domain.NotFound, "referralCode", "There is no such referral code.")
	}
	if err != nil {
		return 0, err
	}
	return referrer.ID, nil
}

func (s *Service) claimLogins(ctx context.Context, user *User) error {
	var taken []error
	for _, login := range []struct{ field, value string }{
		{"username", user.Username}, {"email", user.Email}, {"phone", user.Phone},
	} {
		err := s.claimLogin(ctx, user.ID, login.field, login.value)
		if err != nil && !domain.Is(err, domain.Taken) {
			return err
		}
		taken = append(taken, err)
	}
	return errors.Join(taken...)
}

func (s *Service) claimLogin(ctx context.Context, user domain.ID, field, login string) error {
	if login == "" {
		return nil
	}
	claimed, err := s.Store.ClaimLogin(ctx, LoginKey(login), user)
	if err == nil && !claimed {
		return domain.RefuseField(domain.Taken, field, "This %s is already registered.", field)
	}
	return err
}
