package resolvers

// Operations holds the services of jobs, webhooks and the activity log.
type Operations struct{}

func (r *Resolver) operationsNodes() nodeRules { return nodeRules{} }
