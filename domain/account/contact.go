package account

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// ChangeEmail sets the user's email, or removes it if email is empty. A new address is not
// verified. Then runs in the same transaction, with the account as it was.
func (s *Service) ChangeEmail(
	ctx context.Context, actor domain.Actor, password, email string, then func(ctx context.Context, was *User) error,
) (*User, error) {
	var check domain.Check
	email = checkEmail(&check, email)
	return s.changeContact(ctx, actor, password, &check, func(ctx context.Context, user *User) error {
		was := *user
		if email == was.Email {
			return nil
		}
		if err := s.moveLogin(ctx, user.ID, "email", was.Email, email); err != nil {
			return err
		}
		// Spellings that share a login key may still be different mailboxes.
		user.Email, user.EmailVerified = email, false
		return then(ctx, &was)
	})
}

// ChangePhone sets the user's phone, or removes it if phone is empty.
func (s *Service) ChangePhone(ctx context.Context, actor domain.Actor, password, phone string) (*User, error) {
	var check domain.Check
	phone = checkPhone(&check, phone)
	return s.changeContact(ctx, actor, password, &check, func(ctx context.Context, user *User) error {
		was := user.Phone
		user.Phone = phone
		return s.moveLogin(ctx, user.ID, "phone", was, phone)
	})
}

func (s *Service) changeContact(
	ctx context.Context, actor domain.Actor, password string, check *domain.Check, change func(context.Context, *User) error,
) (*User, error) {
	if err := check.Err(); err != nil {
		return nil, err
	}
	proven, err := s.prove(ctx, actor, password)
	if err != nil {
		return nil, err
	}
	return s.editProven(ctx, proven, change)
}

func (s *Service) moveLogin(ctx context.Context, user domain.ID, field, from, to string) error {
	if err := s.Store.ReleaseLogin(ctx, LoginKey(from), user); err != nil {
		return err
	}
	return s.claimLogin(ctx, user, field, to)
}
