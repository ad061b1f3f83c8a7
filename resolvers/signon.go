package resolvers

// SignOn holds the services of partner sign-on and account recovery.
type SignOn struct{}

func (r *Resolver) signOnNodes() nodeRules { return nodeRules{} }
