package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
)

func commentsOn(viewer *apptest.Client, subject, fields string) gjson.Result {
	return viewer.Must(`query($id: ID!) { comments(subjectId: $id) { nodes{`+fields+`} } }`, vars{"id": subject}).Get("nodes")
}

func commentDelete(caller *apptest.Client, id string) apptest.Reply {
	return caller.Do(`mutation($id: ID!) { commentDelete(id: $id) { userErrors{code} } }`, vars{"id": id})
}

func commentHiddenSet(shop *apptest.Shop, id string, hidden bool) apptest.Reply {
	return shop.Staff().Do(`mutation($id: ID!, $hidden: Boolean!) { commentHiddenSet(id: $id, hidden: $hidden) { userErrors{code} } }`, vars{"id": id, "hidden": hidden})
}

func TestCommentThreadsOutliveTheirOpener(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, asker, helper, guest := shop.Variant("30.00", 1).ItemID, shop.Customer(), shop.Customer(), shop.Guest()
	question := asker.Comment(tea, "How hot?")
	answer := helper.Comment(tea, "80 degrees.", vars{"replyToId": question})
	thanks := asker.Comment(tea, "Thanks.", vars{"replyToId": answer})

	require.Equal(t, "NOT_FOUND", commentDelete(helper, question).Code())
	require.Equal(t, "NOT_FOUND", commentDelete(shop.Staff(), question).Code())
	shop.OK(commentDelete(asker, question))

	require.JSONEq(t, fmt.Sprintf(`[{"status": "DELETED", "body": null, "author": null, "replyCount": 2, "replies": {"nodes": [
		{"body": "80 degrees.", "addressee": null}, {"body": "Thanks.", "addressee": {"username": %q}}]}}]`, helper.Username),
		commentsOn(guest, tea, `status body author{username} replyCount replies{nodes{body addressee{username}}}`).Raw)
	require.EqualValues(t, 2, guest.Engagement(tea).Get("comments").Int())
	require.Equal(t, "NOT_FOUND", commentHiddenSet(shop, question, false).Code())
	require.Equal(t, "NOT_FOUND", helper.TryComment(tea, "Hello?", vars{"replyToId": question}).Code())

	shop.OK(commentDelete(helper, answer))
	shop.OK(commentDelete(asker, thanks))
	require.JSONEq(t, `[]`, commentsOn(guest, tea, "id").Raw)
	require.Zero(t, guest.Engagement(tea).Get("comments").Int())
}

func TestHiddenCommentIsReadOnlyByItsAuthorAndStaff(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, author, other := shop.Variant("30.00", 1).ItemID, shop.Customer(), shop.Customer()
	rude := author.Comment(tea, "Rude words.", vars{"rating": 1})
	other.Comment(tea, "Fine.", vars{"rating": 4})
	body := func(c *apptest.Client) string {
		return c.Must(`query($id: ID!) { node(id: $id) { ... on Comment { body } } }`, vars{"id": rude}).Get("body").String()
	}
	require.JSONEq(t, `{"average": 2.5, "count": 2}`, other.Engagement(tea).Get("rating").Raw)

	replies := apptest.Together(5, func(int) apptest.Reply { return commentHiddenSet(shop, rude, true) })

	require.Equal(t, map[string]int{"": 5}, apptest.Tally(replies))
	require.Equal(t, []string{"", "", "Rude words.", "Rude words."}, []string{body(shop.Guest()), body(other), body(author), body(shop.Staff())})
	require.JSONEq(t, `[{"body": "Fine."}]`, commentsOn(other, tea, "body").Raw)
	require.JSONEq(t, `[1, {"average": 4, "count": 1}]`, other.Engagement(tea).Get("[comments,rating]").Raw)
	require.JSONEq(t, `{"nodes": [{"status": "HIDDEN"}]}`, author.Must(`{ myComments { nodes{status} } }`, nil).Raw)
	require.Equal(t, []string{tea}, apptest.Texts(shop.Staff().Must(`{ allComments(status: HIDDEN) { nodes{subject{id}} } }`, nil).Get("nodes.#.subject.id")))

	shop.OK(commentHiddenSet(shop, rude, false))
	require.EqualValues(t, 2, other.Engagement(tea).Get("comments").Int())
	other.Comment(tea, "Steady.", vars{"replyToId": rude})
	shop.OK(commentHiddenSet(shop, rude, true))
	require.JSONEq(t, `{"body": null, "rating": null, "author": null}`, commentsOn(other, tea, "body rating author{id}").Get("1").Raw)
}

