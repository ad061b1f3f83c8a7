package checkin

import (
	"math/bits"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Month counts months from January of the year 0, so that m-1 is the month before.
type Month int

// MonthOf returns the month that a clock in t's zone shows.
func MonthOf(t time.Time) Month { return Month(t.Year()*12 + int(t.Month()) - 1) }

const monthLayout = "2006-01"

// ParseMonth reads YYYY-MM.
func ParseMonth(text string) (Month, error) {
	first, err := time.Parse(monthLayout, text)
	if err != nil {
		return 0, domain.RefuseField(domain.BadUserInput, "month", "Must be a month such as 2026-02.")
	}
	return MonthOf(first), nil
}

// String gives YYYY-MM.
func (m Month) String() string { return m.Date(1).Format(monthLayout) }

// Date returns a day of the month as midnight in UTC, which no daylight saving skips.
func (m Month) Date(day int) time.Time {
	return time.Date(int(m/12), time.Month(m%12+1), day, 0, 0, 0, 0, time.UTC)
}

// Length counts the month's days.
func (m Month) Length() int { return (m + 1).Date(0).Day() }

// Days is a set of the days of one month. Day d is bit d counted from the top, as Redis counts.
type Days uint32

// AllDays holds the days 1 to 31.
const AllDays Days = 1<<31 - 1

// With returns the set with one more day.
func (d Days) With(day int) Days { return d | 1<<(31-day) }

// Has reports whether the day is in the set.
func (d Days) Has(day int) bool { return d.With(day) == d }

// List returns the days in order.
func (d Days) List() []int {
	list := make([]int, 0, bits.OnesCount32(uint32(d)))
	for d != 0 {
		day := bits.LeadingZeros32(uint32(d))
		list, d = append(list, day), d&^Days(0).With(day)
	}
	return list
}

// runEndingOn counts the unbroken days up to and including day.
func (d Days) runEndingOn(day int) int { return bits.TrailingZeros32(^uint32(d >> (31 - day))) }
