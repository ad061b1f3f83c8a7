package resolvers

import (
	"context"
	"slices"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/domain/refunding"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Refunds(ctx context.Context, first *int, after *string, status *payment.RefundStatus) (*model.RefundConnection, error) {
	return paged(&input{}, first, after, model.Refunds, func(page domain.PageRequest) (domain.Page[*payment.Refund], error) {
		return r.Treasury.Payments.Store.Refunds(ctx, orZero(status), page)
	})
}

func (in *input) refund(orderID string, amount *string, lines []*generated.LineInput, full *bool, reason *string) refunding.Request {
	return refunding.Request{
		OrderID: in.id("orderId", model.OrderKind, orderID), Reason: orZero(reason),
		Extent: refunding.Extent{Amount: in.optionalMoney("amount", amount), Lines: in.lines(lines), Full: orZero(full)},
	}
}

func (r mutation) OrderRefund(ctx context.Context, fields generated.OrderRefundInput) (*generated.OrderPayload, error) {
	var in input
	request := in.refund(fields.OrderID, fields.Amount, fields.Lines, fields.Full, fields.Reason)
	request.Restock = fields.Restock
	return orderPayload(&in, func() (*order.Order, error) {
		if _, err := r.Treasury.Refunding.Refund(ctx, auth.ActorOf(ctx), fields.IdempotencyKey, request); err != nil {
			return nil, err
		}
		return r.Core.Orders.For(ctx, auth.ActorOf(ctx), request.OrderID)
	})
}

func (r mutation) RefundRequest(ctx context.Context, fields generated.RefundRequestInput) (*generated.RefundPayload, error) {
	var in input
	request := in.refund(fields.OrderID, fields.Amount, fields.Lines, fields.Full, fields.Reason)
	return refundPayload(&in, func() (*payment.Refund, error) {
		return r.Treasury.Refunding.Ask(ctx, auth.ActorOf(ctx), fields.IdempotencyKey, request)
	})
}

func (r mutation) RefundReview(ctx context.Context, id string, approve bool, reply *string, restock *bool) (*generated.RefundPayload, error) {
	return actOn(ctx, model.RefundKind, id, refundPayload, func(ctx context.Context, staff domain.Actor, id domain.ID) (*payment.Refund, error) {
		return r.Treasury.Refunding.Review(ctx, staff, id, refunding.Decision{Approve: approve, Reply: orZero(reply), Restock: restock})
	})
}

func (r mutation) RefundRetry(ctx context.Context, id string) (*generated.RefundPayload, error) {
	return actOn(ctx, model.RefundKind, id, refundPayload, forRole(domain.Staff, r.Treasury.Refunding.Retry))
}

func (r mutation) RefundCancel(ctx context.Context, id string) (*generated.RefundPayload, error) {
	return actOn(ctx, model.RefundKind, id, refundPayload, r.Treasury.Refunding.Cancel)
}

func refundPayload(in *input, useCase func() (*payment.Refund, error)) (*generated.RefundPayload, error) {
	refund, refusals, err := attempt(in, useCase)
	return &generated.RefundPayload{Refund: model.One(model.Refunds, refund), UserErrors: refusals}, err
}

func (r orderResolver) Refunds(ctx context.Context, o *model.Order) ([]*model.Refund, error) {
	return loadMany(ctx, o.Batch, "refunds", o, idOfOrder, fetcher[*model.Refund]{
		wrapping(r.Treasury.Payments.Store.RefundsOfOrders, model.Refunds), orderOfRefund,
	})
}

func (r orderResolver) Refundable(ctx context.Context, o *model.Order) (domain.Money, error) {
	refunds, err := r.Refunds(ctx, o)
	rows := model.Each(refunds, func(refund *model.Refund) *payment.Refund { return refund.Refund })
	return refunding.RemainderOf(o.Order, nil, rows).Amount, err
}

type refundResolver struct{ *Resolver }

func (r *Resolver) Refund() generated.RefundResolver { return refundResolver{r} }

func (r refundResolver) Order(ctx context.Context, refund *model.Refund) (*model.Order, error) {
	return loadOne(ctx, refund.Batch, "order", refund, orderOfRefund, r.ordersByID())
}

func (r refundResolver) Payment(ctx context.Context, refund *model.Refund) (*model.Payment, error) {
	return loadOne(ctx, refund.Batch, "payment", refund, func(refund *model.Refund) domain.ID { return refund.PaymentID }, r.paymentsByID())
}

func (r refundResolver) Lines(ctx context.Context, refund *model.Refund) ([]*model.RefundLine, error) {
	lines, err := loadMany(ctx, refund.Batch, "lines", refund, orderOfRefund, fetcher[*model.OrderLine]{
		wrapping(r.Core.Orders.Lines, model.OrderLines), func(line *model.OrderLine) domain.ID { return line.OrderID },
	})
	var refunded []*model.RefundLine
	for _, line := range lines {
		if at := slices.IndexFunc(refund.Goods, func(units domain.Units) bool { return units.VariantID == line.VariantID }); at >= 0 {
			refunded = append(refunded, &model.RefundLine{Line: line, Quantity: refund.Goods[at].Quantity})
		}
	}
	return refunded, err
}

func orderOfRefund(refund *model.Refund) domain.ID { return refund.OrderID }