func TestCommentRefusalsChangeNothing(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, guide, customer := shop.Variant("30.00", 1).ItemID, shop.Guide("Brewing"), shop.Customer()
	rated := customer.Comment(tea, "Good.", vars{"rating": 5})

	for want, replies := range map[string][]apptest.Reply{
		`{"code":"INVALID","field":["body"]}`: {customer.TryComment(tea, " \n"), customer.TryComment(tea, strings.Repeat("茶", 2001))},
		`{"code":"INVALID","field":["rating"]}`: {
			customer.TryComment(tea, "a", vars{"rating": 0}), customer.TryComment(tea, "a", vars{"rating": 6}),
			customer.TryComment(guide, "a", vars{"rating": 3}), customer.TryComment(tea, "a", vars{"rating": 3, "replyToId": rated}),
		},
		`{"code":"TAKEN","field":["rating"]}`:        {customer.TryComment(tea, "Again.", vars{"rating": 5})},
		`{"code":"NOT_FOUND","field":["replyToId"]}`: {customer.TryComment(guide, "a", vars{"replyToId": rated})},
	} {
		for _, reply := range replies {
			require.JSONEq(t, "["+want+"]", reply.Value().Get("userErrors").Raw, reply.Body)
		}
	}

	require.EqualValues(t, 1, customer.Engagement(tea).Get("comments").Int())
	shop.OK(commentDelete(customer, rated))
	customer.Comment(tea, strings.Repeat("茶", 2000), vars{"rating": 2})
}

func TestRepliesOfAllThreadsLoadTogetherAndPage(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, customer := shop.Variant("30.00", 1).ItemID, shop.Customer()
	var thread string
	for i := range 4 {
		thread = customer.Comment(tea, "Thread")
		for j := range i {
			customer.Comment(tea, fmt.Sprintf("%d.%d", i, j), vars{"replyToId": thread})
		}
	}

	var threads gjson.Result
	statements := shop.Guest().Statements(func(c *apptest.Client) {
		threads = commentsOn(c, tea, `author{username} replies(first: 2) { nodes{body author{username}} pageInfo{hasNextPage endCursor} }`)
	})

	require.Len(t, statements, 5)
	require.JSONEq(t, `[["3.0", "3.1"], ["2.0", "2.1"], ["1.0"], []]`, threads.Get("#.replies.nodes.#.body").Raw)
	require.JSONEq(t, `[true, false, false, false]`, threads.Get("#.replies.pageInfo.hasNextPage").Raw)
	require.JSONEq(t, `{"replies": {"totalCount": 3, "nodes": [{"body": "3.2"}]}}`, customer.Must(
		`query($id: ID!, $after: String) { node(id: $id) { ... on Comment { replies(after: $after) { totalCount nodes{body} } } } }`,
		vars{"id": thread, "after": threads.Get("0.replies.pageInfo.endCursor").String()}).Raw)
}

func TestAuthorsAreOnlyPublicProfiles(t *testing.T) {
	t.Parallel()
	types := app.Schema().Types
	for _, name := range []string{"Article", "Comment", "Engagement", "Reaction", "Banner", "Home"} {
		for _, field := range types[name].Fields {
			require.NotEqual(t, "User", field.Type.Name(), "%s.%s", name, field.Name)
		}
	}
	var shown []string
	for _, field := range types["Profile"].Fields {
		shown = append(shown, field.Name)
	}
	require.Equal(t, []string{"id", "username"}, shown)
}
