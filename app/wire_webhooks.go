package app

import (
	"context"
	"net/http"
	"slices"

	webhookhttp "github.com/pailou-shop/pailou/adapters/webhook"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/webhook"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

func (a *App) wireWebhooks() *webhook.Service {
	var sender webhook.Sender = webhookhttp.NewSender(a.Config.Operations.WebhookPublicOnly)
	if a.Config.Demo {
		sender = demoSender{sender}
	}
	webhooks := webhook.New(a.Runtime, sqlstore.Webhooks{DB: a.DB}, sender, a.API.SignOn.Keys, a.Log)
	a.Outbox.AddTap(func(ctx context.Context, events []domain.Event) error {
		return webhooks.Announce(ctx, a.API.WebhookNews(events))
	})
	if a.Config.Operations.runsJobs() {
		a.workers = append(a.workers, func(ctx context.Context) error {
			webhooks.Run(ctx)
			return nil
		})
	}
	a.addPruning("prune-webhook-deliveries", "Deletes webhook deliveries 30 days after their last attempt.", webhooks.Prune)
	// First, so that the demo's own orders fill its log.
	a.demoSteps = slices.Insert(a.demoSteps, 0, func(ctx context.Context, _ *demoShop) error {
		_, err := webhooks.Create(ctx, demoReceiver, "A simulated warehouse.", []webhook.Event{
			"ORDER_PLACED", "ORDER_PAID", "ORDER_CLOSED", "REFUND_SUCCEEDED",
		})
		return err
	})
	return webhooks
}

const demoReceiver = "https://warehouse.invalid/pailou"

// demoSender plays the demo's sample receiver, so that the demo calls nobody until an admin asks.
type demoSender struct{ webhook.Sender }

func (s demoSender) Send(ctx context.Context, request webhook.Request) webhook.Reply {
	if request.URL == demoReceiver {
		return webhook.Reply{Status: http.StatusOK, Detail: "Taken by the demo's simulated receiver."}
	}
	return s.Sender.Send(ctx, request)
}
