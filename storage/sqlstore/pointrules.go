package sqlstore

import (
	"context"

	"github.com/pailou-shop/pailou/domain/reward"
)

// PointRules implements reward.Store.
type PointRules struct{ *DB }

type pointRulesRow struct {
	ID int
	reward.Rules
}

func (s PointRules) Rules(ctx context.Context) (*reward.Rules, error) {
	return one[reward.Rules](ctx, "rules", s.from(ctx, "point_rules"))
}

func (s PointRules) LockRules(ctx context.Context, initial *reward.Rules) (*reward.Rules, error) {
	if _, err := s.insertNew(ctx, "point_rules", &pointRulesRow{shopID, *initial}); err != nil {
		return nil, err
	}
	return one[reward.Rules](ctx, "rules", s.locked(ctx, "point_rules"))
}

func (s PointRules) SaveRules(ctx context.Context, rules *reward.Rules) error {
	return s.update(ctx, "point_rules", shopID, rules)
}
