package app_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func articleTitles(viewer *apptest.Client, field string) []string {
	return apptest.Texts(viewer.Must(`{ `+field+` { nodes{title} } }`, nil).Get("nodes.#.title"))
}

func articleUpdate(author *apptest.Client, id string, changes vars) apptest.Reply {
	return author.Do(`mutation($id: ID!, $input: ArticleUpdateInput!) { articleUpdate(id: $id, input: $input) { article{status body coverUrl} userErrors{code} } }`,
		vars{"id": id, "input": changes})
}

func articleReview(shop *apptest.Shop, id string, approve bool, revision any) apptest.Reply {
	return shop.Staff().Do(`mutation($id: ID!, $approve: Boolean!, $revision: Int) {
		articleReview(id: $id, approve: $approve, note: "Checked.", revision: $revision) { userErrors{code} } }`, vars{"id": id, "approve": approve, "revision": revision})
}

func articleDelete(caller *apptest.Client, id string) apptest.Reply {
	return caller.Do(`mutation($id: ID!) { articleDelete(id: $id) { userErrors{code} } }`, vars{"id": id})
}

func TestNoWordOfANoteIsPublicBeforeItsReview(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	author, other, staff := shop.Customer(), shop.Customer(), shop.Staff()
	note := shop.OK(author.TryArticle("Mine", vars{"draft": true})).Get("article.id").String()
	readers := func() (seen []bool) {
		for _, reader := range []*apptest.Client{author, staff, other, shop.Guest()} {
			reply := reader.Do(`query($id: ID!) { article(id: $id) { id } node(id: $id) { id } }`, vars{"id": note})
			require.Equal(t, reply.Get("data.article").Raw, reply.Get("data.node").Raw)
			seen = append(seen, shop.OK(reply).IsObject())
		}
		return seen
	}
	require.Equal(t, []bool{true, false, false, false}, readers())
	require.Empty(t, articleTitles(staff, "allArticles"))
	require.Equal(t, "NOT_FOUND", articleReview(shop, note, true, nil).Code())

	shop.OK(articleUpdate(author, note, vars{"draft": false}))
	require.Equal(t, []bool{true, true, false, false}, readers())
	require.Equal(t, []string{"Mine"}, articleTitles(staff, "allArticles(status: PENDING_REVIEW)"))
	require.Equal(t, "NOT_FOUND", other.TryLike(note, true).Code())

	shop.OK(articleUpdate(author, note, vars{"body": "Swapped after it was read."}))
	require.Equal(t, "INVALID_STATE", articleReview(shop, note, true, 2).Code())
	shop.OK(articleReview(shop, note, true, 3))
	require.Equal(t, []bool{true, true, true, true}, readers())
	require.JSONEq(t, `[{"author": {"username": "`+author.Username+`"}, "reviewNote": null}]`,
		other.Must(`{ articles { nodes{author{username} reviewNote} } }`, nil).Get("nodes").Raw)
	require.Equal(t, "NOT_FOUND", articleUpdate(other, note, vars{"title": "Theirs"}).Code())
	require.Equal(t, "NOT_FOUND", articleDelete(other, note).Code())
	require.Equal(t, "INVALID_STATE", articleUpdate(staff, note, vars{"title": "Theirs"}).Code())
	comment := other.Comment(note, "Nice.")

	shop.OK(articleUpdate(author, note, vars{"title": "Changed"}))
	require.Equal(t, []bool{true, true, false, false}, readers())
	require.Empty(t, articleTitles(other, "articles"))
	require.JSONEq(t, `[{"subject": null}]`, other.Must(`{ myComments { nodes{subject{id}} } }`, nil).Get("nodes").Raw)
	require.JSONEq(t, `{"comments": null, "node": null}`, shop.Guest().Do(`query($note: ID!, $comment: ID!) {
		comments(subjectId: $note) { totalCount } node(id: $comment) { id } }`, vars{"note": note, "comment": comment}).Get("data").Raw)

	shop.OK(articleReview(shop, note, false, nil))
	require.JSONEq(t, `[{"status": "REJECTED", "reviewNote": "Checked."}]`, author.Must(`{ myNotes { nodes{status reviewNote} } }`, nil).Get("nodes").Raw)
	shop.OK(articleDelete(author, note))
	require.Equal(t, []bool{false, false, false, false}, readers())
}

