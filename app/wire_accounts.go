package app

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/ratelimit"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/resolvers"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

func (a *App) wireAccounts(context.Context) error {
	origins, err := auth.NewOrigins(a.PublicURL, a.Config.TrustedOrigin)
	if err != nil {
		return err
	}
	cookieDomain, err := a.Config.cookieDomain(a.PublicURL)
	if err != nil {
		return err
	}

	local := memstore.NewWindows()
	a.Limiter = &ratelimit.Limiter{Off: a.Config.RateLimit == "off", Shared: local, Local: local, Now: a.Runtime.Now}
	sessions := &auth.Sessions{Runtime: a.Runtime, Store: sqlstore.Sessions{DB: a.DB}}
	if a.Redis != nil {
		a.Limiter.Shared, sessions.Cache = redisstore.Windows{Client: a.Redis}, redisstore.Tickets{Client: a.Redis}
	} else {
		sessions.Cache = memstore.NewTickets()
	}
	a.throttle = resolvers.NewThrottle(a.Limiter)
	outbox.Subscribe(a.Outbox, "drop-tickets", sessions.DropOutdated)

	a.Gate = &auth.Gate{Sessions: sessions, Origins: origins, Cookies: auth.Cookies{Domain: cookieDomain, Secure: a.PublicURL.Scheme == "https"}}
	a.API.Core.Accounts = &account.Service{
		Runtime: a.Runtime, Store: sqlstore.Accounts{DB: a.DB},
		Passwords: auth.NewPasswords(a.options.HashCost), SignIns: sessions, Throttle: a.Limiter,
	}
	return nil
}
