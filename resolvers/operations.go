package resolvers

import (
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/activity"
	"github.com/pailou-shop/pailou/domain/webhook"
	"github.com/pailou-shop/pailou/graph/model"
	"github.com/pailou-shop/pailou/jobs"
	"github.com/pailou-shop/pailou/jobs/outbox"
)

// Operations holds the services of jobs, webhooks and the activity log.
type Operations struct {
	Jobs     *jobs.Engine
	Outbox   *outbox.Outbox
	Webhooks *webhook.Service
	Activity *activity.Service
}

func (r *Resolver) operationsNodes() nodeRules {
	return nodeRules{
		model.JobRunKind:          nodeBy(forRole(domain.Admin, r.Operations.Jobs.Run), model.JobRuns),
		model.WebhookKind:         nodeBy(forRole(domain.Admin, r.Operations.Webhooks.Webhook), model.Webhooks),
		model.WebhookDeliveryKind: nodeBy(forRole(domain.Admin, r.Operations.Webhooks.Delivery), model.WebhookDeliveries),
	}
}
