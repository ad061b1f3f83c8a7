package model

import "github.com/pailou-shop/pailou/domain/account"

const AddressKind Kind = "Address"

type Address struct{ *account.Address }

func Addresses(addresses []*account.Address) []*Address {
	return Each(addresses, func(address *account.Address) *Address { return &Address{address} })
}

func (a *Address) ID() string        { return AddressKind.ID(a.Address.ID) }
func (a *Address) District() *string { return Optional(a.Address.District) }
