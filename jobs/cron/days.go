package cron

import (
	"strings"
	"time"
)

const weekdayNames = "SUN MON TUE WED THU FRI SAT"

// dayRule is the day-of-month and day-of-week fields together.
type dayRule func(date time.Time) bool

func monthDay() field { return field{name: "day-of-month", least: 1, most: 31, cycle: 31} }

func quartzWeekday() field {
	return field{name: "day-of-week", least: 1, most: 7, cycle: 7, names: weekdayNames}
}

// unixDays follows Vixie cron: 0 and 7 are Sunday, and if neither field begins with "*", a day
// that fits either one will do.
func unixDays(dayText, weekdayText string) (dayRule, error) {
	days, err := monthDay().parse(dayText)
	if err != nil {
		return nil, err
	}
	weekdays, err := field{name: "day-of-week", most: 7, cycle: 7, names: weekdayNames}.parse(weekdayText)
	if err != nil {
		return nil, err
	}
	weekdays[0] = weekdays[0] || weekdays[7]
	either := dayText[0] != '*' && weekdayText[0] != '*'
	return func(date time.Time) bool {
		day, weekday := days.has(date.Day()), weekdays.has(int(date.Weekday()))
		return day && weekday || either && (day || weekday)
	}, nil
}

func quartzDays(dayText, weekdayText string) (dayRule, error) {
	switch {
	case dayText == "?" && weekdayText == "?":
		return nil, quartzWeekday().errorf(weekdayText, "needs a value when day-of-month is ?")
	case weekdayText == "?" || weekdayText == "*" && dayText != "?":
		return quartzMonthDays(dayText)
	case dayText == "?" || dayText == "*":
		return quartzWeekdays(weekdayText)
	default:
		return nil, quartzWeekday().errorf(weekdayText, "cannot be combined with a day-of-month: put ? in one of them")
	}
}

// quartzMonthDays reads a list of days, or one of 15W, L, LW, L-3 and L-3W.
func quartzMonthDays(text string) (dayRule, error) {
	if !strings.ContainsAny(text, "LW") {
		days, err := monthDay().parse(text)
		return func(date time.Time) bool { return days.has(date.Day()) }, err
	}
	anchor, onWorkday := strings.CutSuffix(text, "W")
	n, ok := monthDay().value(anchor)
	fromEnd := strings.HasPrefix(anchor, "L")
	if anchor == "L" {
		n, ok = 0, true
	} else if offset, found := strings.CutPrefix(anchor, "L-"); found {
		n, ok = number(offset, 0, 30)
	}
	if !ok {
		return nil, monthDay().errorf(text, "takes L and W only alone, as in L, L-3, LW or 15W")
	}
	return func(date time.Time) bool {
		day, last := n, lastDay(date)
		if fromEnd {
			day = last - n
		}
		if day < 1 || day > last {
			return false
		}
		if onWorkday {
			day = nearestWorkday(date, day)
		}
		return date.Day() == day
	}, nil
}

// quartzWeekdays reads a list of weekdays, or one of 6#3 (the third Friday) and 6L (the last).
func quartzWeekdays(text string) (dayRule, error) {
	if text == "L" {
		text = "SAT"
	}
	if !strings.ContainsAny(text, "L#") {
		weekdays, err := quartzWeekday().parse(text)
		return func(date time.Time) bool { return weekdays.has(int(date.Weekday()) + 1) }, err
	}
	name, weekText, numbered := strings.Cut(text, "#")
	week, weekOK := number(weekText, 1, 5)
	if !numbered {
		name, weekOK = strings.CutSuffix(text, "L")
	}
	weekday, ok := quartzWeekday().value(name)
	if !ok || !weekOK {
		return nil, quartzWeekday().errorf(text, "takes L and # only after a single day, as in FRIL or FRI#1 to FRI#5")
	}
	return func(date time.Time) bool {
		inWeek := date.Day()+7 > lastDay(date)
		if numbered {
			inWeek = (date.Day()+6)/7 == week
		}
		return inWeek && int(date.Weekday())+1 == weekday
	}, nil
}

// countsWeekdays reports whether a day-of-week field depends on which day begins the week.
func countsWeekdays(text string) bool {
	days, _, _ := strings.Cut(text, "#")
	return days == "L" || strings.ContainsAny(days, "0123456789")
}

// nearestWorkday finds the Monday to Friday nearest to day, without leaving the month.
func nearestWorkday(month time.Time, day int) int {
	switch month.AddDate(0, 0, day-month.Day()).Weekday() {
	case time.Saturday:
		if day == 1 {
			return day + 2
		}
		return day - 1
	case time.Sunday:
		if day == lastDay(month) {
			return day - 2
		}
		return day + 1
	default:
		return day
	}
}

func lastDay(month time.Time) int {
	return time.Date(month.Year(), month.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day()
}
