package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/graph/generated"
)

func (r mutation) EmailChange(ctx context.Context, password string, email *string) (*generated.UserPayload, error) {
	return userPayload(&input{}, func() (*account.User, error) {
		return r.SignOn.Recovery.ChangeEmail(ctx, auth.ActorOf(ctx), password, orZero(email), languageOf(ctx))
	})
}

func (r mutation) PhoneChange(ctx context.Context, password string, phone *string) (*generated.UserPayload, error) {
	return userPayload(&input{}, func() (*account.User, error) {
		return r.Core.Accounts.ChangePhone(ctx, auth.ActorOf(ctx), password, orZero(phone))
	})
}

func (r mutation) EmailVerificationRequest(ctx context.Context) (*generated.MailRequestPayload, error) {
	user, err := r.Core.Accounts.User(ctx, auth.ActorOf(ctx).ID)
	if err != nil {
		return nil, err
	}
	return mailRequestPayload(r.SignOn.Recovery.RequestVerification(ctx, user, languageOf(ctx)))
}

func (r mutation) PasswordResetRequest(ctx context.Context, email string) (*generated.MailRequestPayload, error) {
	return mailRequestPayload(r.SignOn.Recovery.RequestReset(ctx, email, languageOf(ctx)))
}

func mailRequestPayload(outcome error) (*generated.MailRequestPayload, error) {
	refusals, err := userErrors(outcome)
	return &generated.MailRequestPayload{UserErrors: refusals}, err
}

func languageOf(ctx context.Context) pages.Language {
	return pages.Prefer(auth.CallerOf(ctx).Languages())
}
