package account

import (
	"net/mail"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/pailou-shop/pailou/domain"
)

const (
	minUsernameLength = 2
	maxUsernameLength = 64
	maxEmailBytes     = 254
)

var (
	phoneLike   = regexp.MustCompile(`^\+?[0-9 ().-]+$`)
	phoneDigits = regexp.MustCompile(`^\+?[0-9]{5,20}$`)
	phoneFiller = strings.NewReplacer(" ", "", "(", "", ")", "", "-", "", ".", "")
)

// LoginKey is what makes a username, email or phone unique: its spellings that differ by case,
// width, surrounding space or a phone's punctuation share one key. Keys are stored.
func LoginKey(login string) string {
	login = plain(login)
	if phoneLike.MatchString(login) {
		return strings.TrimPrefix(phoneFiller.Replace(login), "+86")
	}
	return norm.NFKC.String(cases.Fold().String(login))
}

// plain folds full-width and other compatibility forms, and trims.
func plain(text string) string {
	return strings.TrimSpace(norm.NFKC.String(text))
}

func checkUsername(check *domain.Check, username string) string {
	username = check.Line("username", plain(username), minUsernameLength, maxUsernameLength)
	switch {
	case strings.Contains(username, "@") || phoneLike.MatchString(username):
		check.That(false, "username", "Must not look like an email address or a phone number.")
	default:
		check.That(!strings.ContainsFunc(username, barredFromUsername), "username",
			"May hold only letters, digits, emoji, dots, hyphens and underscores.")
	}
	return username
}

// barredFromUsername also bars what is invisible, which would let two names look the same.
func barredFromUsername(r rune) bool {
	visible := !unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	allowed := unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.So) || strings.ContainsRune("._-", r)
	return !visible || !allowed
}

func checkEmail(check *domain.Check, email string) string {
	email = plain(email)
	if email == "" {
		return ""
	}
	parsed, err := mail.ParseAddress(email)
	valid := err == nil && parsed.Address == email && !strings.ContainsFunc(email, unicode.IsControl) &&
		max(len(email), len(LoginKey(email))) <= maxEmailBytes
	check.That(valid, "email", "Must be an email address such as name@example.com.")
	return email
}

func checkPhone(check *domain.Check, phone string) string {
	if plain(phone) == "" {
		return ""
	}
	phone = phoneFiller.Replace(plain(phone))
	check.That(phoneDigits.MatchString(phone), "phone", "Must be a phone number of 5 to 20 digits.")
	return phone
}
