package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/checkin"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/reward"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) CheckIns(ctx context.Context, month *string) (*model.CheckInCalendar, error) {
	calendar, err := r.Community.CheckIns.Calendar(ctx, auth.ActorOf(ctx).ID, month)
	return &model.CheckInCalendar{Calendar: calendar}, err
}

func (r mutation) CheckIn(ctx context.Context) (*generated.CheckInPayload, error) {
	result, refusals, err := attempt(&input{}, func() (*checkin.Result, error) {
		return r.Community.CheckIns.CheckIn(ctx, auth.ActorOf(ctx).ID)
	})
	if result == nil {
		return &generated.CheckInPayload{UserErrors: refusals}, err
	}
	return &generated.CheckInPayload{Calendar: &model.CheckInCalendar{Calendar: result.Calendar}, PointsAwarded: &result.Points}, nil
}

func (r query) PointRules(ctx context.Context) (*reward.Rules, error) {
	return r.Community.Rewards.Rules(ctx)
}

func (r mutation) PointRulesUpdate(ctx context.Context, changes generated.PointRulesUpdateInput) (*generated.PointRulesPayload, error) {
	rules, refusals, err := attempt(&input{}, func() (*reward.Rules, error) {
		return r.Community.Rewards.UpdateRules(ctx, func(rules *reward.Rules) {
			assign(&rules.CheckIn, changes.CheckIn)
			assign(&rules.Referral, changes.Referral)
			assign(&rules.CompletedOrder, changes.CompletedOrder)
			assign(&rules.PerUnitSpent, changes.PerUnitSpent)
			if changes.StreakBonuses != nil {
				rules.StreakBonuses = model.Each(changes.StreakBonuses, func(bonus *generated.StreakBonusInput) reward.StreakBonus {
					return reward.StreakBonus(*bonus)
				})
			}
		})
	})
	return &generated.PointRulesPayload{PointRules: rules, UserErrors: refusals}, err
}

func (r userResolver) Points(ctx context.Context, user *model.User) (*int, error) {
	balances, err := model.Load(user.Batch, "points", func(users []*model.User) (map[domain.ID]int64, error) {
		return r.Community.Points.Balances(ctx, ledger.Points, model.Each(users, func(user *model.User) domain.ID { return user.User.ID }))
	})
	return new(int(balances[user.User.ID])), err
}

func (r userResolver) PointsHistory(ctx context.Context, user *model.User, first *int, after *string) (*model.PointsEntryConnection, error) {
	return paged(&input{}, first, after, model.PointsEntries, func(page domain.PageRequest) (domain.Page[*ledger.Entry], error) {
		return r.Community.Points.History(ctx, auth.ActorOf(ctx), ledger.Points, user.User.ID, page)
	})
}
