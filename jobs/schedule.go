package jobs

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/jobs/cron"
)

const (
	minInterval = 100 * time.Millisecond
	maxInterval = 366 * 24 * time.Hour
)

// Every returns the schedule of a fixed interval.
func Every(interval time.Duration) string {
	short := strings.NewReplacer("h0m0s", "h", "m0s", "m")
	return "@every " + short.Replace(interval.String())
}

// schedule has one of cron, every, delay and parent. The zero value never ticks.
type schedule struct {
	cron   *cron.Expression
	zone   *time.Location
	every  time.Duration
	delay  time.Duration
	parent string
}

func parseSchedule(text string, zone *time.Location) (s schedule, err error) {
	kind, argument, _ := strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	switch kind {
	case "@every":
		s.every, err = parseInterval(argument)
	case "@delay":
		s.delay, err = parseInterval(argument)
	case "@after":
		if s.parent = argument; argument == "" {
			err = errors.New("@after needs the name of a job")
		}
	default:
		s.zone = zone
		s.cron, err = cron.Parse(text)
	}
	return s, err
}

func parseInterval(text string) (time.Duration, error) {
	interval, err := time.ParseDuration(text)
	if err != nil || interval < minInterval || interval > maxInterval {
		return 0, fmt.Errorf("the interval must be from %s to %.0fh, written like 15s or 1h30m", minInterval, maxInterval.Hours())
	}
	return interval.Truncate(time.Millisecond), nil
}

// Next returns the first tick later than after, or the zero time.
func (s schedule) Next(after time.Time) time.Time {
	switch {
	case s.cron != nil:
		return s.cron.Next(after.In(s.zone)).UTC()
	case s.every > 0:
		// Whole multiples, so that nodes agree on the ticks whenever each of them started.
		return after.Truncate(s.every).Add(s.every)
	case s.delay > 0:
		return after.Add(s.delay)
	default:
		return time.Time{}
	}
}

// IsValid completes gocron.Cron. A schedule is valid once parsed.
func (schedule) IsValid(string, *time.Location, time.Time) error { return nil }
