package coupon

import (
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Kind says how a coupon reaches users, and what it gives.
type Kind string

// The kinds.
const (
	// Cash is claimed, and takes an amount off.
	Cash Kind = "CASH"
	// Discount goes to new users, and takes a percentage off.
	Discount Kind = "DISCOUNT"
	// Bonus goes to whoever referred a new user, and adds an amount to a top-up.
	Bonus Kind = "BONUS"
)

// Use says what a coupon can be spent on.
type Use string

// The uses.
const (
	Anything Use = "ANY"
	Orders   Use = "ORDERS"
	TopUps   Use = "TOP_UPS"
)

const (
	// DefaultCap is the most that a Discount takes off unless its terms say otherwise.
	DefaultCap domain.Money = 100_00
	// whole is 100% in basis points.
	whole        = 10_000
	maxValidDays = 3650
	maxQuantity  = 1_000_000_000
)

// Terms is what staff decide about a coupon. A number that its Kind has no use for is zero.
type Terms struct {
	Title  string
	Kind   Kind
	Amount domain.Money
	// BasisPointsOff is in hundredths of a percent.
	BasisPointsOff int64
	MaxDiscount    domain.Money
	MinSpend       domain.Money
	// Quantity is zero if there is no limit.
	Quantity  int
	ValidDays int
	// ClaimFrom and ClaimUntil bound when it is handed out, other than by a grant.
	ClaimFrom, ClaimUntil *time.Time
	CategoryID            domain.ID
	UsableOn              Use
	// PointsPrice is zero unless the coupon is bought with points instead of claimed.
	PointsPrice int
}

// check trims the terms, narrows UsableOn to what the rest allows, and returns what is wrong.
func (t *Terms) check() error {
	var check domain.Check
	t.Title = check.Line("title", t.Title, 1, 100)
	check.Range("quantity", t.Quantity, 0, maxQuantity)
	check.Range("validDays", t.ValidDays, 1, maxValidDays)
	check.Range("pointsPrice", t.PointsPrice, 0, maxQuantity)
	check.That(t.PointsPrice == 0 || t.Kind == Cash, "pointsPrice", "Only a CASH coupon can be bought with points.")
	check.That(t.ClaimFrom == nil || t.ClaimUntil == nil || t.ClaimFrom.Before(*t.ClaimUntil), "claimUntil", "Must be after claimFrom.")

	if t.Kind == Discount {
		check.That(0 < t.BasisPointsOff && t.BasisPointsOff <= whole, "percentOff", "A DISCOUNT needs a percentage from 0.01 to 100.")
		check.Money("maxDiscount", t.MaxDiscount, 1)
		check.That(t.Amount == 0, "amount", "A DISCOUNT has percentOff instead.")
	} else {
		check.That(t.Amount > 0, "amount", "A %s coupon needs an amount of at least 0.01.", t.Kind)
		check.That(t.BasisPointsOff == 0, "percentOff", "Only a DISCOUNT has a percentage.")
		check.That(t.MaxDiscount == 0, "maxDiscount", "Only a DISCOUNT has a cap.")
	}

	switch {
	case t.Kind == Bonus:
		check.That(t.UsableOn != Orders, "usableOn", "A BONUS is for top-ups only.")
		check.That(t.CategoryID == 0, "categoryId", "A BONUS is for top-ups, which have no category.")
		t.UsableOn = TopUps
	case t.CategoryID != 0:
		check.That(t.UsableOn != TopUps, "usableOn", "A coupon for one category is for orders only.")
		t.UsableOn = Orders
	}
	return check.Err()
}

// off returns what the coupon takes off a spend, which is never more than the spend.
func (t *Terms) off(spend domain.Money) (domain.Money, error) {
	switch {
	case spend < t.MinSpend:
		return 0, notApplicable("This coupon needs a spend of %s, and this is %s short.", t.MinSpend, t.MinSpend-spend)
	case t.Kind == Cash:
		return min(t.Amount, spend), nil
	case t.Kind == Discount:
		return min(spend.Share(t.BasisPointsOff, whole), t.MaxDiscount), nil
	default:
		return 0, nil
	}
}

func (t *Terms) inWindow(now time.Time) bool {
	return (t.ClaimFrom == nil || !now.Before(*t.ClaimFrom)) && (t.ClaimUntil == nil || now.Before(*t.ClaimUntil))
}

// expiry is the last moment of the day on which ValidDays from receipt run out.
func (t *Terms) expiry(received time.Time, zone *time.Location) time.Time {
	year, month, day := received.In(zone).Date()
	return time.Date(year, month, day+t.ValidDays, 23, 59, 59, 999_999_000, zone).UTC()
}

func notApplicable(format string, args ...any) error {
	return domain.RefuseField(domain.CouponNotApplicable, "userCouponId", format, args...)
}
