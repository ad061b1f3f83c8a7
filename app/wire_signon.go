package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/pailou-shop/pailou/adapters/mail"
	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/auth/oidc"
	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/auth/recovery"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/resolvers"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

// SignOnFlags configures partner sign-on and account recovery.
type SignOnFlags struct {
	Secret   string `placeholder:"TEXT" help:"Encrypts keys at rest: at least 32 characters, the same on every node. Without it, one is generated into the data folder."`
	ShopName string `placeholder:"NAME" help:"What the storefront, sign-on pages and mail call the shop. Without it, the host of the public URL."`
	SMTPURL  string `name:"smtp-url" placeholder:"URL" help:"smtp://user:password@host:587 or smtps://…. Without it, no email can be verified and no password reset."`
	MailFrom string `placeholder:"ADDRESS" help:"The sender of mail, such as \"Shop <shop@example.com>\"."`
}

func (a *App) wireSignOn(context.Context) error {
	secret, secretErr := a.secretSource()
	mailer, mailErr := a.mailer()
	screens, pagesErr := pages.New(a.shopName(), a.Log)
	if err := errors.Join(secretErr, mailErr, pagesErr); err != nil {
		return err
	}
	accounts, sessions, issuer := a.API.Core.Accounts, a.Gate.Sessions, a.PublicURL.String()
	ring := keys.NewRing(a.Runtime, sqlstore.SigningKeys{DB: a.DB}, secret)
	partners := partner.NewService(a.Runtime, sqlstore.Partners{DB: a.DB}, accounts, sessions, ring, issuer)
	a.Gate.Partners, accounts.Grants, sessions.OnEnded = partners, partners, partners.SessionsEnded

	links := &recovery.Service{
		Runtime: a.Runtime, Accounts: accounts, Ring: ring, Pages: screens, Limiter: a.Limiter, Mailer: mailer, PublicURL: issuer,
	}
	provider := &oidc.Provider{
		Runtime: a.Runtime, Partners: partners, Accounts: accounts, Limiter: a.Limiter, Ring: ring, Pages: screens, Log: a.Log,
		RecoveryURL: links.ForgotURL(),
	}
	links.Mount(a.routes)
	provider.Mount(a.routes)
	outbox.Subscribe(a.Outbox, "send-mail", links.Deliver)
	outbox.Subscribe(a.Outbox, "back-channel-logout", provider.DeliverLogout)
	a.API.SignOn = resolvers.SignOn{ShopName: a.shopName(), Sessions: sessions, Keys: ring, Partners: partners, Recovery: links}

	a.Jobs.Add(jobs.Job{
		Name: "rotate-signing-keys", Description: "Announces a new signing key every 30 days, and drops retired ones.",
		Schedule: jobs.Every(time.Hour),
		Run:      func(ctx context.Context, _ domain.Shard) (int, error) { return ring.Rotate(ctx) },
	})
	a.Jobs.Add(jobs.Job{
		Name: "prune-partner-tokens", Description: "Deletes the records of partners' tokens that have expired.",
		Schedule: jobs.Every(time.Hour),
		Run:      func(ctx context.Context, _ domain.Shard) (int, error) { return partners.Prune(ctx) },
	})
	if !a.options.HoldJobs {
		a.workers = append(a.workers, a.openKeys)
	}
	a.demoSteps = append(a.demoSteps, a.demoSignOn)
	return nil
}

func (a *App) shopName() string {
	if a.Config.Demo {
		return cmp.Or(a.Config.SignOn.ShopName, demoShopName)
	}
	return cmp.Or(a.Config.SignOn.ShopName, a.PublicURL.Host)
}

// openKeys lets the first node to start decide the secret, and tells a later one at once if its
// own differs. The rest of the shop works either way.
func (a *App) openKeys(ctx context.Context) error {
	if err := a.API.SignOn.Keys.Ready(ctx); err != nil && ctx.Err() == nil {
		a.Log.WarnContext(ctx, "this node cannot serve sign-on", "error", err)
	}
	return nil
}

func (a *App) secretSource() (keys.Source, error) {
	if a.Config.SignOn.Secret == "" {
		return keys.InFile(filepath.Join(a.Config.Dir(), "secret")), nil
	}
	secret, err := keys.NewSecret(a.Config.SignOn.Secret)
	if err != nil {
		return nil, fmt.Errorf("--secret: %w", err)
	}
	return keys.Given(secret), nil
}

// mailer returns nil if the shop sends no mail.
func (a *App) mailer() (recovery.Mailer, error) {
	switch flags := a.Config.SignOn; {
	case flags.SMTPURL != "":
		smtp, err := mail.NewSMTP(flags.SMTPURL, flags.MailFrom)
		if err != nil {
			return nil, fmt.Errorf("--smtp-url and --mail-from: %w", err)
		}
		return smtp, nil
	case a.Config.Demo:
		return mail.Printer{Out: os.Stdout}, nil
	default:
		return nil, nil
	}
}
