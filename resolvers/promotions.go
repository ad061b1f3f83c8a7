package resolvers

// Promotions holds the services of coupons and flash sales.
type Promotions struct{}

func (r *Resolver) promotionsNodes() nodeRules { return nodeRules{} }
