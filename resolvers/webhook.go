package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/webhook"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Webhooks(ctx context.Context) ([]*model.Webhook, error) {
	webhooks, err := r.Operations.Webhooks.Webhooks(ctx)
	return model.Webhooks(webhooks), err
}

func (r mutation) WebhookCreate(ctx context.Context, given generated.WebhookCreateInput) (*generated.WebhookPayload, error) {
	return issuedPayload(&input{}, func() (*webhook.Issued, error) {
		return r.Operations.Webhooks.Create(ctx, given.URL, given.Description, given.Events)
	})
}

func (r mutation) WebhookSecretRotate(ctx context.Context, id string) (*generated.WebhookPayload, error) {
	var in input
	target := in.id("id", model.WebhookKind, id)
	return issuedPayload(&in, func() (*webhook.Issued, error) { return r.Operations.Webhooks.RotateSecret(ctx, target) })
}

func issuedPayload(in *input, useCase func() (*webhook.Issued, error)) (*generated.WebhookPayload, error) {
	issued, refusals, err := attempt(in, useCase)
	if issued == nil {
		return &generated.WebhookPayload{UserErrors: refusals}, err
	}
	return &generated.WebhookPayload{Webhook: model.One(model.Webhooks, issued.Webhook), Secret: &issued.Secret}, nil
}

func (r mutation) WebhookUpdate(ctx context.Context, id string, given generated.WebhookUpdateInput) (*generated.WebhookPayload, error) {
	var in input
	target := in.id("id", model.WebhookKind, id)
	changed, refusals, err := attempt(&in, func() (*webhook.Webhook, error) {
		return r.Operations.Webhooks.Update(ctx, target, func(w *webhook.Webhook) {
			assign(&w.URL, given.URL)
			assign(&w.Description, given.Description)
			assign(&w.Paused, given.Paused)
			if given.Events != nil {
				w.Events = given.Events
			}
		})
	})
	return &generated.WebhookPayload{Webhook: model.One(model.Webhooks, changed), UserErrors: refusals}, err
}

func (r mutation) WebhookDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.WebhookKind, id, func(id domain.ID) error { return r.Operations.Webhooks.Delete(ctx, id) })
}

func (r mutation) WebhookReplayFailed(ctx context.Context, id string) (*generated.RetryPayload, error) {
	var in input
	target := in.id("id", model.WebhookKind, id)
	return retryPayload(&in, func() (int, error) { return r.Operations.Webhooks.ReplayFailed(ctx, target) })
}

func (r mutation) WebhookPing(ctx context.Context, id string) (*generated.WebhookDeliveryPayload, error) {
	return deliveryPayload(ctx, model.WebhookKind, id, r.Operations.Webhooks.Ping)
}

func (r mutation) WebhookDeliveryReplay(ctx context.Context, id string) (*generated.WebhookDeliveryPayload, error) {
	return deliveryPayload(ctx, model.WebhookDeliveryKind, id, r.Operations.Webhooks.Replay)
}

func deliveryPayload(ctx context.Context, kind model.Kind, id string, send func(context.Context, domain.ID) (*webhook.Delivery, error)) (*generated.WebhookDeliveryPayload, error) {
	var in input
	target := in.id("id", kind, id)
	delivery, refusals, err := attempt(&in, func() (*webhook.Delivery, error) { return send(ctx, target) })
	return &generated.WebhookDeliveryPayload{Delivery: model.One(model.WebhookDeliveries, delivery), UserErrors: refusals}, err
}

type webhookResolver struct{ *Resolver }

func (r *Resolver) Webhook() generated.WebhookResolver { return webhookResolver{r} }

func (r webhookResolver) Deliveries(ctx context.Context, w *model.Webhook, first *int, after *string, status *webhook.Status) (*model.WebhookDeliveryConnection, error) {
	return paged(&input{}, first, after, model.WebhookDeliveries, func(page domain.PageRequest) (domain.Page[*webhook.Delivery], error) {
		return r.Operations.Webhooks.Deliveries(ctx, w.Webhook.ID, orZero(status), page)
	})
}
