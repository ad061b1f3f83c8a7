package account

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// SetRole changes another user's role, with effect on their next request.
func (s *Service) SetRole(ctx context.Context, admin domain.Actor, id domain.ID, role domain.Role) (*User, error) {
	if id == admin.ID {
		return nil, domain.Refuse(domain.InvalidState, "You cannot change your own role. Ask another admin.")
	}
	return s.editAs(ctx, admin, id, func(ctx context.Context, user *User) error {
		user.Role = role
		return s.SignIns.Refresh(ctx, id)
	})
}

// SetDisabled bars another user from signing in and signs them out, or lets them in again.
// Staff may do this to customers, and admins to anyone.
func (s *Service) SetDisabled(ctx context.Context, staff domain.Actor, id domain.ID, disabled bool) (*User, error) {
	if id == staff.ID {
		return nil, domain.Refuse(domain.InvalidState, "You cannot disable your own account.")
	}
	return s.editAs(ctx, staff, id, func(ctx context.Context, user *User) error {
		if user.Role != domain.Customer && staff.Role != domain.Admin {
			return domain.Refuse(domain.Forbidden, "Only an admin can disable or enable staff.")
		}
		user.Disabled = disabled
		if !disabled {
			return nil
		}
		return s.endAllAccess(ctx, id)
	})
}

// endAllAccess leaves no one able to act for the user without the password.
func (s *Service) endAllAccess(ctx context.Context, id domain.ID) error {
	if err := s.SignIns.EndAll(ctx, id, 0); err != nil {
		return err
	}
	return s.Grants.RevokeAll(ctx, id)
}

// editAs holds both accounts, the lower id first, and refuses if the actor's has lost its powers.
// So two admins who oust each other at once leave the shop one.
func (s *Service) editAs(ctx context.Context, actor domain.Actor, id domain.ID, change func(context.Context, *User) error) (*User, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*User, error) {
		if err := s.Lock(ctx, min(actor.ID, id)); err != nil {
			return nil, err
		}
		own, err := s.Store.LockUser(ctx, actor.ID)
		if err != nil {
			return nil, err
		}
		if own.Disabled || !own.Role.Covers(actor.Role) {
			return nil, domain.Refuse(domain.Forbidden, "Your own account has just lost the right to do this.")
		}
		return s.edit(ctx, id, change)
	})
}

func (s *Service) edit(ctx context.Context, id domain.ID, change func(context.Context, *User) error) (*User, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*User, error) {
		user, err := s.Store.LockUser(ctx, id)
		if err != nil {
			return nil, err
		}
		if err := change(ctx, user); err != nil {
			return nil, err
		}
		return user, s.Store.SaveUser(ctx, user)
	})
}
