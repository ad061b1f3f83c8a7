// Package recovery verifies emails and resets passwords, by one-time links sent by mail.
package recovery

import (
	"context"
	"hash/fnv"
	"time"

	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/ratelimit"
)

// mailSpan is shorter than a link's life, so a stranger who uses up a mailbox's allowance leaves
// the owner a link that works.
const mailSpan = 15 * time.Minute

// Mailer sends one plain-text mail.
type Mailer interface {
	Send(ctx context.Context, to, subject, body string) error
}

// Service sends the links and serves their pages.
type Service struct {
	domain.Runtime
	Accounts *account.Service
	Ring     *keys.Ring
	Pages    *pages.Pages
	Limiter  *ratelimit.Limiter
	// Mailer is nil if the shop sends no mail.
	Mailer    Mailer
	PublicURL string
}

// RequestReset queues a link for the account that has verified this email. It does the same
// work whether there is one or not, so neither its answer nor its speed tells.
func (s *Service) RequestReset(ctx context.Context, email string, language pages.Language) error {
	email, err := account.CheckEmail(email)
	if err != nil {
		return err
	}
	return s.request(ctx, LetterDue{Kind: resetPassword, Email: email, Language: language})
}

// RequestVerification queues a link to the user's email.
func (s *Service) RequestVerification(ctx context.Context, user *account.User, language pages.Language) error {
	if !user.AwaitsVerification() {
		return domain.Refuse(domain.InvalidState, "The account has no email that awaits verification.")
	}
	return s.request(ctx, LetterDue{Kind: verifyEmail, UserID: user.ID, Email: user.Email, Language: language})
}

// Welcome queues the link that verifies a new user's email, if there is one and the shop sends mail.
// A mailbox that has had its share gets none, and its owner can ask later.
func (s *Service) Welcome(ctx context.Context, user *account.User, language pages.Language) error {
	if s.Mailer == nil || !user.AwaitsVerification() {
		return nil
	}
	err := s.queue(ctx, LetterDue{Kind: verifyEmail, UserID: user.ID, Email: user.Email, Language: language})
	if domain.Is(err, domain.RateLimited) {
		return nil
	}
	return err
}

// ChangeEmail also sends a link to the new address, and warns the old one if that was verified.
func (s *Service) ChangeEmail(ctx context.Context, actor domain.Actor, password, email string, language pages.Language) (*account.User, error) {
	if err := s.Limiter.Allow(ctx, ratelimit.Rule{Name: "email-change", Span: time.Hour, PerUser: 10}, actor.ID); err != nil {
		return nil, err
	}
	var changed bool
	user, err := s.Accounts.ChangeEmail(ctx, actor, password, email, func(ctx context.Context, was *account.User) error {
		if changed = true; s.Mailer == nil || !was.EmailVerified {
			return nil
		}
		return s.Publish(ctx, LetterDue{Kind: emailChanged, UserID: was.ID, Email: was.Email, Language: language})
	})
	if err != nil || !changed {
		return user, err
	}
	return user, s.Welcome(ctx, user, language)
}

// request counts the address first: a request that it refuses must not count against the mailbox.
func (s *Service) request(ctx context.Context, letter LetterDue) error {
	if s.Mailer == nil {
		return sendsNoMail()
	}
	if err := s.Limiter.Allow(ctx, ratelimit.Rule{Name: "mail-" + string(letter.Kind), Span: mailSpan, PerAddress: 30}, 0); err != nil {
		return err
	}
	return s.queue(ctx, letter)
}

// queue limits the mail to one mailbox.
func (s *Service) queue(ctx context.Context, letter LetterDue) error {
	mailbox := fnv.New64a()
	mailbox.Write([]byte(account.LoginKey(letter.Email)))
	rule := ratelimit.Rule{Name: "mail-" + string(letter.Kind), Span: mailSpan, PerUser: 3}
	if err := s.Limiter.Allow(ctx, rule, domain.ID(mailbox.Sum64()>>1)); err != nil {
		return err
	}
	return s.Publish(ctx, letter)
}

func sendsNoMail() error {
	return domain.Refuse(domain.Unavailable, "This shop sends no mail. Its operator can turn that on with --smtp-url.")
}
