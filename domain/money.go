package domain

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Money is an amount in hundredths (fen) of the shop's currency.
type Money int64

// MaxMoney bounds every price and total. It is the most that Alipay takes in one payment,
// and leaves room in an int64 for any quantity of any number of lines.
const MaxMoney Money = 100_000_000_00

var decimalPattern = regexp.MustCompile(`^(-?)([0-9]+)(?:\.([0-9]+))?$`)

// ParseMoney reads major units, such as "12.5". It never rounds, and refuses negative amounts.
func ParseMoney(text string) (Money, error) {
	parts := decimalPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, Refuse(Invalid, "Must be a number such as 12.50.")
	}
	sign, whole, fraction := parts[1], parts[2], strings.TrimRight(parts[3], "0")
	if sign != "" {
		return 0, Refuse(Invalid, "Must not be negative.")
	}
	if len(fraction) > 2 {
		return 0, Refuse(Invalid, "Must have at most two decimal places.")
	}
	minor, err := strconv.ParseInt(whole+(fraction + "00")[:2], 10, 64)
	if err != nil || Money(minor) > MaxMoney {
		return 0, Refuse(Invalid, "Must be at most %s.", MaxMoney)
	}
	return Money(minor), nil
}

// String gives major units, always with two decimals.
func (m Money) String() string {
	if m < 0 {
		return "-" + (-m).String()
	}
	return fmt.Sprintf("%d.%02d", int64(m/100), int64(m%100))
}

// Times returns the price of quantity units.
func (m Money) Times(quantity int) Money { return m * Money(quantity) }
