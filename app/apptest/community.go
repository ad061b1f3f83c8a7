package apptest

import "github.com/tidwall/gjson"

// EngagementFields is what Engagement and the mutations of engagement read.
const EngagementFields = `likes favorites comments shares views likedByMe favoritedByMe`

// TryCheckIn checks in for today.
func (c *Client) TryCheckIn() Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation { checkIn { pointsAwarded calendar{month days streak checkedInToday} userErrors{code} } }`, nil)
}

// Points returns the points that the client holds.
func (c *Client) Points() int {
	c.Shop.T.Helper()
	return int(c.Must(`{ me { points } }`, nil).Get("points").Int())
}

// TryPointRules changes the rules for points, as staff.
func (s *Shop) TryPointRules(changes Vars) Reply {
	s.T.Helper()
	return s.Staff().Do(`mutation($input: PointRulesUpdateInput!) { pointRulesUpdate(input: $input) { userErrors{code field} } }`, Vars{"input": changes})
}

// TryLike sets whether the client likes an item or an article.
func (c *Client) TryLike(subject string, liked bool) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($id: ID!, $on: Boolean!) { likeSet(subjectId: $id, liked: $on) { engagement{`+EngagementFields+`} userErrors{code field} } }`,
		Vars{"id": subject, "on": liked})
}

// TryFavorite sets whether an item or an article is a favourite of the client's.
func (c *Client) TryFavorite(subject string, favorited bool) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($id: ID!, $on: Boolean!) { favoriteSet(subjectId: $id, favorited: $on) { engagement{`+EngagementFields+`} userErrors{code field} } }`,
		Vars{"id": subject, "on": favorited})
}

// Visit calls viewRecord or shareRecord, and reports whether it counted.
func (c *Client) Visit(mutation, subject string) bool {
	c.Shop.T.Helper()
	return c.Must(`mutation($id: ID!) { `+mutation+`(subjectId: $id) { counted userErrors{code} } }`, Vars{"id": subject}).Get("counted").Bool()
}

// Engagement reads the counts of an item or an article.
func (c *Client) Engagement(subject string) gjson.Result {
	c.Shop.T.Helper()
	return c.Must(`query($id: ID!) { node(id: $id) { ... on Engageable { engagement{`+EngagementFields+` rating{average count}} } } }`,
		Vars{"id": subject}).Get("engagement")
}

// TryComment comments on an item or an article. The fields of more are added to its input.
func (c *Client) TryComment(subject, body string, more ...Vars) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($input: CommentCreateInput!) { commentCreate(input: $input) { comment{id body rating verifiedPurchase} userErrors{code field} } }`,
		Vars{"input": merged(Vars{"subjectId": subject, "body": body}, more)})
}

// Comment is TryComment that has to succeed, and returns the comment's id.
func (c *Client) Comment(subject, body string, more ...Vars) string {
	c.Shop.T.Helper()
	return c.Shop.OK(c.TryComment(subject, body, more...)).Get("comment.id").String()
}

// TryArticle writes a note. The fields of more are added to its input.
func (c *Client) TryArticle(title string, more ...Vars) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($input: ArticleCreateInput!) { articleCreate(input: $input) { article{id status title body} userErrors{code field} } }`,
		Vars{"input": merged(Vars{"title": title, "body": "<p>Steep briefly.</p>"}, more)})
}

// Guide publishes a guide, and returns its id.
func (s *Shop) Guide(title string, more ...Vars) string {
	s.T.Helper()
	return s.OK(s.Staff().TryArticle(title, merged(Vars{"kind": "GUIDE"}, more))).Get("article.id").String()
}

// TryBanner creates a banner with these fields, as staff.
func (s *Shop) TryBanner(title string, more ...Vars) Reply {
	s.T.Helper()
	return s.Staff().Do(`mutation($input: BannerCreateInput!) { bannerCreate(input: $input) { banner{id url} userErrors{code field} } }`,
		Vars{"input": merged(Vars{"title": title, "imageUrl": "https://example.com/banner.png"}, more)})
}
