package model

import (
	"time"

	"github.com/pailou-shop/pailou/domain/checkin"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/reward"
)

type (
	PointRules            = reward.Rules
	StreakBonus           = reward.StreakBonus
	PointsEntryKind       = ledger.Kind
	PointsEntryConnection = Connection[*PointsEntry]
	PointsEntryEdge       = Edge[*PointsEntry]
)

type PointsEntry struct {
	Kind            PointsEntryKind
	Amount, Balance int
	OrderID         *string
	CreatedAt       time.Time
}

func PointsEntries(entries []*ledger.Entry) []*PointsEntry {
	return Each(entries, func(entry *ledger.Entry) *PointsEntry {
		shown := &PointsEntry{Kind: entry.Kind, Amount: int(entry.Amount), Balance: int(entry.Balance), CreatedAt: entry.CreatedAt}
		if entry.OrderID != 0 {
			shown.OrderID = new(OrderKind.ID(entry.OrderID))
		}
		return shown
	})
}

type CheckInCalendar struct{ *checkin.Calendar }

func (c *CheckInCalendar) Month() string { return c.Calendar.Month.String() }
func (c *CheckInCalendar) Days() []time.Time {
	return Each(c.Calendar.Days.List(), c.Calendar.Month.Date)
}
