package account

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// CheckEmail returns the address tidied, or refuses it.
func CheckEmail(email string) (string, error) {
	var check domain.Check
	check.That(plain(email) != "", "email", "Must not be empty.")
	return checkEmail(&check, email), check.Err()
}

// AwaitsVerification reports whether the user has an email to verify.
func (u *User) AwaitsVerification() bool { return u.Email != "" && !u.EmailVerified && !u.Disabled }

// Recoverable reports whether a link to the user's email may reset the password.
func (u *User) Recoverable() bool { return u.EmailVerified && !u.Disabled }

// UserByLogin finds an account by its username, email or phone.
func (s *Service) UserByLogin(ctx context.Context, login string) (*User, error) {
	return s.Store.UserByLogin(ctx, LoginKey(login))
}

// VerifyEmail records that the owner of linked.Email has opened a link sent there.
func (s *Service) VerifyEmail(ctx context.Context, linked *User) error {
	_, err := s.edit(ctx, linked.ID, func(_ context.Context, user *User) error {
		if user.Email != linked.Email || !user.AwaitsVerification() {
			return domain.Missing("link")
		}
		user.EmailVerified = true
		return nil
	})
	return err
}

// ResetPassword sets the password of a user who has opened a link to their verified email, and
// ends every sign-in and grant. Of two resets from one state of the account, one wins.
func (s *Service) ResetPassword(ctx context.Context, linked *User, password string) error {
	var check domain.Check
	checkPassword(&check, "password", password)
	if err := check.Err(); err != nil {
		return err
	}
	hash, err := s.Passwords.Hash(ctx, password)
	if err != nil {
		return err
	}
	_, err = s.edit(ctx, linked.ID, func(ctx context.Context, user *User) error {
		if user.Email != linked.Email || user.PasswordHash != linked.PasswordHash || !user.Recoverable() {
			return domain.Missing("link")
		}
		user.PasswordHash = hash
		return s.endAllAccess(ctx, user.ID)
	})
	if err == nil {
		// Whoever forgot a password has probably used up their tries.
		s.Throttle.Guessed(ctx, throttleKey(linked))
	}
	return err
}
