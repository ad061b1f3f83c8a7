package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func checkInCalendar(customer *apptest.Client, month any) string {
	return customer.Must(`query($month: String) { checkIns(month: $month) { days streak checkedInToday } }`, vars{"month": month}).Raw
}

func setShopClock(shop *apptest.Shop, moment string) {
	parsed, err := time.Parse(time.RFC3339, moment)
	require.NoError(shop.T, err)
	shop.SetTime(parsed)
}

func TestFiftyConcurrentCheckInsAwardOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	setShopClock(shop, "2031-05-10T12:00:00+08:00")
	nodes, customer := []*apptest.Node{shop.Node, shop.AddNode()}, shop.Customer()

	replies := apptest.Together(50, func(i int) apptest.Reply { return customer.On(nodes[i%2]).TryCheckIn() })

	require.Equal(t, map[string]int{"": 1, "ALREADY_CHECKED_IN": 49}, apptest.Tally(replies))
	require.JSONEq(t, `{"points": 1, "pointsHistory": {"nodes": [{"kind": "CHECK_IN", "amount": 1}]}}`,
		customer.Must(`{ me { points pointsHistory { nodes{kind amount} } } }`, nil).Raw)
}

func TestStreaksFollowTheShopsCalendar(t *testing.T) {
	t.Parallel()
	const repeat = 0
	type visit struct {
		at     string
		streak int64
	}
	zones := map[string]map[string][]visit{
		"Asia/Shanghai": {
			"28 February":  {{"2031-02-27T09:00:00+08:00", 1}, {"2031-02-28T09:00:00+08:00", 2}, {"2031-03-01T09:00:00+08:00", 3}},
			"a leap day":   {{"2032-02-28T09:00:00+08:00", 1}, {"2032-02-29T09:00:00+08:00", 2}, {"2032-03-01T09:00:00+08:00", 3}},
			"not 29th":     {{"2032-02-28T09:00:00+08:00", 1}, {"2032-03-01T09:00:00+08:00", 1}},
			"31 December":  {{"2030-12-30T09:00:00+08:00", 1}, {"2030-12-31T09:00:00+08:00", 2}, {"2031-01-01T07:00:00+08:00", 3}},
			"midnight":     {{"2031-05-10T23:59:00+08:00", 1}, {"2031-05-11T00:01:00+08:00", 2}, {"2031-05-11T23:59:00+08:00", repeat}},
			"a missed day": {{"2031-05-09T12:00:00+08:00", 1}, {"2031-05-10T23:59:00+08:00", 2}, {"2031-05-12T00:01:00+08:00", 1}},
		},
		"America/New_York": {
			"a 23-hour day": {{"2031-03-08T23:59:00-05:00", 1}, {"2031-03-09T23:59:00-04:00", 2}, {"2031-03-10T00:01:00-04:00", 3}},
			"a 25-hour day": {{"2031-11-02T00:01:00-04:00", 1}, {"2031-11-02T23:59:00-05:00", repeat}, {"2031-11-03T00:01:00-05:00", 2}},
		},
		"America/Santiago": {
			"a day with no midnight": {{"2022-09-10T23:59:00-04:00", 1}, {"2022-09-11T01:01:00-03:00", 2}, {"2022-09-12T00:01:00-03:00", 3}},
		},
	}
	for zone, stories := range zones {
		shop := apptest.Start(t, apptest.Flags("--time-zone="+zone))
		for story, visits := range stories {
			setShopClock(shop, visits[0].at)
			customer := shop.Customer()
			for _, visit := range visits {
				setShopClock(shop, visit.at)
				reply := customer.TryCheckIn()
				if visit.streak == repeat {
					require.Equal(t, "ALREADY_CHECKED_IN", reply.Code(), story)
					continue
				}
				read := customer.Must(`{ checkIns { month days streak checkedInToday } }`, nil)
				require.JSONEq(t, shop.OK(reply).Get("calendar").Raw, read.Raw, story)
				require.Equal(t, visit.streak, read.Get("streak").Int(), story)
				require.Equal(t, visit.at[:10], read.Get("days.@reverse.0").String(), story)
			}
		}
	}
}

func TestStreakAndAwardsSurviveAnEmptiedRedis(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	setShopClock(shop, "2030-12-29T12:00:00+08:00")
	customer := shop.Customer()
	var awards []int64
	for range 5 {
		awards = append(awards, shop.OK(customer.TryCheckIn()).Get("pointsAwarded").Int())
		shop.Redis.Empty(t)
		require.Equal(t, "ALREADY_CHECKED_IN", customer.TryCheckIn().Code())
		shop.Advance(24 * time.Hour)
	}
	require.Equal(t, []int64{1, 1, 6, 1, 11}, awards)
	require.Equal(t, 20, customer.Points())

	// A new node has nothing in its own memory either.
	shop.Redis.Empty(t)
	customer = customer.On(shop.AddNode())
	january := `{"days": ["2031-01-01", "2031-01-02"], "streak": 5, "checkedInToday": false}`
	require.JSONEq(t, january, checkInCalendar(customer, nil))
	for _, statement := range customer.Statements(func(c *apptest.Client) { require.JSONEq(t, january, checkInCalendar(c, nil)) }) {
		require.NotContains(t, statement, "check_ins", "the bitmaps answer once they are loaded")
	}

	shop.Advance(24 * time.Hour)
	require.JSONEq(t, `{"days": ["2030-12-29", "2030-12-30", "2030-12-31"], "streak": 0, "checkedInToday": false}`,
		checkInCalendar(customer, "2030-12"))
}

func TestCheckInWhoseAwardFailsIsNotRecorded(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	setShopClock(shop, "2031-05-10T12:00:00+08:00")
	customer := shop.Customer()
	storagetest.Exec(t, shop.Database, "ALTER TABLE ledger_entries RENAME TO ledger_entries_away")
	require.Equal(t, "INTERNAL", customer.TryCheckIn().Code())
	storagetest.Exec(t, shop.Database, "ALTER TABLE ledger_entries_away RENAME TO ledger_entries")
	require.JSONEq(t, `{"days": [], "streak": 0, "checkedInToday": false}`, checkInCalendar(customer, nil))

	shop.OK(customer.TryCheckIn())

	require.Equal(t, 1, customer.Points())
}

func TestCheckInsRefuseAMalformedMonth(t *testing.T) {
	t.Parallel()
	customer := apptest.Start(t).Customer()
	for _, month := range []string{"", "2031-13", "2031-00", "2031-1", "2031-01-01", "-001-01", "May"} {
		require.Equal(t, "BAD_USER_INPUT", customer.Do(`query($month: String) { checkIns(month: $month) { streak } }`, vars{"month": month}).Code(), month)
	}
	for _, month := range []string{"0000-01", "9999-12"} {
		require.JSONEq(t, `{"days": [], "streak": 0, "checkedInToday": false}`, checkInCalendar(customer, month))
	}
}
