package flashsale

import (
	"context"
	"fmt"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/admission"
)

// Purchase is one order's part of a sale. Its Quantity drops to zero if the order closes unpaid.
type Purchase struct {
	OrderID        domain.ID `json:"orderId"`
	FlashSaleID    domain.ID `json:"flashSaleId"`
	CustomerID     domain.ID `json:"customerId"`
	IdempotencyKey string    `json:"idempotencyKey"`
	Quantity       int       `json:"quantity"`
}

func (p *Purchase) ticket() admission.Ticket {
	return admission.Ticket{UserID: p.CustomerID, Key: p.IdempotencyKey, Quantity: p.Quantity}
}

// Returned is published when units go back to a sale.
type Returned struct{ Purchase }

// Topic implements domain.Event.
func (Returned) Topic() string { return "flash-sale.returned" }

// Through runs order, a whole transaction, unless the sale's gate turns the purchase away.
// order reports whether the purchase now holds its units.
func (s *Service) Through(ctx context.Context, purchase *Purchase, order func() (holds bool, err error)) error {
	offer := admission.Offer{Gate: gateOf(purchase.FlashSaleID), Refusal: refusal, Read: func(ctx context.Context) (*admission.Record, error) {
		return s.record(ctx, purchase.FlashSaleID)
	}}
	return s.Keeper.Through(ctx, offer, purchase.ticket(), order)
}

// Check returns the sale if it is on and the customer, who is locked, may buy this many more.
func (s *Service) Check(ctx context.Context, purchase *Purchase) (*Sale, error) {
	sale, err := s.Store.Sale(ctx, purchase.FlashSaleID)
	if err != nil {
		return nil, domain.At("flashSaleId", err)
	}
	switch bought, err := s.Store.Bought(ctx, sale.ID, purchase.CustomerID); {
	case err != nil:
		return nil, err
	case s.Now().Before(sale.StartsAt) || !s.Now().Before(sale.EndsAt):
		return nil, refusal(admission.NotActive)
	case bought+purchase.Quantity > sale.PerUserLimit:
		return nil, refusal(admission.LimitReached)
	case purchase.Quantity > sale.Remaining():
		return nil, refusal(admission.SoldOut)
	}
	return sale, nil
}

// Take counts a purchase against the quota, in its order's transaction. It has the last word.
func (s *Service) Take(ctx context.Context, purchase *Purchase) error {
	taken, err := s.Store.Take(ctx, purchase)
	if err == nil && !taken {
		return refusal(admission.SoldOut)
	}
	return err
}

// Return gives an order's units back to the sale and to the buyer's allowance, in the
// transaction that closes it.
func (s *Service) Return(ctx context.Context, order domain.ID) error {
	purchase, err := s.Store.Return(ctx, order)
	if err != nil {
		return err
	}
	event := Returned{*purchase}
	s.AfterCommit(ctx, func(ctx context.Context) { _ = s.Reopen(ctx, event) })
	return s.Publish(ctx, event)
}

// Reopen consumes Returned.
func (s *Service) Reopen(ctx context.Context, event Returned) error {
	return s.Keeper.Gates.Release(ctx, gateOf(event.FlashSaleID), event.ticket())
}

func (s *Service) record(ctx context.Context, id domain.ID) (*admission.Record, error) {
	sale, err := s.Store.Sale(ctx, id)
	if err != nil {
		return nil, err
	}
	record := &admission.Record{Quantity: sale.Quantity, PerUser: sale.PerUserLimit, From: sale.StartsAt, Until: sale.EndsAt}
	purchases, err := s.Store.Purchases(ctx, id)
	for _, purchase := range purchases {
		record.Tickets = append(record.Tickets, purchase.ticket())
	}
	return record, err
}

func gateOf(sale domain.ID) string { return fmt.Sprint("sale:", int64(sale)) }

func refusal(verdict admission.Verdict) error {
	switch verdict {
	case admission.LimitReached:
		return domain.Refuse(domain.LimitReached, "This is more than one buyer may have in this sale.")
	case admission.SoldOut:
		return domain.Refuse(domain.SoldOut, "Too few units are left in this sale.")
	default:
		return domain.Refuse(domain.NotActive, "This sale is not on just now.")
	}
}
