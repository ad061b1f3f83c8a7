package cron_test

import (
	"os"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/jobs/cron"
)

// requireTimes checks the times that follow from, which is RFC 3339. "never" ends a list.
func requireTimes(t *testing.T, expression, zoneName, from, layout string, want []string) {
	t.Helper()
	zone, err := time.LoadLocation(zoneName)
	require.NoError(t, err)
	at, err := time.Parse(time.RFC3339, from)
	require.NoError(t, err)
	parsed, err := cron.Parse(expression)
	require.NoError(t, err, expression)

	got := make([]string, len(want))
	for i := range got {
		if at = parsed.Next(at.In(zone)); at.IsZero() {
			got[i] = "never"
			break
		}
		got[i] = at.Format(layout)
	}
	require.Equal(t, want, got, "%s from %s", expression, from)
}

func TestNextTimes(t *testing.T) {
	t.Parallel()
	for expression, want := range map[string][]string{
		"0/5 * * * * *":      {"Fri 2027-01-01 00:00:05", "Fri 2027-01-01 00:00:10"},
		"0 0 2 L * ?":        {"Sun 2027-01-31 02:00:00", "Sun 2027-02-28 02:00:00", "Wed 2027-03-31 02:00:00"},
		"0 0 9 15W * ?":      {"Fri 2027-01-15 09:00:00", "Mon 2027-02-15 09:00:00"},
		"0 0 9 15W 5,8 ?":    {"Fri 2027-05-14 09:00:00", "Mon 2027-08-16 09:00:00"},
		"0 0 9 1W MAY ?":     {"Mon 2027-05-03 09:00:00"},
		"0 0 9 31W 4,10 ?":   {"Fri 2027-10-29 09:00:00"},
		"0 0 9 ? * 6#3":      {"Fri 2027-01-15 09:00:00", "Fri 2027-02-19 09:00:00"},
		"0 0 9 * * fri#3":    {"Fri 2027-01-15 09:00:00"},
		"0 0 9 ? * 1":        {"Sun 2027-01-03 09:00:00"},
		"0 0 9 * * 1 *":      {"Sun 2027-01-03 09:00:00"},
		"0 0 9 * * MON":      {"Mon 2027-01-04 09:00:00"},
		"0 0 9 ? * MON/3":    {"Mon 2027-01-04 09:00:00", "Thu 2027-01-07 09:00:00", "Mon 2027-01-11 09:00:00"},
		"0 0 0 L-30 * ?":     {"Mon 2027-03-01 00:00:00", "Sat 2027-05-01 00:00:00"},
		"0 0 0 29 2 ? 2028":  {"Tue 2028-02-29 00:00:00", "never"},
		"0 0 0 29 2 ? 2096":  {"Wed 2096-02-29 00:00:00", "never"},
		"0 0 0 30 2 ?":       {"never"},
		"0 9 * * 1":          {"Mon 2027-01-04 09:00:00"},
		"0 9 * * 0":          {"Sun 2027-01-03 09:00:00"},
		"0 9 * * 7":          {"Sun 2027-01-03 09:00:00"},
		"0 9 * * SAT-SUN":    {"Sat 2027-01-02 09:00:00", "Sun 2027-01-03 09:00:00", "Sat 2027-01-09 09:00:00"},
		"0 9 5 * MON":        {"Mon 2027-01-04 09:00:00", "Tue 2027-01-05 09:00:00", "Mon 2027-01-11 09:00:00"},
		"0 9 */2 * MON":      {"Mon 2027-01-11 09:00:00", "Mon 2027-01-25 09:00:00"},
		" */20  8-9 * * * ":  {"Fri 2027-01-01 08:00:00", "Fri 2027-01-01 08:20:00"},
		"@weekly":            {"Sun 2027-01-03 00:00:00"},
		"@daily":             {"Sat 2027-01-02 00:00:00"},
		"0 0 0 1 JUL ? 2020": {"never"},
	} {
		requireTimes(t, expression, "Asia/Shanghai", "2027-01-01T00:00:00.5+08:00", "Mon "+time.DateTime, want)
	}
}

func TestAgreesWithQuartz(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("testdata/quartz.txt")
	require.NoError(t, err)
	rows := 0
	for line := range strings.Lines(string(table)) {
		if cells := strings.Split(strings.TrimSpace(line), "|"); line[0] != '#' {
			requireTimes(t, cells[0], "Asia/Shanghai", cells[1], "060102T150405", strings.Fields(cells[2]))
			rows++
		}
	}
	require.Greater(t, rows, 100)
}

