package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/domain/webhook"
	"github.com/pailou-shop/pailou/graph/model"
)

// message is the data of a webhook. Receivers rely on its names, which are those of the API.
type message = map[string]any

// WebhookNews puts events in the API's terms, and leaves out those that no webhook tells of.
// It is called in the transaction that publishes them.
func (r *Resolver) WebhookNews(events []domain.Event) []webhook.News {
	var all []webhook.News
	for _, event := range events {
		if news := r.newsOf(event); news.Event != "" {
			all = append(all, news)
		}
	}
	return all
}

func (r *Resolver) newsOf(event domain.Event) webhook.News {
	switch e := event.(type) {
	case order.Changed:
		if e.Kind == order.Placed || e.Kind == order.EventKind(e.Status) {
			return webhook.News{Event: webhook.Event("ORDER_" + e.Kind), Data: func(ctx context.Context) (any, error) { return r.orderMessage(ctx, e) }}
		}
	case payment.Changed:
		if e.Status != payment.Pending {
			return plainNews(webhook.Event("PAYMENT_"+e.Status), message{
				"id": model.PaymentKind.ID(e.PaymentID), "number": e.Number, "orderId": idOrNull(model.OrderKind, e.OrderID),
				"customerId": model.UserKind.ID(e.CustomerID), "method": e.Method, "status": e.Status, "amount": r.moneyMessage(e.Amount),
			})
		}
	case payment.RefundChanged:
		if e.Status != payment.RefundPending {
			return plainNews(webhook.Event("REFUND_"+e.Status), message{
				"id": model.RefundKind.ID(e.RefundID), "number": e.Number,
				"paymentId": idOrNull(model.PaymentKind, e.PaymentID), "orderId": idOrNull(model.OrderKind, e.OrderID),
				"customerId": model.UserKind.ID(e.CustomerID), "cause": e.Cause, "status": e.Status, "amount": r.moneyMessage(e.Amount),
			})
		}
	case account.Registered:
		return plainNews("CUSTOMER_REGISTERED", message{"id": model.UserKind.ID(e.UserID), "referrerId": idOrNull(model.UserKind, e.ReferrerID)})
	case inventory.Adjusted:
		return webhook.News{Event: "STOCK_ADJUSTED", Data: func(ctx context.Context) (any, error) { return r.stockMessage(ctx, e) }}
	}
	return webhook.News{}
}

func plainNews(event webhook.Event, data message) webhook.News {
	return webhook.News{Event: event, Data: func(context.Context) (any, error) { return data, nil }}
}

func (r *Resolver) orderMessage(ctx context.Context, e order.Changed) (message, error) {
	o, err := r.Core.Orders.For(ctx, domain.Actor{ID: e.CustomerID}, e.OrderID)
	if err != nil {
		return nil, err
	}
	lines, err := r.Core.Orders.Lines(ctx, []domain.ID{o.ID})
	return message{
		"id": model.OrderKind.ID(o.ID), "number": o.Number(), "customerId": model.UserKind.ID(o.CustomerID),
		"status": e.Status, "total": r.moneyMessage(o.Total),
		"lines": model.Each(lines, func(line *order.Line) message {
			return message{"sku": line.SKU, "title": line.Title, "quantity": line.Quantity, "total": r.moneyMessage(line.Total())}
		}),
	}, err
}

func (r *Resolver) stockMessage(ctx context.Context, e inventory.Adjusted) (message, error) {
	data := message{"variantId": model.VariantKind.ID(e.VariantID), "delta": e.Delta, "onHand": e.OnHand, "reason": e.Reason}
	variants, err := r.Core.Catalog.VariantsByID(ctx, []domain.ID{e.VariantID})
	for _, variant := range variants {
		data["sku"] = variant.SKU
	}
	return data, err
}

func (r *Resolver) moneyMessage(amount domain.Money) message {
	return message{"amount": amount.String(), "currency": r.Currency}
}

func idOrNull(kind model.Kind, id domain.ID) *string {
	if id == 0 {
		return nil
	}
	return new(kind.ID(id))
}
