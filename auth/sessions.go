package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// TicketLife is how long a sign-in lasts.
const TicketLife = 7 * 24 * time.Hour

const maxUserAgentBytes = 250

// Session is one sign-in. Only the hash of its ticket is kept.
type Session struct {
	ID         domain.ID
	UserID     domain.ID
	TicketHash string
	// Shared marks a ticket in a cookie that sibling sites receive. It never has staff powers,
	// however it is presented, and even if its user is promoted later.
	Shared    bool
	UserAgent string
	IPAddress string
	CreatedAt time.Time
	// AuthenticatedAt is when the password was last typed.
	AuthenticatedAt time.Time
	ExpiresAt       time.Time
}

// Actor is the session's user, without staff powers.
func (s *Session) Actor() domain.Actor {
	return domain.Actor{ID: s.UserID, Role: domain.Customer, SessionID: s.ID}
}

// SessionStore is the record of sign-ins.
type SessionStore interface {
	LockUser(ctx context.Context, id domain.ID) (*account.User, error)
	Create(ctx context.Context, session *Session) error
	Save(ctx context.Context, session *Session) error
	// Session returns NOT_FOUND for a session that has expired, or is another user's.
	Session(ctx context.Context, user, id domain.ID, now time.Time) (*Session, error)
	// Holder returns NOT_FOUND for an unknown ticket, or one of a disabled user.
	Holder(ctx context.Context, ticketHash string) (*Holder, error)
	// Of lists the user's sessions that have not expired, newest first.
	Of(ctx context.Context, user domain.ID, now time.Time) ([]*Session, error)
	// List is Of by the page.
	List(ctx context.Context, user domain.ID, now time.Time, page domain.PageRequest) (domain.Page[*Session], error)
	Delete(ctx context.Context, ids []domain.ID) error
}

// Sessions starts, resolves and ends sign-ins. It implements account.SignIns.
type Sessions struct {
	domain.Runtime
	Store SessionStore
	Cache TicketCache
	// OnEnded runs in the transaction that ends sessions.
	OnEnded func(ctx context.Context, user domain.ID, sessions []domain.ID) error
}

// Start signs in a user who has just proved who they are, and returns the ticket. If the password
// changed or the account was disabled since that proof, it refuses.
func (s *Sessions) Start(ctx context.Context, user *account.User, shared bool) (string, error) {
	return s.startOrRenew(ctx, user, shared, 0)
}

// startOrRenew gives the user's session a new ticket if it still stands. It keeps its id, by
// which partner sites know it, so one sign-out still reaches them all.
func (s *Sessions) startOrRenew(ctx context.Context, user *account.User, shared bool, renew domain.ID) (string, error) {
	ticket, client, now := rand.Text()+rand.Text(), domain.ClientOf(ctx), s.Now()
	return domain.InTx(ctx, s, func(ctx context.Context) (string, error) {
		current, err := s.Store.LockUser(ctx, user.ID)
		if err != nil {
			return "", err
		}
		if current.Disabled || current.PasswordHash != user.PasswordHash {
			return "", domain.Refuse(domain.InvalidCredentials, "The account has just changed. Sign in again.")
		}
		session := &Session{
			ID: s.NewID(), UserID: user.ID, TicketHash: hashTicket(ticket), Shared: shared,
			UserAgent: strings.ToValidUTF8(client.UserAgent[:min(len(client.UserAgent), maxUserAgentBytes)], ""),
			IPAddress: client.Address.String(), CreatedAt: now, AuthenticatedAt: now, ExpiresAt: now.Add(TicketLife),
		}
		if renew != 0 {
			if renewed, err := s.renew(ctx, renew, session); renewed || err != nil {
				return ticket, err
			}
		}
		return ticket, s.Store.Create(ctx, session)
	})
}

func (s *Sessions) renew(ctx context.Context, id domain.ID, fresh *Session) (bool, error) {
	old, err := s.Store.Session(ctx, fresh.UserID, id, s.Now())
	if domain.Is(err, domain.NotFound) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	fresh.ID, fresh.CreatedAt = old.ID, old.CreatedAt
	if err := s.Store.Save(ctx, fresh); err != nil {
		return false, err
	}
	return true, s.outdate(ctx, []*Session{old})
}

// List pages through the user's sessions, newest first.
func (s *Sessions) List(ctx context.Context, user domain.ID, page domain.PageRequest) (domain.Page[*Session], error) {
	return s.Store.List(ctx, user, s.Now(), page)
}

// Session returns one of the user's own sessions.
func (s *Sessions) Session(ctx context.Context, user, id domain.ID) (*Session, error) {
	return s.Store.Session(ctx, user, id, s.Now())
}

// Hold returns the actor's session, and keeps it from ending before the caller's transaction
// does. It refuses with UNAUTHENTICATED if the session has already ended.
func (s *Sessions) Hold(ctx context.Context, actor domain.Actor) (*Session, error) {
	_, err := s.Store.LockUser(ctx, actor.ID)
	var session *Session
	if err == nil {
		session, err = s.Session(ctx, actor.ID, actor.SessionID)
	}
	if domain.Is(err, domain.NotFound) {
		return nil, domain.Refuse(domain.Unauthenticated, "The sign-in has ended.")
	}
	return session, err
}

// End signs out one of the user's sessions.
func (s *Sessions) End(ctx context.Context, user, session domain.ID) error {
	return s.end(ctx, user, func(id domain.ID) bool { return id == session })
}

// EndAll signs the user out everywhere but in exceptSession, which may be zero.
func (s *Sessions) EndAll(ctx context.Context, user, exceptSession domain.ID) error {
	return s.end(ctx, user, func(id domain.ID) bool { return id != exceptSession })
}

// Refresh makes the user's sessions notice a changed role.
func (s *Sessions) Refresh(ctx context.Context, user domain.ID) error {
	sessions, err := s.Store.Of(ctx, user, s.Now())
	if err != nil {
		return err
	}
	return s.outdate(ctx, sessions)
}

func (s *Sessions) end(ctx context.Context, user domain.ID, chosen func(session domain.ID) bool) error {
	return s.InTx(ctx, func(ctx context.Context) error {
		if _, err := s.Store.LockUser(ctx, user); err != nil {
			return err
		}
		sessions, err := s.Store.Of(ctx, user, s.Now())
		if err != nil {
			return err
		}
		sessions = slices.DeleteFunc(sessions, func(session *Session) bool { return !chosen(session.ID) })
		ids := make([]domain.ID, len(sessions))
		for i, session := range sessions {
			ids[i] = session.ID
		}
		if err := s.Store.Delete(ctx, ids); err != nil {
			return err
		}
		if err := s.OnEnded(ctx, user, ids); err != nil {
			return err
		}
		return s.outdate(ctx, sessions)
	})
}

func hashTicket(ticket string) string {
	sum := sha256.Sum256([]byte(ticket))
	return hex.EncodeToString(sum[:])
}
