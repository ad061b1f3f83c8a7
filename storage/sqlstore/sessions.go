package sqlstore

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// Sessions implements auth.SessionStore.
type Sessions struct{ *DB }

func (s Sessions) LockUser(ctx context.Context, id domain.ID) (*account.User, error) {
	return Accounts(s).LockUser(ctx, id)
}

func (s Sessions) Create(ctx context.Context, session *auth.Session) error {
	return s.insert(ctx, "sessions", session)
}

func (s Sessions) Save(ctx context.Context, session *auth.Session) error {
	return s.update(ctx, "sessions", session.ID, session)
}

func (s Sessions) Session(ctx context.Context, user, id domain.ID, now time.Time) (*auth.Session, error) {
	return one[auth.Session](ctx, "sign-in", s.from(ctx, "sessions").Where("id = ? AND user_id = ? AND expires_at > ?", id, user, now))
}

func (s Sessions) Holder(ctx context.Context, ticketHash string) (*auth.Holder, error) {
	return one[auth.Holder](ctx, "session", s.from(ctx, "sessions s JOIN users u ON u.id = s.user_id").
		ColumnExpr("s.id AS session_id, s.user_id, u.role, s.shared, s.expires_at").
		Where("s.ticket_hash = ? AND NOT u.disabled", ticketHash))
}

func (s Sessions) Of(ctx context.Context, user domain.ID, now time.Time) ([]*auth.Session, error) {
	return all[*auth.Session](ctx, s.from(ctx, "sessions").Where("user_id = ? AND expires_at > ?", user, now).OrderExpr("id DESC"))
}

func (s Sessions) List(ctx context.Context, user domain.ID, now time.Time, page domain.PageRequest) (domain.Page[*auth.Session], error) {
	order := newestFirst("sessions", func(session *auth.Session) domain.ID { return session.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "sessions").Where("user_id = ? AND expires_at > ?", user, now)
	})
}

func (s Sessions) Delete(ctx context.Context, ids []domain.ID) error {
	return s.exec(ctx, "DELETE FROM sessions WHERE id IN (?)", bun.List(ids))
}
