package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/auth/recovery"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/model"
)

// SignOn holds the services of partner sign-on and account recovery.
type SignOn struct {
	ShopName string
	Sessions *auth.Sessions
	Keys     *keys.Ring
	Partners *partner.Service
	Recovery *recovery.Service
}

func (r *Resolver) signOnNodes() nodeRules {
	ownDevice := func(ctx context.Context, viewer domain.Actor, id domain.ID) (*auth.Session, error) {
		return r.SignOn.Sessions.Session(ctx, viewer.ID, id)
	}
	return nodeRules{
		model.DeviceKind:    nodeBy(ownDevice, model.Devices),
		model.SsoGrantKind:  nodeBy(r.SignOn.Partners.Grant, model.SsoGrants),
		model.SsoClientKind: nodeBy(forRole(domain.Admin, r.SignOn.Partners.Client), model.SsoClients),
	}
}
