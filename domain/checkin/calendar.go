package checkin

import (
	"context"
	"maps"
	"time"
)

// Calendar is one month of a customer's check-ins, and how they stand today.
type Calendar struct {
	Month Month
	Days  Days
	// Streak counts the days running up to today, or up to yesterday while today is still open.
	Streak         int
	CheckedInToday bool
}

// monthsPerRead keeps a streak of years to a few round trips.
const monthsPerRead = 6

// history reads one customer's months as they are needed. read answers for every month asked.
type history struct {
	read  func(ctx context.Context, months []Month) (map[Month]Days, error)
	known map[Month]Days
}

func (h *history) days(ctx context.Context, month Month) (Days, error) {
	if days, ok := h.known[month]; ok {
		return days, nil
	}
	wanted := make([]Month, monthsPerRead)
	for i := range wanted {
		wanted[i] = month - Month(i)
	}
	found, err := h.read(ctx, wanted)
	if err != nil {
		return 0, err
	}
	maps.Copy(found, h.known)
	h.known = found
	return found[month], nil
}

func (h *history) calendar(ctx context.Context, shown Month, now time.Time) (*Calendar, error) {
	month, day := MonthOf(now), now.Day()
	current, err := h.days(ctx, month)
	if err != nil {
		return nil, err
	}
	calendar := &Calendar{Month: shown, CheckedInToday: current.Has(day)}
	if !calendar.CheckedInToday {
		day--
	}
	if calendar.Streak, err = h.streak(ctx, month, day); err != nil {
		return nil, err
	}
	calendar.Days, err = h.days(ctx, shown)
	return calendar, err
}

// streak counts back from a day. Day 0 is the last of the month before.
func (h *history) streak(ctx context.Context, month Month, day int) (int, error) {
	for streak := 0; ; month, day = month-1, (month - 1).Length() {
		days, err := h.days(ctx, month)
		run := days.runEndingOn(day)
		if streak += run; err != nil || run < day {
			return streak, err
		}
	}
}