func TestGuidesLinkItemsAndListByPublication(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, cup, pot, guest := shop.Variant("30.00", 1), shop.Variant("5.00", 1), shop.Variant("9.00", 1), shop.Guest()
	require.Equal(t, "FORBIDDEN", shop.Customer().TryArticle("Mine", vars{"kind": "GUIDE"}).Code())
	late := shop.Guide("100% Late", vars{"draft": true})
	early := shop.Guide("Early", vars{"itemIds": []string{pot.ItemID, cup.ItemID, tea.ItemID}, "coverUrl": "/cover.png"})
	require.Equal(t, []string{"Early"}, articleTitles(guest, "articles"))

	shop.OK(articleUpdate(shop.Admin(), late, vars{"draft": false}))
	shop.OK(updateItem(shop, cup, vars{"onSale": false}))
	require.JSONEq(t, `{"status": "PUBLISHED", "body": "<p>Steep briefly.</p>", "coverUrl": null}`,
		shop.OK(articleUpdate(shop.Staff(), early, vars{"coverUrl": nil})).Get("article").Raw)

	first := guest.Must(`{ articles(first: 1) { nodes{title author{id}} pageInfo{endCursor} } }`, nil)
	require.JSONEq(t, `[{"title": "100% Late", "author": null}]`, first.Get("nodes").Raw)
	require.Equal(t, []string{"Early"}, articleTitles(guest, `articles(after: `+first.Get("pageInfo.endCursor").Raw+`)`))
	require.Equal(t, []string{"Early"}, articleTitles(guest, `articles(itemId: "`+tea.ItemID+`")`))
	require.Equal(t, []string{"100% Late"}, articleTitles(shop.Staff(), `allArticles(search: "% l")`))
	require.Empty(t, articleTitles(guest, "articles(kind: NOTE)"))
	require.Equal(t, []string{pot.ItemID, tea.ItemID},
		apptest.Texts(guest.Must(`query($id: ID!) { article(id: $id) { items{id} } }`, vars{"id": early}).Get("items.#.id")))
}

func TestArticleRefusalsNameTheirFields(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	author, tea, hidden := shop.Customer(), shop.Variant("30.00", 1), shop.Variant("5.00", 1, vars{"onSale": false})

	reply := author.TryArticle(strings.Repeat("茶", 201), vars{
		"body": "<script>alert(1)</script>", "coverUrl": "javascript:alert(1)", "itemIds": []string{tea.ItemID, hidden.ItemID, tea.ItemID},
	})

	require.JSONEq(t, `[["title"], ["coverUrl"], ["body"], ["itemIds", "1"], ["itemIds", "2"]]`, reply.Value().Get("userErrors.#.field").Raw)
	replies := apptest.Together(23, func(int) apptest.Reply { return author.TryArticle("Note") })
	require.Equal(t, map[string]int{"": 20, "LIMIT_REACHED": 3}, apptest.Tally(replies))
}

func TestScriptStaysTextOrIsStripped(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	const text = `<script>alert('1' & "2")</script> \' ?0 %s`
	const html = `<p onclick="x()">Tea <b>time</b></p><script>x()</script><img src="https://example.com/a.png" onerror="x()">` +
		`<a href="jav&#x09;ascript:x()">link</a><iframe src="https://example.com"></iframe><svg onload="x()"></svg><style>*{}</style>`
	const clean = `<p>Tea <b>time</b></p><img src="https://example.com/a.png">link`

	guide := shop.Guide(text, vars{"body": html})
	shop.Customer().Comment(guide, text)

	stored := shop.Guest().Must(`query($id: ID!) { article(id: $id) { title body } }`, vars{"id": guide})
	require.Equal(t, []string{text, clean}, apptest.Texts(stored.Get("[title,body]")))
	require.Equal(t, text, commentsOn(shop.Guest(), guide, "body").Get("0.body").String())
	require.Equal(t, "More"+clean, shop.OK(articleUpdate(shop.Staff(), guide, vars{"body": "More" + html})).Get("article.body").String())
}
