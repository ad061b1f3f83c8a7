// Package cron reads Unix and Quartz cron expressions and finds the times that they name.
//
// The maintained Go parsers count Monday as 1 in every form, so a Quartz expression such as
// "0 0 9 ? * 6#3" would run a day late with them, and silently.
package cron

import (
	"fmt"
	"slices"
	"strings"
)

// lastYear is the last that Quartz accepts. It ends the search for a day that never comes.
const lastYear = 2199

// Expression is a parsed cron expression.
type Expression struct {
	seconds, minutes, hours, months, years set
	days                                   dayRule
	// everyHour expressions follow elapsed time through a change of clocks; others follow the wall.
	everyHour bool
}

// Parse reads five fields as Unix cron, and six or seven as Quartz. An error names the field at fault.
func Parse(text string) (*Expression, error) {
	parts := strings.Fields(strings.ToUpper(expandMacro(text)))
	var days dayRule
	var err error
	switch len(parts) {
	case 5:
		days, err = unixDays(parts[2], parts[4])
		parts = slices.Concat([]string{"0"}, parts, []string{"*"})
	case 6:
		days, err = quartzDays(parts[3], parts[5])
		// Spring also has six fields. Its 0 for Sunday deserves this answer too, not a range error.
		if parts[3] != "?" && countsWeekdays(parts[5]) {
			err = quartzWeekday().errorf(parts[5],
				"is ambiguous, because Quartz counts Sunday as 1 and Spring counts Monday as 1: write the day's name, such as MON")
		}
		parts = append(parts, "*")
	case 7:
		days, err = quartzDays(parts[3], parts[5])
	default:
		err = fmt.Errorf("a cron expression has 5 fields (Unix) or 6 or 7 (Quartz), not %d", len(parts))
	}
	if err != nil {
		return nil, err
	}

	e := &Expression{days: days}
	for _, position := range []struct {
		into *set
		text string
		field
	}{
		{&e.seconds, parts[0], field{name: "second", most: 59, cycle: 60}},
		{&e.minutes, parts[1], field{name: "minute", most: 59, cycle: 60}},
		{&e.hours, parts[2], field{name: "hour", most: 23, cycle: 24}},
		{&e.months, parts[4], field{name: "month", least: 1, most: 12, cycle: 12, names: "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"}},
		{&e.years, parts[6], field{name: "year", least: 1970, most: lastYear}},
	} {
		if *position.into, err = position.parse(position.text); err != nil {
			return nil, err
		}
	}
	e.everyHour = !slices.Contains(e.hours, false)
	return e, nil
}

func expandMacro(text string) string {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "@hourly":
		return "0 * * * *"
	case "@daily", "@midnight":
		return "0 0 * * *"
	case "@weekly":
		return "0 0 * * SUN"
	case "@monthly":
		return "0 0 1 * *"
	case "@yearly", "@annually":
		return "0 0 1 1 *"
	default:
		return text
	}
}
