package resolvers

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) SsoClients(ctx context.Context, first *int, after *string) (*model.SsoClientConnection, error) {
	return paged(&input{}, first, after, model.SsoClients, func(page domain.PageRequest) (domain.Page[*partner.Client], error) {
		return r.SignOn.Partners.Clients(ctx, page)
	})
}

func (r mutation) SsoClientCreate(ctx context.Context, in generated.SsoClientCreateInput) (*generated.SsoClientPayload, error) {
	return ssoClientPayload(&input{}, func() (*partner.Client, string, error) {
		return r.SignOn.Partners.CreateClient(ctx, in.Confidential, partner.Settings{
			Name: in.Name, Trusted: in.Trusted, RedirectURIs: in.RedirectUris, PostLogoutRedirectURIs: in.PostLogoutRedirectUris,
			BackchannelLogoutURI: orZero(in.BackchannelLogoutURI), Scopes: in.Scopes, ExchangeAudiences: in.ExchangeAudiences,
		})
	})
}

func (r mutation) SsoClientUpdate(ctx context.Context, id string, changes generated.SsoClientUpdateInput) (*generated.SsoClientPayload, error) {
	var in input
	clientID := in.id("id", model.SsoClientKind, id)
	return ssoClientPayload(&in, func() (*partner.Client, string, error) {
		client, err := r.SignOn.Partners.UpdateClient(ctx, clientID, func(settings *partner.Settings) {
			assign(&settings.Name, changes.Name)
			assign(&settings.Trusted, changes.Trusted)
			assign(&settings.Disabled, changes.Disabled)
			assign(&settings.BackchannelLogoutURI, changes.BackchannelLogoutURI)
			assignStrings(&settings.RedirectURIs, changes.RedirectUris)
			assignStrings(&settings.PostLogoutRedirectURIs, changes.PostLogoutRedirectUris)
			assignStrings(&settings.Scopes, changes.Scopes)
			assignStrings(&settings.ExchangeAudiences, changes.ExchangeAudiences)
		})
		return client, "", err
	})
}

func (r mutation) SsoClientSecretRotate(ctx context.Context, id string, overlapHours int) (*generated.SsoClientPayload, error) {
	var in input
	clientID := in.id("id", model.SsoClientKind, id)
	in.Range("overlapHours", overlapHours, 0, int(partner.MaxSecretOverlap/time.Hour))
	return ssoClientPayload(&in, func() (*partner.Client, string, error) {
		return r.SignOn.Partners.RotateSecret(ctx, clientID, time.Duration(overlapHours)*time.Hour)
	})
}

func ssoClientPayload(in *input, useCase func() (*partner.Client, string, error)) (*generated.SsoClientPayload, error) {
	var secret string
	client, refusals, err := attempt(in, func() (client *partner.Client, err error) {
		client, secret, err = useCase()
		return client, err
	})
	return &generated.SsoClientPayload{Client: model.One(model.SsoClients, client), ClientSecret: model.Optional(secret), UserErrors: refusals}, err
}

// assignStrings replaces a list unless its input was left out.
func assignStrings[List ~[]string](field *List, optional []string) {
	if optional != nil {
		*field = optional
	}
}
