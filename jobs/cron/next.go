package cron

import "time"

// Next returns the first time later than after, in after's zone, or the zero time if none is left.
//
// Where clocks change, a time that is skipped runs at the moment of the change, and a time that
// is repeated runs once. An expression for every hour just keeps its rhythm.
func (e *Expression) Next(after time.Time) time.Time {
	// Each round searches one stretch of time in which the zone's offset stays the same.
	for from := after.Truncate(time.Second).Add(time.Second); ; {
		start, end := from.ZoneBounds()
		wall := wallTime(from)
		if !e.everyHour && !start.IsZero() {
			unseen := wallTime(start.Add(-time.Second)).Add(time.Second)
			if from.Equal(start) || unseen.After(wall) {
				wall = unseen
			}
		}
		match := e.firstFrom(wall)
		if match.IsZero() {
			return time.Time{}
		}
		next := from.Add(max(0, match.Sub(wallTime(from))))
		if end.IsZero() || next.Before(end) {
			return next
		}
		if !end.After(from) {
			// ZoneBounds ends a leap year one day early in zones that are described by a rule.
			if end = from.Add(24 * time.Hour); next.Before(end) {
				return next
			}
		}
		from = end
	}
}

// wallTime returns what a clock on the wall shows at t, as a time in UTC.
func wallTime(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

func (e *Expression) firstFrom(wall time.Time) time.Time {
	for wall.Year() <= lastYear {
		year, month, day := wall.Date()
		switch {
		case !e.years.has(year):
			wall = time.Date(year+1, time.January, 1, 0, 0, 0, 0, time.UTC)
		case !e.months.has(int(month)):
			wall = time.Date(year, month+1, 1, 0, 0, 0, 0, time.UTC)
		case !e.days(wall):
			wall = time.Date(year, month, day+1, 0, 0, 0, 0, time.UTC)
		case !e.hours.has(wall.Hour()):
			wall = wall.Truncate(time.Hour).Add(time.Hour)
		case !e.minutes.has(wall.Minute()):
			wall = wall.Truncate(time.Minute).Add(time.Minute)
		case !e.seconds.has(wall.Second()):
			wall = wall.Add(time.Second)
		default:
			return wall
		}
	}
	return time.Time{}
}
