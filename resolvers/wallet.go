package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/cashier"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r mutation) WalletTopUp(ctx context.Context, fields generated.WalletTopUpInput) (*generated.PaymentPayload, error) {
	var in input
	request := cashier.TopUpRequest{
		Way:          cashier.Way{Method: fields.Method, ReturnURL: orZero(fields.ReturnURL), QuitURL: orZero(fields.QuitURL)},
		Amount:       in.money("amount", fields.Amount),
		UserCouponID: in.optionalID("userCouponId", model.UserCouponKind, fields.UserCouponID),
	}
	return paymentPayload(&in, func() (*payment.Payment, error) {
		return r.Treasury.Cashier.TopUp(ctx, auth.ActorOf(ctx), fields.IdempotencyKey, request)
	})
}

func (r mutation) WalletTopUpCancel(ctx context.Context, id string) (*generated.PaymentPayload, error) {
	return actOn(ctx, model.PaymentKind, id, paymentPayload, r.Treasury.Cashier.CancelTopUp)
}

func (r userResolver) WalletBalance(ctx context.Context, user *model.User) (*domain.Money, error) {
	balances, err := model.Load(user.Batch, "walletBalance", func(users []*model.User) (map[domain.ID]int64, error) {
		return r.Treasury.Ledger.Balances(ctx, ledger.Wallet, model.Each(users, func(u *model.User) domain.ID { return u.User.ID }))
	})
	return new(domain.Money(balances[user.User.ID])), err
}

func (r userResolver) WalletHistory(ctx context.Context, user *model.User, first *int, after *string) (*model.WalletEntryConnection, error) {
	return paged(&input{}, first, after, model.WalletEntries, func(page domain.PageRequest) (domain.Page[*ledger.Entry], error) {
		return r.Treasury.Ledger.History(ctx, auth.ActorOf(ctx), ledger.Wallet, user.User.ID, page)
	})
}

func (r userResolver) WalletTopUps(ctx context.Context, user *model.User, first *int, after *string) (*model.PaymentConnection, error) {
	return paged(&input{}, first, after, model.Payments, func(page domain.PageRequest) (domain.Page[*payment.Payment], error) {
		return r.Treasury.Payments.Store.TopUps(ctx, user.User.ID, page)
	})
}

type walletEntryResolver struct{ *Resolver }

func (r *Resolver) WalletEntry() generated.WalletEntryResolver { return walletEntryResolver{r} }

func (r walletEntryResolver) Order(ctx context.Context, entry *model.WalletEntry) (*model.Order, error) {
	return loadOne(ctx, entry.Batch, "order", entry, func(entry *model.WalletEntry) domain.ID { return entry.OrderID }, r.ordersByID())
}
