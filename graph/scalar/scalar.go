// Package scalar reads and writes the schema's custom scalars.
package scalar

import (
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/domain"
)

// MarshalDecimal writes a number that is already text.
func MarshalDecimal(number string) graphql.Marshaler { return graphql.MarshalString(number) }

// UnmarshalDecimal takes only a string, because a JSON number may have been rounded on its way.
// Resolvers parse it, so that a mistyped price is a user error on its field.
func UnmarshalDecimal(value any) (string, error) {
	text, ok := value.(string)
	if !ok {
		return "", domain.Refuse(domain.BadUserInput, `A Decimal must be a string, such as "12.50".`)
	}
	return text, nil
}

// MarshalDateTime writes a moment in UTC.
func MarshalDateTime(moment time.Time) graphql.Marshaler {
	return graphql.MarshalString(moment.UTC().Format(time.RFC3339Nano))
}

// UnmarshalDateTime reads a moment, to the microsecond that databases keep.
func UnmarshalDateTime(value any) (time.Time, error) {
	moment, err := parseTime(value, time.RFC3339, "A DateTime must look like 2030-01-31T09:00:00+08:00")
	return moment.UTC().Truncate(time.Microsecond), err
}

// MarshalDate writes the day that a time has in its own zone.
func MarshalDate(day time.Time) graphql.Marshaler {
	return graphql.MarshalString(day.Format(time.DateOnly))
}

// UnmarshalDate reads a day as its midnight in UTC. See StartOfDay.
func UnmarshalDate(value any) (time.Time, error) {
	return parseTime(value, time.DateOnly, "A Date must look like 2030-01-31")
}

// StartOfDay returns the moment at which a Date begins in zone.
func StartOfDay(day time.Time, zone *time.Location) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, zone).UTC()
}

// parseTime keeps to years that every database stores, whatever the zone adds.
func parseTime(value any, layout, advice string) (time.Time, error) {
	text, _ := value.(string)
	parsed, err := time.Parse(layout, text)
	if err != nil || parsed.Year() < 1900 || parsed.Year() > 9000 {
		return time.Time{}, domain.Refuse(domain.BadUserInput, "%s, in a year from 1900 to 9000.", advice)
	}
	return parsed, nil
}
