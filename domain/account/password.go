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
	proven, err := s.prove(ctx, actor, current)
	if err != nil {
		return err
	}
	hash, err := s.Passwords.Hash(ctx, next)
	if err != nil {
		return err
	}
	_, err = s.editProven(ctx, proven, func(ctx context.Context, user *User) error {
		user.PasswordHash = hash
		return s.SignIns.EndAll(ctx, actor.ID, actor.SessionID)
	})
	return err
}

// prove asks for the password again, so that an unattended browser cannot take the account over.
func (s *Service) prove(ctx context.Context, actor domain.Actor, password string) (*User, error) {
	user, err := s.Store.User(ctx, actor.ID)
	if err != nil {
		return nil, err
	}
	right, err := s.tryPassword(ctx, user, password)
	if err == nil && !right {
		err = wrongCurrentPassword()
	}
	return user, err
}

// editProven refuses if the password has changed since it was proved.
func (s *Service) editProven(ctx context.Context, proven *User, change func(context.Context, *User) error) (*User, error) {
	return s.edit(ctx, proven.ID, func(ctx context.Context, user *User) error {
		if user.PasswordHash != proven.PasswordHash {
			return wrongCurrentPassword()
		}
		return change(ctx, user)
	})
}

func wrongCurrentPassword() error {
	return domain.RefuseField(domain.InvalidCredentials, "currentPassword", "The current password is wrong.")
}

func (s *Service) tryPassword(ctx context.Context, user *User, password string) (bool, error) {
	account := throttleKey(user)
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

func throttleKey(user *User) string {
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(user.Username)))
}
