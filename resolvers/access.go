package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Devices(ctx context.Context, first *int, after *string) (*model.DeviceConnection, error) {
	return paged(&input{}, first, after, model.Devices, func(page domain.PageRequest) (domain.Page[*auth.Session], error) {
		return r.SignOn.Sessions.List(ctx, auth.ActorOf(ctx).ID, page)
	})
}

func (r query) SsoGrants(ctx context.Context, first *int, after *string) (*model.SsoGrantConnection, error) {
	return paged(&input{}, first, after, model.SsoGrants, func(page domain.PageRequest) (domain.Page[*partner.Grant], error) {
		return r.SignOn.Partners.Grants(ctx, auth.ActorOf(ctx), page)
	})
}

func (r mutation) DeviceSignOut(ctx context.Context, id string) (*generated.DeletePayload, error) {
	actor := auth.ActorOf(ctx)
	return deleting(model.DeviceKind, id, func(session domain.ID) error {
		if session == actor.SessionID {
			return auth.CallerOf(ctx).SignOut(ctx, false)
		}
		if _, err := r.SignOn.Sessions.Session(ctx, actor.ID, session); err != nil {
			return err
		}
		return r.SignOn.Sessions.End(ctx, actor.ID, session)
	})
}

func (r mutation) SsoGrantRevoke(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.SsoGrantKind, id, func(grant domain.ID) error {
		return r.SignOn.Partners.RevokeGrant(ctx, auth.ActorOf(ctx), grant)
	})
}

type deviceResolver struct{}

func (r *Resolver) Device() generated.DeviceResolver { return deviceResolver{} }

func (deviceResolver) Current(ctx context.Context, device *model.Device) (bool, error) {
	return device.Session.ID == auth.ActorOf(ctx).SessionID, nil
}

type ssoGrantResolver struct{ *Resolver }

func (r *Resolver) SsoGrant() generated.SsoGrantResolver { return ssoGrantResolver{r} }

func (r ssoGrantResolver) ClientName(ctx context.Context, grant *model.SsoGrant) (string, error) {
	client, err := loadOne(ctx, grant.Batch, "client", grant, func(grant *model.SsoGrant) domain.ID { return grant.ClientID },
		fetcher[*partner.Client]{r.SignOn.Partners.ClientsByID, func(client *partner.Client) domain.ID { return client.ID }})
	if err != nil {
		return "", err
	}
	return client.Name, nil
}
