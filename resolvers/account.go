package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Me(ctx context.Context) (*model.User, error) {
	actor := auth.ActorOf(ctx)
	if !actor.SignedIn() {
		return nil, nil
	}
	user, err := r.Core.Accounts.User(ctx, actor.ID)
	return model.One(model.Users, user), err
}

func (r query) UsernameAvailable(ctx context.Context, username string) (bool, error) {
	return r.Core.Accounts.UsernameAvailable(ctx, username)
}

func (r query) User(ctx context.Context, id string) (*model.User, error) {
	return lookUp(model.UserKind, id, model.Users, func(id domain.ID) (*account.User, error) {
		return r.Core.Accounts.UserFor(ctx, auth.ActorOf(ctx), id)
	})
}

func (r query) Users(ctx context.Context, first *int, after, search *string, role *domain.Role) (*model.UserConnection, error) {
	return paged(&input{}, first, after, model.Users, func(page domain.PageRequest) (domain.Page[*account.User], error) {
		return r.Core.Accounts.Users(ctx, account.Filter{LoginPrefix: orZero(search), Role: orZero(role)}, page)
	})
}

func (r mutation) AccountRegister(ctx context.Context, in generated.AccountRegisterInput) (*generated.SignInPayload, error) {
	return signingIn(ctx, in.Delivery, func() (*account.User, error) {
		user, err := r.Core.Accounts.Register(ctx, account.Registration{
			Username: in.Username, Password: in.Password,
			Email: orZero(in.Email), Phone: orZero(in.Phone), ReferralCode: orZero(in.ReferralCode),
		}, domain.Customer)
		if err != nil {
			return nil, err
		}
		return user, r.SignOn.Recovery.Welcome(ctx, user, languageOf(ctx))
	})
}

func (r mutation) SignIn(ctx context.Context, in generated.SignInInput) (*generated.SignInPayload, error) {
	return signingIn(ctx, in.Delivery, func() (*account.User, error) {
		return r.Core.Accounts.Authenticate(ctx, in.Login, in.Password)
	})
}

// signingIn checks the delivery first, so that no account is made for a request that it refuses.
func signingIn(ctx context.Context, delivery generated.SessionDelivery, prove func() (*account.User, error)) (*generated.SignInPayload, error) {
	caller := auth.CallerOf(ctx)
	var ticket string
	user, refusals, err := attempt(&input{}, func() (*account.User, error) {
		if err := caller.CheckCookieDelivery(); err != nil && delivery == generated.SessionDeliveryCookie {
			return nil, err
		}
		user, err := prove()
		if err != nil {
			return nil, err
		}
		if delivery == generated.SessionDeliveryCookie {
			return user, caller.SignInWithCookie(ctx, user)
		}
		ticket, err = caller.SignInWithToken(ctx, user)
		return user, err
	})
	return &generated.SignInPayload{User: model.One(model.Users, user), Token: model.Optional(ticket), UserErrors: refusals}, err
}

func (r mutation) SignOut(ctx context.Context) (*generated.SignOutPayload, error) {
	return &generated.SignOutPayload{}, auth.CallerOf(ctx).SignOut(ctx, false)
}

func (r mutation) SignOutEverywhere(ctx context.Context) (*generated.SignOutPayload, error) {
	return &generated.SignOutPayload{}, auth.CallerOf(ctx).SignOut(ctx, true)
}

func (r mutation) PasswordChange(ctx context.Context, current, next string) (*generated.UserPayload, error) {
	actor := auth.ActorOf(ctx)
	return userPayload(&input{}, func() (*account.User, error) {
		if err := r.Core.Accounts.ChangePassword(ctx, actor, current, next); err != nil {
			return nil, err
		}
		return r.Core.Accounts.User(ctx, actor.ID)
	})
}

func (r mutation) UserRoleSet(ctx context.Context, id string, role domain.Role) (*generated.UserPayload, error) {
	var in input
	user := in.id("id", model.UserKind, id)
	return userPayload(&in, func() (*account.User, error) {
		return r.Core.Accounts.SetRole(ctx, auth.ActorOf(ctx), user, role)
	})
}

func (r mutation) UserDisabledSet(ctx context.Context, id string, disabled bool) (*generated.UserPayload, error) {
	var in input
	user := in.id("id", model.UserKind, id)
	return userPayload(&in, func() (*account.User, error) {
		return r.Core.Accounts.SetDisabled(ctx, auth.ActorOf(ctx), user, disabled)
	})
}

func userPayload(in *input, useCase func() (*account.User, error)) (*generated.UserPayload, error) {
	user, refusals, err := attempt(in, useCase)
	return &generated.UserPayload{User: model.One(model.Users, user), UserErrors: refusals}, err
}
