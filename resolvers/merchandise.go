package resolvers

// Merchandise holds the services of import, export, search and images.
type Merchandise struct{}

func (r *Resolver) merchandiseNodes() nodeRules { return nodeRules{} }
