package app_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

const jobUpdate = `mutation($name: String!, $input: JobUpdateInput!) {
	jobUpdate(name: $name, input: $input) { job{schedule paused nextRunAt} userErrors{code field message} } }`

func TestJobIsSplitBetweenTheNodesThatRunJobs(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.Flags("--node-name=both", "--job-lease=1m"))
	worker := shop.AddNode("--roles=jobs", "--node-name=worker")
	front := shop.AddNode("--roles=api", "--node-name=front")
	tea, buyer, admin := shop.Variant("30.00", 10), shop.Customer(), shop.Admin().On(front)
	for range 10 {
		buyer.Place(tea, 1)
	}
	shop.Advance(time.Hour)
	const nodes = `{ clusterNodes { name roles } }`
	shop.Eventually(func() bool { return len(admin.Must(nodes, nil).Array()) == 3 })

	run := shop.FinishJob("close-expired-orders")

	require.JSONEq(t, `["SUCCEEDED", "MANUAL", 10, null, 2]`, run.Get("[status,trigger,handled,error,shares.#]").Raw)
	require.Subset(t, []string{"worker", "both"}, apptest.Texts(run.Get("shares.#.node")))
	require.Equal(t, 10, shop.Available(tea))
	require.ElementsMatch(t, []string{`["API"]`, `["JOBS"]`, `["API","JOBS"]`}, apptest.Texts(admin.Must(nodes, nil).Get("#.roles")))
	require.EqualValues(t, 1, admin.Must(`{ jobs { name runs{totalCount} } }`, nil).Get(`#(name=="close-expired-orders").runs.totalCount`).Int())
	require.Contains(t, admin.Must(`{ jobDays(job: "close-expired-orders", days: 2) { date succeeded } }`, nil).Raw, `"succeeded":1`)
	require.Equal(t, "null", shop.Staff().Must(`query($id: ID!) { node(id: $id) { id } }`, apptest.Vars{"id": run.Get("id").String()}).Raw)

	require.Equal(t, http.StatusOK, admin.On(worker).Send(http.MethodGet, "/readyz", "", nil).Status)
	require.Equal(t, http.StatusNotFound, admin.On(worker).Do(`{ me { id } }`, nil).Status)
	worker.Stop()
	require.Len(t, admin.Must(nodes, nil).Array(), 2)
}

func TestJobIsRescheduledThroughTheAPI(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithJobs())
	update := func(name string, input apptest.Vars) apptest.Reply {
		return shop.Admin().Do(jobUpdate, apptest.Vars{"name": name, "input": input})
	}

	shop.OK(update("prune-sessions", apptest.Vars{"schedule": "* * * * * ?"}))
	shop.Eventually(func() bool {
		runs := shop.Admin().Must(`{ jobRuns(status: SUCCEEDED) { nodes{jobName trigger} } }`, nil)
		return runs.Get(`nodes.#(jobName=="prune-sessions").trigger`).String() == "SCHEDULE"
	})
	require.NotContains(t, shop.Admin().Must(`{ jobRuns(status: SUCCEEDED, includeIdle: false) { nodes{trigger} } }`, nil).Raw, "SCHEDULE")

	paused := shop.OK(update("prune-sessions", apptest.Vars{"paused": true}))
	require.JSONEq(t, `{"schedule": "* * * * * ?", "paused": true, "nextRunAt": null}`, paused.Get("job").Raw)
	refusal := update("prune-sessions", apptest.Vars{"schedule": "0 0 25 * * ?"}).Value().Get("userErrors.0")
	require.JSONEq(t, `["INVALID", ["schedule"]]`, refusal.Get("[code,field]").Raw)
	require.Contains(t, refusal.Get("message").String(), "hour")
	require.Equal(t, "NOT_FOUND", update("no-such-job", apptest.Vars{}).Code())
	require.Equal(t, "NOT_FOUND", shop.Admin().Do(`mutation { jobRun(name: "no-such-job") { userErrors{code} } }`, nil).Code())
	require.Equal(t, "BAD_USER_INPUT", shop.Admin().Do(`{ jobDays(job: "no-such-job") { date } }`, nil).Code())
}

func TestSchedulePreviewIsInTheShopsZone(t *testing.T) {
	t.Parallel()
	admin := apptest.Start(t).Admin()
	preview := func(schedule string) apptest.Reply {
		return admin.Do(`query($s: String!) { schedulePreview(schedule: $s, count: 2, from: "2027-01-01T00:00:00+08:00") }`, apptest.Vars{"s": schedule})
	}

	require.JSONEq(t, `["2027-01-15T01:00:00Z", "2027-02-19T01:00:00Z"]`, preview("0 0 9 ? * 6#3").Value().Raw)
	require.JSONEq(t, `["2028-02-28T16:00:00Z"]`, preview("0 0 0 29 2 ? 2028").Value().Raw)
	require.JSONEq(t, `[]`, preview("0 0 0 30 2 ?").Value().Raw)
	require.Equal(t, "BAD_USER_INPUT", preview("0 0 9 * * 1").Code())
	require.Contains(t, preview("0 0 9 * * 1").Body, "ambiguous")
}

func TestExpiredSessionsArePruned(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	shop.Customer()
	shop.Advance(400 * 24 * time.Hour)
	recent := shop.Customer()

	shop.RunJob("prune-sessions")

	db := storagetest.Connect(t, shop.Database)
	defer func() { require.NoError(t, db.Close()) }()
	var left int
	require.NoError(t, db.QueryRowContext(t.Context(), "SELECT COUNT(*) FROM sessions").Scan(&left))
	require.Equal(t, 1, left)
	require.Equal(t, recent.ID, recent.Must(`{ me { id } }`, nil).Get("id").String())
}

func TestJobFlagsThatCannotWorkAreRefused(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	config := shop.Config("--job-lease=1s")
	_, err := app.Open(t.Context(), config, app.Options{})
	require.ErrorContains(t, err, "--job-lease must be at least 2s")
	config.Operations.Roles = nil
	_, err = app.Open(t.Context(), config, app.Options{})
	require.ErrorContains(t, err, "--roles must name")
}
