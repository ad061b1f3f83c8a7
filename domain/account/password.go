package account

import (
	"context"
	"crypto/sha256"
	"fmt"
	"unicode/utf8"

	"github.com/pailou-shop/pailou/domain"
)

const (
	minPasswordLength = 10
	maxPasswordLength = 128
)

func checkPassword(check *domain.Check, field, password string) {
	length := utf8.RuneCountInString(password)
	check.That(minPasswordLength <= length && length <= maxPasswordLength, field,
		"Must be %d to %d characters long.", minPasswordLength, maxPasswordLength)
}

// Authenticate returns the user whose username, email or phone is login. An unknown login,
// a wrong password and a disabled account get the same answer in the same time.
func (s *Service) Authenticate(ctx context.Context, login, password string) (*User, error) {
	key := LoginKey(login)
	user, err := s.Store.UserByLogin(ctx, key)
	if domain.Is(err, domain.NotFound) {
		user, err = &User{Username: key}, nil
	}
	if err != nil {
		return nil, err
	}
	right, err := s.tryPassword(ctx, user, password)
	if err != nil {
		return nil, err
	}
	if !right {
		return nil, domain.Refuse(domain.InvalidCredentials, "The login or the password is wrong.")
	}
	return user, nil
}

// ChangePassword sets a new password, and ends every sign-in but the one that asked.
func (s *Service) ChangePassword(ctx context.Context, actor domain.Actor, current, next string) error {
	var check domain.Check
	checkPassword(&check, "newPassword", next)
	if err := check.Err(); err != nil {
		return err
	}
	user, err := s.Store.User(ctx, actor.ID)
	if err != nil {
		return err
	}
	wrong := domain.RefuseField(domain.InvalidCredentials, "currentPassword", "The current password is wrong.")
	right, err := s.tryPassword(ctx, user, current)
	if err != nil {
		return err
	}
	if !right {
		return wrong
	}
	hash, err := s.Passwords.Hash(ctx, next)
	if err != nil {
		return err
	}
	_, err = s.edit(ctx, actor.ID, func(ctx context.Context, locked *User) error {
		if locked.PasswordHash != user.PasswordHash {
			return wrong
		}
		locked.PasswordHash = hash
		return s.SignIns.EndAll(ctx, actor.ID, actor.SessionID)
	})
	return err
}

func (s *Service) tryPassword(ctx context.Context, user *User, password string) (bool, error) {
	account := fmt.Sprintf("%.12x", sha256.Sum256([]byte(user.Username)))
	if err := s.Throttle.Guess(ctx, account); err != nil {
		return false, err
	}
	matches, err := s.Passwords.Matches(ctx, password, user.PasswordHash)
	if err != nil || !matches || user.Disabled {
		return false, err
	}
	s.Throttle.Guessed(ctx, account)
	return true, nil
}
