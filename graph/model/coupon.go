package model

import (
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/coupon"
)

// CouponNodeKind is named apart from CouponKind, which is the schema's enum.
const (
	CouponNodeKind Kind = "Coupon"
	UserCouponKind Kind = "UserCoupon"
)

type (
	CouponKind               = coupon.Kind
	CouponStatus             = coupon.Status
	CouponUse                = coupon.Use
	CouponAction             = coupon.Action
	UserCouponStatus         = coupon.HeldStatus
	CouponConnection         = Connection[*Coupon]
	CouponEdge               = Edge[*Coupon]
	UserCouponConnection     = Connection[*UserCoupon]
	UserCouponEdge           = Edge[*UserCoupon]
	CouponLogEntryConnection = Connection[*CouponLogEntry]
	CouponLogEntryEdge       = Edge[*CouponLogEntry]
	ReferralConnection       = Connection[*Referral]
	ReferralEdge             = Edge[*Referral]
)

type Coupon struct {
	*coupon.Coupon
	Batch *Batch[*Coupon]
}

func Coupons(coupons []*coupon.Coupon) []*Coupon {
	return Batched(coupons, func(c *coupon.Coupon, batch *Batch[*Coupon]) *Coupon { return &Coupon{c, batch} })
}

func (c *Coupon) ID() string                 { return CouponNodeKind.ID(c.Coupon.ID) }
func (c *Coupon) Amount() *domain.Money      { return Optional(c.Terms.Amount) }
func (c *Coupon) MaxDiscount() *domain.Money { return Optional(c.Terms.MaxDiscount) }
func (c *Coupon) PointsPrice() *int          { return Optional(c.Terms.PointsPrice) }

// PercentOff has two decimals, as money has.
func (c *Coupon) PercentOff() *string {
	if c.BasisPointsOff == 0 {
		return nil
	}
	return new(domain.Money(c.BasisPointsOff).String())
}

type UserCoupon struct {
	*coupon.Held
	Batch *Batch[*UserCoupon]
}

func UserCoupons(held []*coupon.Held) []*UserCoupon {
	return Batched(held, func(h *coupon.Held, batch *Batch[*UserCoupon]) *UserCoupon { return &UserCoupon{h, batch} })
}

func (u *UserCoupon) ID() string { return UserCouponKind.ID(u.Held.ID) }

type CouponChoice struct {
	UserCoupon *UserCoupon
	Applicable bool
	Discount   domain.Money
	Reason     *string
}

func CouponChoices(choices []*coupon.Choice) []*CouponChoice {
	held := UserCoupons(Each(choices, func(choice *coupon.Choice) *coupon.Held { return choice.Held }))
	wrapped := make([]*CouponChoice, len(choices))
	for i, choice := range choices {
		wrapped[i] = &CouponChoice{UserCoupon: held[i], Applicable: choice.Refusal == nil, Discount: choice.Discount}
		if choice.Refusal != nil {
			wrapped[i].Reason = new(choice.Refusal.Error())
		}
	}
	return wrapped
}

type CouponLogEntry struct {
	*coupon.LogEntry
	Batch *Batch[*CouponLogEntry]
}

func CouponLogEntries(entries []*coupon.LogEntry) []*CouponLogEntry {
	return Batched(entries, func(entry *coupon.LogEntry, batch *Batch[*CouponLogEntry]) *CouponLogEntry {
		return &CouponLogEntry{entry, batch}
	})
}

type Referral struct {
	Username  string
	CreatedAt time.Time
}

func Referrals(users []*account.User) []*Referral {
	return Each(users, func(user *account.User) *Referral { return &Referral{user.Username, user.CreatedAt} })
}
