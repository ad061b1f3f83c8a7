package resolvers

// Treasury holds the services of payments, the wallet, refunds and fulfilment.
type Treasury struct{}

func (r *Resolver) treasuryNodes() nodeRules { return nodeRules{} }
