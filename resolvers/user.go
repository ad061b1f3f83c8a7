package resolvers

import "github.com/pailou-shop/pailou/graph/generated"

type userResolver struct{ *Resolver }

func (r *Resolver) User() generated.UserResolver { return userResolver{r} }
