package resolvers

// Community holds the services of check-ins, articles, engagement and the home page.
type Community struct{}

func (r *Resolver) communityNodes() nodeRules { return nodeRules{} }
