// Package perks hands out coupons for what users do elsewhere: registering, referring and
// earning points.
package perks

import (
	"context"
	"fmt"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/coupon"
	"github.com/pailou-shop/pailou/domain/ledger"
)

// CouponPurchase is the kind of the points entry that pays for a coupon.
const CouponPurchase ledger.Kind = "COUPON_PURCHASE"

// Service joins coupons to accounts and points.
type Service struct {
	Accounts *account.Service
	Coupons  *coupon.Service
	Ledger   *ledger.Service
}

// Welcome consumes account.Registered. A user holds each coupon once, so a repeat is harmless.
func (s *Service) Welcome(ctx context.Context, event account.Registered) error {
	if err := s.Coupons.Award(ctx, coupon.Discount, event.UserID, "For registering"); err != nil || event.ReferrerID == 0 {
		return err
	}
	return s.Coupons.Award(ctx, coupon.Bonus, event.ReferrerID, "For a referral")
}

// Buy trades the customer's points for a coupon.
func (s *Service) Buy(ctx context.Context, customer domain.Actor, id domain.ID) (*coupon.Held, error) {
	return s.Coupons.Buy(ctx, customer, id, func(ctx context.Context, held *coupon.Held, points int) error {
		_, err := s.Ledger.Post(ctx, ledger.Posting{
			Book: ledger.Points, CustomerID: customer.ID, Kind: CouponPurchase, Reference: fmt.Sprint(int64(held.ID)), Amount: -int64(points),
		})
		return err
	})
}

// Grant gives a coupon to chosen users, if all of them exist.
func (s *Service) Grant(ctx context.Context, staff domain.Actor, id domain.ID, users []domain.ID) ([]*coupon.Held, error) {
	if len(users) == 0 {
		return nil, domain.RefuseField(domain.Invalid, "userIds", "Name at least one user.")
	}
	found, err := s.Accounts.UsersByID(ctx, users)
	if err != nil {
		return nil, err
	}
	for i, user := range users {
		if !slices.ContainsFunc(found, func(known *account.User) bool { return known.ID == user }) {
			return nil, domain.At(fmt.Sprint("userIds.", i), domain.Missing("user"))
		}
	}
	return s.Coupons.Grant(ctx, staff, id, users)
}