func TestClockChanges(t *testing.T) {
	t.Parallel()
	const spring, autumn = "2027-03-14T01:00:00-05:00", "2027-11-07T00:45:00-04:00"
	for _, c := range []struct {
		expression, from string
		want             []string
	}{
		{"30 2 * * *", spring, []string{"03-14 03:00 EDT", "03-15 02:30 EDT"}},
		{"0,30 2,3 * * *", spring, []string{"03-14 03:00 EDT", "03-14 03:30 EDT", "03-15 02:00 EDT"}},
		{"30 * * * *", spring, []string{"03-14 01:30 EST", "03-14 03:30 EDT"}},
		{"30 1 * * *", autumn, []string{"11-07 01:30 EDT", "11-08 01:30 EST"}},
		{"30 1 * * *", "2027-11-07T01:10:00-05:00", []string{"11-08 01:30 EST"}},
		{"30 * * * *", autumn, []string{"11-07 01:30 EDT", "11-07 01:30 EST", "11-07 02:30 EST"}},
		{"0 12 * * *", "2040-12-30T13:00:00-05:00", []string{"12-31 12:00 EST", "01-01 12:00 EST"}},
		{"0 0 12 4 7 ? 2099", spring, []string{"07-04 12:00 EDT", "never"}},
	} {
		requireTimes(t, c.expression, "America/New_York", c.from, "01-02 15:04 MST", c.want)
	}
}

func TestRefusalsNameTheField(t *testing.T) {
	t.Parallel()
	for expression, want := range map[string]string{
		"":                       "not 0",
		"* * * *":                "not 4",
		"* * * * * ? * *":        "not 8",
		"60 * * * * ?":           `the second field "60" takes values from 0 to 59`,
		"60 * * * *":             `the minute field "60"`,
		"*/0 * * * *":            `the minute field "*/0" needs a step from 1 to 59`,
		"0 0/90 * * * ?":         `the minute field "0/90" needs a step`,
		"1,,2 * * * *":           "the minute field",
		"+1 * * * *":             "the minute field",
		"1-2-3 * * * *":          "the minute field",
		"0 0 24 * * ?":           "the hour field",
		"0 0 ? * * ?":            "the hour field",
		"0 0 0 0 * ?":            "the day-of-month field",
		"0 0 0 32W * ?":          "the day-of-month field",
		"0 0 0 1,L * ?":          "the day-of-month field",
		"0 0 0 L5 * ?":           "the day-of-month field",
		"0 0 L * *":              "the day-of-month field",
		"0 0 0 1 JANUARY ?":      `the month field "JANUARY" takes values from 1 to 12 or JAN to DEC`,
		"0 0 0 ? * 0":            `the day-of-week field "0" takes values from 1 to 7`,
		"0 0 0 ? * 6#6":          "the day-of-week field",
		"0 0 0 ? * 2#1,3#1":      "the day-of-week field",
		"0 0 0 ? * ?":            "the day-of-week field",
		"0 0 12 * ?":             "the day-of-week field",
		"0 0 0 1 * MON":          "put ? in one of them",
		"0 0 0 1 1 ? 1969":       "the year field",
		"0 0 0 1 1 ? 2030-2028":  "runs backwards",
		"0 0 9 * * 1":            "write the day's name",
		"0 0 9 * * 0":            "write the day's name",
		"0 0 9 * * MON-5":        "write the day's name",
		"0 0 9 * * 6#3":          "write the day's name",
		"0 0 9 * * */2":          "write the day's name",
		"99999999999999 * * * *": "the minute field",
	} {
		_, err := cron.Parse(expression)
		require.ErrorContains(t, err, want, expression)
	}
}

func FuzzNextMovesForward(f *testing.F) {
	for _, seed := range []string{"0 0 9 ? * 6#3", "0 22-2/3 * * SAT-MON", "0 0 0 L-3W NOV-FEB ? 2027/2"} {
		f.Add(seed, uint32(1_800_000_000))
	}
	zone, err := time.LoadLocation("Australia/Lord_Howe")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, text string, seconds uint32) {
		parsed, err := cron.Parse(text)
		if err != nil {
			return
		}
		from := time.Unix(int64(seconds), 0).In(zone)
		if next := parsed.Next(from); !next.IsZero() {
			require.True(t, next.After(from))
			require.Equal(t, next, parsed.Next(next.Add(-time.Second)))
		}
	})
}
