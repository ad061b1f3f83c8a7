package account

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

const maxAddresses = 50

// Address is an entry in a customer's address book. A book that is not empty has one default.
type Address struct {
	ID         domain.ID
	CustomerID domain.ID
	domain.PostalAddress
	IsDefault bool
}

// Addresses returns the customer's address book, the default first.
func (s *Service) Addresses(ctx context.Context, customer domain.Actor) ([]*Address, error) {
	return s.Store.Addresses(ctx, customer.ID)
}

// Address returns one of the customer's own addresses.
func (s *Service) Address(ctx context.Context, customer domain.Actor, id domain.ID) (*Address, error) {
	return s.Store.Address(ctx, customer.ID, id)
}

// AddAddress adds to the address book.
func (s *Service) AddAddress(ctx context.Context, customer domain.Actor, postal domain.PostalAddress) (*Address, error) {
	postal, err := checkAddress(postal)
	if err != nil {
		return nil, err
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (*Address, error) {
		if err := s.Lock(ctx, customer.ID); err != nil {
			return nil, err
		}
		book, err := s.Store.Addresses(ctx, customer.ID)
		if err != nil {
			return nil, err
		}
		if len(book) >= maxAddresses {
			return nil, domain.Refuse(domain.LimitReached, "An address book holds at most %d addresses.", maxAddresses)
		}
		address := &Address{ID: s.NewID(), CustomerID: customer.ID, PostalAddress: postal, IsDefault: len(book) == 0}
		return address, s.Store.CreateAddress(ctx, address)
	})
}

// UpdateAddress rewrites an address. Orders keep the address that they were placed with.
func (s *Service) UpdateAddress(ctx context.Context, customer domain.Actor, id domain.ID, postal domain.PostalAddress) (*Address, error) {
	postal, err := checkAddress(postal)
	if err != nil {
		return nil, err
	}
	return s.withAddress(ctx, customer, id, func(ctx context.Context, address *Address) error {
		address.PostalAddress = postal
		return s.Store.SaveAddress(ctx, address)
	})
}

// MakeDefaultAddress marks the address that a checkout page should offer first.
func (s *Service) MakeDefaultAddress(ctx context.Context, customer domain.Actor, id domain.ID) (*Address, error) {
	return s.withAddress(ctx, customer, id, func(ctx context.Context, address *Address) error {
		address.IsDefault = true
		return s.Store.MakeDefaultAddress(ctx, customer.ID, id)
	})
}

// DeleteAddress removes an address. If it was the default, the newest one takes its place.
func (s *Service) DeleteAddress(ctx context.Context, customer domain.Actor, id domain.ID) error {
	_, err := s.withAddress(ctx, customer, id, func(ctx context.Context, address *Address) error {
		if err := s.Store.DeleteAddress(ctx, id); err != nil || !address.IsDefault {
			return err
		}
		rest, err := s.Store.Addresses(ctx, customer.ID)
		if err != nil || len(rest) == 0 {
			return err
		}
		return s.Store.MakeDefaultAddress(ctx, customer.ID, rest[0].ID)
	})
	return err
}

func (s *Service) withAddress(ctx context.Context, customer domain.Actor, id domain.ID, work func(context.Context, *Address) error) (*Address, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Address, error) {
		if err := s.Lock(ctx, customer.ID); err != nil {
			return nil, err
		}
		address, err := s.Store.Address(ctx, customer.ID, id)
		if err != nil {
			return nil, err
		}
		return address, work(ctx, address)
	})
}

func checkAddress(in domain.PostalAddress) (domain.PostalAddress, error) {
	var check domain.Check
	return domain.PostalAddress{
		Recipient: check.Line("recipient", in.Recipient, 1, 100),
		Phone:     check.Line("phone", in.Phone, 1, 32),
		Province:  check.Line("province", in.Province, 1, 100),
		City:      check.Line("city", in.City, 1, 100),
		District:  check.Line("district", in.District, 0, 100),
		Street:    check.Line("street", in.Street, 1, 250),
	}, check.Err()
}
