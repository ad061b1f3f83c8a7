package recovery

import (
	"context"
	"net/url"

	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// kind names a letter's text, and is stored in the outbox.
type kind string

const (
	verifyEmail   kind = "verifyEmail"
	resetPassword kind = "resetPassword"
	emailChanged  kind = "emailChanged"
)

// LetterDue asks for a mail. It holds no link: that is made as the mail is sent.
type LetterDue struct {
	Kind kind `json:"kind"`
	// UserID is zero for a reset, whose account is looked up only on delivery.
	UserID   domain.ID      `json:"userId,omitzero"`
	Email    string         `json:"email"`
	Language pages.Language `json:"language"`
}

// Topic implements domain.Event.
func (LetterDue) Topic() string { return "recovery.letter-due" }

// Deliver consumes LetterDue. It drops a letter that the account no longer calls for.
func (s *Service) Deliver(ctx context.Context, letter LetterDue) error {
	if s.Mailer == nil {
		return sendsNoMail()
	}
	user, err := s.addressee(ctx, letter)
	if domain.Is(err, domain.NotFound) {
		return nil
	} else if err != nil {
		return err
	}
	to, link := letter.Email, s.PublicURL+"/"
	if letter.Kind != emailChanged {
		purpose := purposeOf(letter.Kind)
		if !purpose.applies(user) || letter.UserID != 0 && user.Email != letter.Email {
			return nil
		}
		token, err := s.token(ctx, letter.Kind, user, s.Now().Add(purpose.life).Unix())
		if err != nil {
			return err
		}
		// The stored address, never the typed one, which may only look like it.
		to = user.Email
		link = s.PublicURL + purpose.path + "?" + url.Values{"token": {token}, "ui_locales": {string(letter.Language)}}.Encode()
	}
	subject, body := s.Pages.Letter(letter.Language, string(letter.Kind), user.Username, link)
	return s.Mailer.Send(ctx, to, subject, body)
}

func (s *Service) addressee(ctx context.Context, letter LetterDue) (*account.User, error) {
	if letter.UserID == 0 {
		return s.Accounts.UserByLogin(ctx, letter.Email)
	}
	return s.Accounts.User(ctx, letter.UserID)
}
