package app

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/pailou-shop/pailou/adapters/mail"
	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/auth/oidc"
	"github.com/pailou-shop/pailou/auth/partner"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

const checkupTimeout = 5 * time.Second

// Verdict says how one part of the set-up stands.
type Verdict string

// A warning is about something that a shop can run without, or that may just not be started yet.
const (
	Sound   Verdict = "ok"
	Warning Verdict = "warn"
	Failing Verdict = "FAIL"
)

// Finding is the result of checking one part of the set-up.
type Finding struct {
	Part    string
	Verdict Verdict
	Detail  string
}

type checkup func(context.Context) (Verdict, string)

// Doctor checks each part of the set-up. It makes no key and sends no mail.
func (a *App) Doctor(ctx context.Context) []Finding {
	var findings []Finding
	check := func(part string, run checkup) Verdict {
		bounded, cancel := context.WithTimeout(ctx, checkupTimeout)
		defer cancel()
		verdict, detail := run(bounded)
		findings = append(findings, Finding{part, verdict, detail})
		return verdict
	}
	check("database", a.checkDatabase)
	check("durability", a.checkDurability)
	for i, replica := range a.DB.Replicas.Status() {
		check(replica.Name, func(ctx context.Context) (Verdict, string) { return a.checkReplica(ctx, i) })
	}
	check("clock", a.checkClock)
	if check("redis", a.checkRedis) == Sound && a.Redis != nil {
		check("redis memory", a.checkRedisServers(judgeEviction))
		check("redis disk", a.checkRedisServers(judgePersistence))
	}
	check("keys", a.checkKeys)
	check("public URL", a.checkPublicURL)
	check("mail", a.checkMail)
	return findings
}

func (a *App) checkDatabase(ctx context.Context) (Verdict, string) {
	admins, err := a.API.Core.Accounts.Users(ctx, account.Filter{Role: domain.Admin}, domain.PageRequest{First: 1})
	switch {
	case err != nil:
		return Failing, err.Error()
	case len(admins.Entries) == 0:
		return Warning, "It answers and is migrated, but has no admin. Make one with pailou user create."
	default:
		return Sound, "It answers and is migrated."
	}
}

func (a *App) checkRedis(ctx context.Context) (Verdict, string) {
	if a.Redis == nil {
		return Sound, "None is set, which suits one node. Several nodes need --redis-url."
	}
	if err := a.Redis.Ping(ctx); err != nil {
		return Failing, err.Error()
	}
	return Sound, "It answers."
}

func (a *App) checkKeys(ctx context.Context) (Verdict, string) {
	stored, err := a.API.SignOn.Keys.Inspect(ctx)
	switch {
	case err != nil:
		return Failing, err.Error()
	case len(stored) == 0:
		return Sound, "There are none yet. The first node to serve makes one."
	default:
		return Sound, fmt.Sprintf("This node's secret opens them. The newest of %d signs from %s.", len(stored), stored[len(stored)-1].SignsFrom.Format(time.DateOnly))
	}
}

// checkPublicURL tells this shop from any other server by the keys that it publishes.
func (a *App) checkPublicURL(ctx context.Context) (Verdict, string) {
	if a.PublicURL.Scheme != "https" && !partner.IsLoopback(a.PublicURL.Hostname()) {
		return Failing, fmt.Sprintf("%s is not https, so passwords and tokens would travel in the clear.", a.PublicURL)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.PublicURL.String()+oidc.KeysPath, nil)
	if err != nil {
		return Failing, err.Error()
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return Warning, fmt.Sprintf("It does not answer from here. Is the shop running? (%s)", err)
	}
	defer func() { _ = response.Body.Close() }()
	var published jose.JSONWebKeySet
	if response.StatusCode != http.StatusOK || json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&published) != nil {
		return Failing, fmt.Sprintf("%s answers with status %d, and no signing keys.", request.URL, response.StatusCode)
	}
	// The keys are listed even if this node's secret does not open them.
	stored, _ := a.API.SignOn.Keys.Inspect(ctx)
	if !slices.ContainsFunc(stored, func(key keys.Key) bool { return len(published.Key(key.Name)) > 0 }) {
		return Failing, fmt.Sprintf("%s serves another shop than the one in this database.", a.PublicURL)
	}
	return Sound, fmt.Sprintf("%s serves this shop.", a.PublicURL)
}

func (a *App) checkMail(ctx context.Context) (Verdict, string) {
	switch mailer := a.API.SignOn.Recovery.Mailer.(type) {
	case *mail.SMTP:
		if err := mailer.Check(ctx); err != nil {
			return Failing, err.Error()
		}
		return Sound, "The mail server lets the shop in."
	case mail.Printer:
		return Sound, "The demo prints its mail."
	default:
		return Warning, "Without --smtp-url nobody can reset a forgotten password."
	}
}
