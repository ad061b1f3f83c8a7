// Package shop keeps what holds for the shop as a whole.
package shop

import (
	"context"
	"crypto/rand"
	"fmt"

	"golang.org/x/text/currency"

	"github.com/pailou-shop/pailou/domain"
)

// DefaultCurrency is a new shop's currency unless its operator names another.
const DefaultCurrency = "CNY"

// Settings is the shop's one row. Namespace, Currency and Demo are fixed when it is created.
type Settings struct {
	// Namespace is random, and keeps this shop's keys apart from another's in one Redis.
	Namespace        string
	Currency         string
	Demo             bool
	ShippingFee      domain.Money
	FreeShippingFrom *domain.Money
	ShowStock        bool
}

// ShippingFor returns the fee for goods of this value before discounts, so that a coupon
// never raises a total.
func (s *Settings) ShippingFor(subtotal domain.Money) domain.Money {
	if s.FreeShippingFrom != nil && subtotal >= *s.FreeShippingFrom {
		return 0
	}
	return s.ShippingFee
}

// Store keeps the settings.
type Store interface {
	// Establish stores settings unless the shop already has some.
	Establish(ctx context.Context, settings *Settings) error
	Settings(ctx context.Context) (*Settings, error)
	LockSettings(ctx context.Context) (*Settings, error)
	SaveSettings(ctx context.Context, settings *Settings) error
}

// Service reads and changes the settings.
type Service struct {
	domain.Runtime
	Store Store
}

// Open returns the shop's settings, and creates the shop first if the database is new.
// An empty code accepts whichever currency the shop has.
func (s *Service) Open(ctx context.Context, code string, demo bool) (*Settings, error) {
	fresh := &Settings{Namespace: rand.Text()[:8], Currency: DefaultCurrency, Demo: demo, ShowStock: true}
	if code != "" {
		unit, err := currency.ParseISO(code)
		if err != nil {
			return nil, fmt.Errorf("the currency %q is not an ISO 4217 code such as CNY", code)
		}
		if decimals, _ := currency.Standard.Rounding(unit); decimals != 2 {
			return nil, fmt.Errorf("%s has %d decimal places, and only currencies with 2 are supported", unit, decimals)
		}
		fresh.Currency = unit.String()
	}
	if err := s.Store.Establish(ctx, fresh); err != nil {
		return nil, err
	}
	stored, err := s.Store.Settings(ctx)
	if err != nil {
		return nil, err
	}
	if code != "" && stored.Currency != fresh.Currency {
		return nil, fmt.Errorf("this shop's currency is %s and cannot change to %s", stored.Currency, fresh.Currency)
	}
	return stored, nil
}

// Settings returns the current settings.
func (s *Service) Settings(ctx context.Context) (*Settings, error) {
	return s.Store.Settings(ctx)
}

// Update applies edit to the current settings. Orders already placed keep their fee.
func (s *Service) Update(ctx context.Context, edit func(*Settings) error) (*Settings, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Settings, error) {
		settings, err := s.Store.LockSettings(ctx)
		if err != nil {
			return nil, err
		}
		if err := edit(settings); err != nil {
			return nil, err
		}
		return settings, s.Store.SaveSettings(ctx, settings)
	})
}
