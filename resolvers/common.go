package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/shop"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

type moneyResolver struct{ currency string }

func (r *Resolver) Money() generated.MoneyResolver { return moneyResolver{r.Currency} }

func (r moneyResolver) Currency(context.Context, *domain.Money) (string, error) {
	return r.currency, nil
}

func (r *Resolver) shopWith(settings *shop.Settings, err error) (*model.Shop, error) {
	return &model.Shop{Settings: settings, Name: r.SignOn.ShopName, SendsMail: r.SignOn.Recovery.Mailer != nil, TimeZone: r.Zone.String(), Now: r.Now()}, err
}

func (r query) Shop(ctx context.Context) (*model.Shop, error) {
	return r.shopWith(r.Core.Shop.Settings(ctx))
}

func (r mutation) ShopUpdate(ctx context.Context, changes generated.ShopUpdateInput) (*generated.ShopPayload, error) {
	var in input
	fee := in.optionalMoney("shippingFee", changes.ShippingFee)
	freeFrom := in.optionalMoney("freeShippingFrom", changes.FreeShippingFrom.Value())
	updated, refusals, err := attempt(&in, func() (*model.Shop, error) {
		return r.shopWith(r.Core.Shop.Update(ctx, func(settings *shop.Settings) error {
			assign(&settings.ShippingFee, fee)
			assign(&settings.ShowStock, changes.ShowStock)
			if changes.FreeShippingFrom.IsSet() {
				settings.FreeShippingFrom = freeFrom
			}
			return nil
		}))
	})
	return &generated.ShopPayload{Shop: updated, UserErrors: refusals}, err
}
