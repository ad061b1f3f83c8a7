package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// Accounts implements account.Store.
type Accounts struct{ *DB }

type loginRow struct {
	LoginKey string
	UserID   domain.ID
}

func (s Accounts) CreateUser(ctx context.Context, user *account.User) error {
	return s.insert(ctx, "users", user)
}

func (s Accounts) ClaimLogin(ctx context.Context, key string, user domain.ID) (bool, error) {
	return s.insertNew(ctx, "logins", &loginRow{key, user})
}

func (s Accounts) ReleaseLogin(ctx context.Context, key string, user domain.ID) error {
	return s.exec(ctx, "DELETE FROM logins WHERE login_key = ? AND user_id = ?", key, user)
}

func (s Accounts) SaveUser(ctx context.Context, user *account.User) error {
	return s.update(ctx, "users", user.ID, user)
}

func (s Accounts) User(ctx context.Context, id domain.ID) (*account.User, error) {
	return one[account.User](ctx, "user", s.from(ctx, "users").Where("id = ?", id))
}

func (s Accounts) LockUser(ctx context.Context, id domain.ID) (*account.User, error) {
	return one[account.User](ctx, "user", s.locked(ctx, "users").Where("id = ?", id))
}

func (s Accounts) UserByLogin(ctx context.Context, key string) (*account.User, error) {
	return one[account.User](ctx, "user", s.from(ctx, "users").Where("id = (SELECT user_id FROM logins WHERE login_key = ?)", key))
}

func (s Accounts) UserByReferralCode(ctx context.Context, code string) (*account.User, error) {
	return one[account.User](ctx, "user", s.from(ctx, "users").Where("referral_code = ?", code))
}

func (s Accounts) UsersByID(ctx context.Context, ids []domain.ID) ([]*account.User, error) {
	return all[*account.User](ctx, s.from(ctx, "users").Where("id IN (?)", bun.List(ids)))
}

func (s Accounts) Users(ctx context.Context, filter account.Filter, page domain.PageRequest) (domain.Page[*account.User], error) {
	order := newestFirst("users", func(user *account.User) domain.ID { return user.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "users")
		if filter.LoginPrefix != "" {
			query = query.Where("id IN (SELECT user_id FROM logins WHERE login_key LIKE ? ESCAPE '!')", likeText(filter.LoginPrefix)+"%")
		}
		if filter.Role != "" {
			query = query.Where("role = ?", filter.Role)
		}
		if filter.ReferrerID != 0 {
			query = query.Where("referrer_id = ?", filter.ReferrerID)
		}
		return query
	})
}

func (s Accounts) CreateAddress(ctx context.Context, address *account.Address) error {
	return s.insert(ctx, "addresses", address)
}

func (s Accounts) SaveAddress(ctx context.Context, address *account.Address) error {
	return s.update(ctx, "addresses", address.ID, address)
}

func (s Accounts) DeleteAddress(ctx context.Context, id domain.ID) error {
	return s.exec(ctx, "DELETE FROM addresses WHERE id = ?", id)
}

func (s Accounts) MakeDefaultAddress(ctx context.Context, customer, id domain.ID) error {
	return s.exec(ctx, "UPDATE addresses SET is_default = (id = ?) WHERE customer_id = ?", id, customer)
}

func (s Accounts) Address(ctx context.Context, customer, id domain.ID) (*account.Address, error) {
	return one[account.Address](ctx, "address", s.from(ctx, "addresses").Where("id = ? AND customer_id = ?", id, customer))
}

func (s Accounts) Addresses(ctx context.Context, customer domain.ID) ([]*account.Address, error) {
	return all[*account.Address](ctx, s.from(ctx, "addresses").Where("customer_id = ?", customer).OrderExpr("is_default DESC, id DESC"))
}
