package app_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func activityLog(admin *apptest.Client, filter apptest.Vars) gjson.Result {
	return admin.Must(`query($filter: ActivityFilter) { activityLog(filter: $filter) {
		nodes{actor{id} role ipAddress action arguments subjectId outcome} } }`, apptest.Vars{"filter": filter}).Get("nodes")
}

func TestActivityLogSaysWhoChangedWhat(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	staff, admin, buyer, tea := shop.Staff(), shop.Admin(), shop.Customer(), shop.Variant("30.00", 5)
	const reprice = `mutation($id: ID!, $price: Decimal) { alias: variantUpdate(id: $id, input: {price: $price}) { __typename } }`
	placed := buyer.Place(tea, 1)

	staff.Must(reprice, apptest.Vars{"id": tea.ID, "price": "25.00"})
	staff.Must(reprice, apptest.Vars{"id": tea.ID, "price": "-1"})
	shop.OK(staff.TryCancel(placed))
	require.Equal(t, "FORBIDDEN", staff.Do(`mutation { jobRun(name: "prune-sessions") { __typename } }`, nil).Code())
	staff.Must(`mutation($id: ID!) { cartLineAdd(variantId: $id) { __typename } }`, apptest.Vars{"id": tea.ID})
	require.Equal(t, "FORBIDDEN", buyer.Do(reprice, apptest.Vars{"id": tea.ID}).Code())

	log := activityLog(admin, nil)
	require.JSONEq(t, fmt.Sprintf(`[["jobRun", "REFUSED", null], ["orderCancel", "SUCCEEDED", %q], ["variantUpdate", "REFUSED", %[2]q],
		["variantUpdate", "SUCCEEDED", %[2]q], ["itemCreate", "SUCCEEDED", %[3]q]]`, placed, tea.ID, tea.ItemID), log.Get("#.[action,outcome,subjectId]").Raw)
	require.JSONEq(t, fmt.Sprintf(`[%q, "STAFF", "127.0.0.1"]`, staff.ID), log.Get("3.[actor.id,role,ipAddress]").Raw)
	require.JSONEq(t, fmt.Sprintf(`{"id": %q, "input": {"price": "25.00"}}`, tea.ID), log.Get("3.arguments").String())
	for _, narrowed := range []struct {
		filter apptest.Vars
		count  int
	}{
		{apptest.Vars{"subjectId": tea.ID}, 2}, {apptest.Vars{"action": "orderCancel"}, 1}, {apptest.Vars{"actorId": admin.ID}, 0},
		{apptest.Vars{"from": "2000-01-01", "to": "8000-01-01"}, 5}, {apptest.Vars{"to": "2000-01-01"}, 0}, {apptest.Vars{"from": "8000-01-01"}, 0},
	} {
		require.Len(t, activityLog(admin, narrowed.filter).Array(), narrowed.count, narrowed.filter)
	}

	for _, left := range []int{5, 0} {
		shop.Advance(400 * 24 * time.Hour)
		shop.RunJob("prune-activity-log")
		require.Len(t, activityLog(shop.User("ADMIN"), nil).Array(), left)
	}
}

func TestActivityLogListsImportsButNotDryRuns(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	const file = "sku,title,price\nT1,Tea,2\n"
	shop.StartImport(file, "dryRun=true")
	id := shop.StartImport(file)
	shop.AwaitImport(id, apptest.Finished)

	log := activityLog(shop.Admin(), nil)
	require.JSONEq(t, fmt.Sprintf(`[["catalogImport", "SUCCEEDED", %q, "127.0.0.1"]]`, id), log.Get("#.[action,outcome,subjectId,ipAddress]").Raw)
	require.JSONEq(t, `{"file": "目录.csv", "skipBadRows": false}`, log.Get("0.arguments").String())
}

func TestActivityLogHoldsNoSecret(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	admin, receiver := shop.Admin(), shop.Receiver("ORDER_PAID")

	admin.Must(webhookUpdate, apptest.Vars{"id": receiver.ID, "input": apptest.Vars{"url": receiver.URL + "/path-hunter2?key=hunter2"}})
	admin.Must(`mutation($old: String!) { passwordChange(currentPassword: $old, newPassword: "a literal hunter2") { userErrors{code} } }`,
		apptest.Vars{"old": apptest.Password})

	log := activityLog(shop.User("ADMIN"), nil)
	require.Equal(t, []string{"passwordChange", "webhookUpdate", "webhookCreate"}, apptest.Texts(log.Get("#.action")))
	for _, secret := range []string{"hunter2", apptest.Password, "whsec_"} {
		require.NotContains(t, log.Raw, secret)
	}
}

func TestStaffChangeNothingThatCannotBeRecorded(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	storagetest.Exec(t, shop.Database, "DROP TABLE activities")

	require.Equal(t, "INTERNAL", shop.Staff().Do(`mutation { categoryCreate(input: {name: "Tea"}) { __typename } }`, nil).Code())

	require.Empty(t, shop.Guest().Must(`{ categories { id } }`, nil).Array())
}
