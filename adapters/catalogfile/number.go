package catalogfile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/currency"
	"golang.org/x/text/unicode/norm"

	"github.com/pailou-shop/pailou/domain"
)

// numberStyle reads numbers as people write them, and refuses those with two readings.
type numberStyle struct {
	// decimalComma is set for files split at semicolons or tabs, which is what spreadsheets
	// write where the comma is the decimal mark.
	decimalComma bool
	currency     string
	// signs lists the ways to write the currency, longest first.
	signs []string
}

func newNumberStyle(separator rune, code string) numberStyle {
	style := numberStyle{decimalComma: separator == ';' || separator == '\t', currency: code, signs: []string{code}}
	if code == "CNY" {
		style.signs = append(style.signs, "RMB", "人民币", "元")
	}
	if unit, err := currency.ParseISO(code); err == nil {
		style.signs = append(style.signs, fmt.Sprint(currency.Symbol(unit)), fmt.Sprint(currency.NarrowSymbol(unit)))
	}
	return style
}

var (
	plainNumber   = regexp.MustCompile(`^([0-9]+\.?[0-9]*|\.[0-9]+)([Ee][-+]?[0-9]{1,2})?$`)
	twoReadings   = regexp.MustCompile(`^[1-9][0-9]{0,2}[.,][0-9]{3}$`)
	pointDecimals = regexp.MustCompile(`^[1-9][0-9]{0,2}((,[0-9]{3})+|( [0-9]{3})+|(['’][0-9]{3})+)(\.[0-9]+)?$`)
	commaDecimals = regexp.MustCompile(`^[1-9][0-9]{0,2}((\.[0-9]{3})+|( [0-9]{3})+)(,[0-9]+)?$`)
	bareComma     = regexp.MustCompile(`^[0-9]+,[0-9]+([Ee][-+]?[0-9]{1,2})?$`)
	currencySign  = regexp.MustCompile(`\p{Sc}|^[A-Z]{3} ?[0-9]|[0-9] ?[A-Z]{3}$`)
)

func invalid(format string, args ...any) error { return domain.Refuse(domain.Invalid, format, args...) }

func (s numberStyle) money(text string) (domain.Money, error) {
	text = norm.NFKC.String(text)
	for _, sign := range s.signs {
		text = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(text, sign), sign))
	}
	digits, err := s.decimal(text)
	if err != nil {
		if !strings.HasPrefix(text, "-") && currencySign.MatchString(text) {
			return 0, invalid("Must be in the shop's currency, %s.", s.currency)
		}
		return 0, err
	}
	return domain.ParseMoney(digits)
}

func (s numberStyle) whole(text string) (int, error) {
	text, negative := strings.CutPrefix(norm.NFKC.String(text), "-")
	digits, err := s.decimal(text)
	if err != nil {
		return 0, err
	}
	digits, fraction, _ := strings.Cut(digits, ".")
	if strings.Trim(fraction, "0") != "" {
		return 0, invalid("Must be a whole number.")
	}
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return 0, invalid("Is too large.")
	}
	if negative {
		n = -n
	}
	return int(n), nil
}

// decimal rewrites a number as digits and at most one point.
func (s numberStyle) decimal(text string) (string, error) {
	const ambiguous = "Could be read in two ways. Write it without a thousands mark, like 1299 or 1.30."
	switch {
	case strings.HasPrefix(text, "-") || strings.HasPrefix(text, "−"):
		return "", invalid("Must not be negative.")
	case s.decimalComma && twoReadings.MatchString(text):
		return "", invalid(ambiguous)
	case plainNumber.MatchString(text):
	case pointDecimals.MatchString(text):
		text = strings.NewReplacer(",", "", " ", "", "'", "", "’", "").Replace(text)
	case commaDecimals.MatchString(text), s.decimalComma && bareComma.MatchString(text):
		text = strings.NewReplacer(".", "", " ", "", ",", ".").Replace(text)
	case bareComma.MatchString(text):
		return "", invalid("A decimal comma is read only in a file separated by semicolons or tabs. Write a point, like 12.50.")
	default:
		return "", invalid("Must be a number.")
	}
	// Spreadsheets keep 15 digits. What follows them, as in 19.899999999999999, is binary noise.
	value, err := strconv.ParseFloat(text, 64)
	if err == nil {
		value, err = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 14, 64), 64)
	}
	if err != nil {
		return "", invalid("Is too large.")
	}
	return strconv.FormatFloat(value, 'f', -1, 64), nil
}
