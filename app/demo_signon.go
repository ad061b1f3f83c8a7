package app

import (
	"context"

	"github.com/pailou-shop/pailou/auth/partner"
)

// The demo's partner, which is examples/partner-site with its default address.
const (
	DemoClientID    = "client-demo"
	demoPartnerSite = "http://127.0.0.1:9090"
)

// demoSignOn also verifies the customer's email, so that a password reset can be tried.
func (a *App) demoSignOn(ctx context.Context, demo *demoShop) error {
	_, err := a.API.SignOn.Partners.CreateClientAs(ctx, DemoClientID, DemoPassword, partner.Settings{
		Name:                   "Tea Club",
		RedirectURIs:           []string{demoPartnerSite + "/callback"},
		PostLogoutRedirectURIs: []string{demoPartnerSite + "/"},
		BackchannelLogoutURI:   demoPartnerSite + "/backchannel-logout",
		Scopes:                 partner.AllScopes(),
		ExchangeAudiences:      []string{a.PublicURL.String()},
	})
	if err != nil {
		return err
	}
	customer, err := a.API.Core.Accounts.User(ctx, demo.customer.ID)
	if err != nil {
		return err
	}
	return a.API.Core.Accounts.VerifyEmail(ctx, customer)
}
