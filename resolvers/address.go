package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) Addresses(ctx context.Context) ([]*model.Address, error) {
	book, err := r.Core.Accounts.Addresses(ctx, auth.ActorOf(ctx))
	return model.Addresses(book), err
}

func (r mutation) AddressCreate(ctx context.Context, parts generated.AddressInput) (*generated.AddressPayload, error) {
	return addressPayload(&input{}, func() (*account.Address, error) {
		return r.Core.Accounts.AddAddress(ctx, auth.ActorOf(ctx), postalAddress(parts))
	})
}

func (r mutation) AddressUpdate(ctx context.Context, id string, parts generated.AddressInput) (*generated.AddressPayload, error) {
	var in input
	address := in.id("id", model.AddressKind, id)
	return addressPayload(&in, func() (*account.Address, error) {
		return r.Core.Accounts.UpdateAddress(ctx, auth.ActorOf(ctx), address, postalAddress(parts))
	})
}

func (r mutation) AddressDefaultSet(ctx context.Context, id string) (*generated.AddressPayload, error) {
	var in input
	address := in.id("id", model.AddressKind, id)
	return addressPayload(&in, func() (*account.Address, error) {
		return r.Core.Accounts.MakeDefaultAddress(ctx, auth.ActorOf(ctx), address)
	})
}

func (r mutation) AddressDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.AddressKind, id, func(id domain.ID) error {
		return r.Core.Accounts.DeleteAddress(ctx, auth.ActorOf(ctx), id)
	})
}

func postalAddress(parts generated.AddressInput) domain.PostalAddress {
	return domain.PostalAddress{
		Recipient: parts.Recipient, Phone: parts.Phone,
		Province: parts.Province, City: parts.City, District: orZero(parts.District), Street: parts.Street,
	}
}

func addressPayload(in *input, useCase func() (*account.Address, error)) (*generated.AddressPayload, error) {
	address, refusals, err := attempt(in, useCase)
	return &generated.AddressPayload{Address: model.One(model.Addresses, address), UserErrors: refusals}, err
}
