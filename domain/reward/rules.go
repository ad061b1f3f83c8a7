// Package reward awards points by rules that staff edit.
package reward

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/order"
)

// Limits of the rules.
const (
	MaxAward         = 100_000
	MaxPerUnitSpent  = 100
	MaxStreakBonuses = 50
	MaxStreakDay     = 3650
)

// Rules say how many points each deed earns.
type Rules struct {
	CheckIn       int
	StreakBonuses []StreakBonus
	// Referral goes to whoever referred a new customer.
	Referral int
	// A completed order earns CompletedOrder, and PerUnitSpent for each whole unit of its total.
	CompletedOrder int
	PerUnitSpent   int
}

// StreakBonus is added to the check-in that makes a streak exactly Day days long.
type StreakBonus struct {
	Day    int `json:"day"`
	Points int `json:"points"`
}

func defaultRules() *Rules {
	return &Rules{CheckIn: 1, StreakBonuses: []StreakBonus{{Day: 3, Points: 5}, {Day: 5, Points: 10}}}
}

func (r *Rules) check() error {
	var check domain.Check
	check.Range("checkIn", r.CheckIn, 0, MaxAward)
	check.Range("referral", r.Referral, 0, MaxAward)
	check.Range("completedOrder", r.CompletedOrder, 0, MaxAward)
	check.Range("perUnitSpent", r.PerUnitSpent, 0, MaxPerUnitSpent)
	if len(r.StreakBonuses) > MaxStreakBonuses {
		check.That(false, "streakBonuses", "There can be at most %d bonuses.", MaxStreakBonuses)
		return check.Err()
	}
	taken := map[int]bool{}
	for i, bonus := range r.StreakBonuses {
		field := fmt.Sprintf("streakBonuses.%d.", i)
		check.Range(field+"day", bonus.Day, 1, MaxStreakDay)
		check.That(!taken[bonus.Day], field+"day", "Day %d already has a bonus.", bonus.Day)
		check.Range(field+"points", bonus.Points, 1, MaxAward)
		taken[bonus.Day] = true
	}
	return check.Err()
}

// Store keeps the rules.
type Store interface {
	// Rules returns NOT_FOUND until staff first edit them.
	Rules(ctx context.Context) (*Rules, error)
	// LockRules stores initial if there are no rules yet.
	LockRules(ctx context.Context, initial *Rules) (*Rules, error)
	SaveRules(ctx context.Context, rules *Rules) error
}

// Service keeps the rules and applies them.
type Service struct {
	domain.Runtime
	Store  Store
	Ledger *ledger.Service
	Orders *order.Service
}

// Rules returns the rules in force.
func (s *Service) Rules(ctx context.Context) (*Rules, error) {
	rules, err := s.Store.Rules(ctx)
	if domain.Is(err, domain.NotFound) {
		return defaultRules(), nil
	}
	return rules, err
}

// UpdateRules applies edit to the rules. Points already awarded stay as they are.
func (s *Service) UpdateRules(ctx context.Context, edit func(*Rules)) (*Rules, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Rules, error) {
		rules, err := s.Store.LockRules(ctx, defaultRules())
		if err != nil {
			return nil, err
		}
		edit(rules)
		if err := rules.check(); err != nil {
			return nil, err
		}
		slices.SortFunc(rules.StreakBonuses, func(a, b StreakBonus) int { return cmp.Compare(a.Day, b.Day) })
		return rules, s.Store.SaveRules(ctx, rules)
	})
}
