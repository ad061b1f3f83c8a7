package checkin

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// The oracle walks back one date at a time, and knows nothing of bits or month lengths.
func TestCalendarAgreesWithCountingDayByDay(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 5))
	longest := 0
	for range 2000 {
		today := time.Date(2023, 1, 1+random.IntN(2200), 12, 0, 0, 0, time.UTC)
		dates, months := map[time.Time]bool{}, map[Month]Days{}
		missRate := []float64{0.5, 0.05, 0.002}[random.IntN(3)]
		for back := random.IntN(3); back < 800; back++ {
			if date := today.AddDate(0, 0, -back); random.Float64() > missRate {
				dates[date], months[MonthOf(date)] = true, months[MonthOf(date)].With(date.Day())
			}
		}
		date, streak := today, 0
		if !dates[today] {
			date = today.AddDate(0, 0, -1)
		}
		for ; dates[date]; date = date.AddDate(0, 0, -1) {
			streak++
		}
		shown, days := today.AddDate(0, 0, -random.IntN(400)), []int{}
		for date := shown.AddDate(0, 0, 1-shown.Day()); date.Month() == shown.Month(); date = date.AddDate(0, 0, 1) {
			if dates[date] {
				days = append(days, date.Day())
			}
		}

		record := history{read: func(_ context.Context, wanted []Month) (map[Month]Days, error) {
			found := map[Month]Days{}
			for _, month := range wanted {
				found[month] = months[month]
			}
			return found, nil
		}}
		calendar, err := record.calendar(t.Context(), MonthOf(shown), today)

		require.NoError(t, err)
		require.Equal(t, streak, calendar.Streak, today)
		require.Equal(t, dates[today], calendar.CheckedInToday, today)
		require.Equal(t, days, calendar.Days.List(), shown)
		longest = max(longest, streak)
	}
	require.Greater(t, longest, 731, "some streak must span two years")
}
