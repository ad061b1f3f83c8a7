package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) MyReferrals(ctx context.Context, first *int, after *string) (*model.ReferralConnection, error) {
	return paged(&input{}, first, after, model.Referrals, func(page domain.PageRequest) (domain.Page[*account.User], error) {
		return r.Core.Accounts.Users(ctx, account.Filter{ReferrerID: auth.ActorOf(ctx).ID}, page)
	})
}
